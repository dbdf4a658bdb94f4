//! What is worked out from the stored games: scores, records, progress, baselines and own drills.
//!
//! All of it that is stored goes through one [`Queue`].

mod baseline;
mod logic;
mod play_rows;
mod practice;
mod queue;
mod rivals;
mod scores;
#[cfg(test)]
mod tests;

pub(crate) use baseline::baseline;
pub(crate) use logic::{reviewed_progress, weak_spots};
pub(crate) use practice::{log_for, practice_log, practice_log_with_own_drills};
pub(crate) use queue::{Need, Queue, scores_of};
pub(crate) use scores::{score_current, score_newest, scored_summaries, should_offer_fair};

pub(crate) use rivals::{best_as_rival, race_against};
