//! What a player can learn from their games. `docs/internals/coach.md` has the method.

mod bbbv_effect;
mod better_play;
pub(super) mod chance;
mod costs;
mod findings;
mod lapses;
mod least_squares;
mod pace;
mod play_record;
pub(crate) mod progress;
mod reader;
mod report;
mod slowness;
mod tally;
#[cfg(test)]
mod tests;
mod time_split;
mod timing;
mod topic;

pub(crate) use crate::game::history::stats::median;
pub(crate) use better_play::{BetterPlay, CostKind, Lapse};
pub(crate) use costs::{Cost, CostPlace, LEAST_GAMES, ReviewedGame};
pub(crate) use findings::{AfterPause, Baseline, ComparedWith, Finding, FindingKind};
pub(crate) use pace::{FEWEST_POINTS, PacePoint};
pub(crate) use play_record::{PlayRecord, long_thinks};
pub(crate) use report::{Luck, Report};
pub(crate) use tally::TopicTally;
pub(crate) use time_split::TimeSplit;
pub(crate) use timing::{Act, TimedMove};
pub(crate) use topic::Topic;
