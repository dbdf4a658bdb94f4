//! What many games add up to: statistics, streaks and records.

mod record;
mod standing;
pub(crate) mod stats;
mod streak;
mod win_news;

pub(crate) use record::Record;
pub(crate) use standing::Standing;
pub(crate) use stats::Stats;

pub(crate) use win_news::{NextGoal, WinNews};
