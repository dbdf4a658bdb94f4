//! What many games add up to: statistics, streaks and records.

mod record;
mod standing;
pub(crate) mod stats;
mod streak;

pub(crate) use record::Record;
pub(crate) use standing::Standing;
pub(crate) use stats::Stats;
