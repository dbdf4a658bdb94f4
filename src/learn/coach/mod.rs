//! What a player can learn from their games: where the time went, and what they missed.

mod findings;
mod pace;
pub(crate) mod progress;
mod report;
#[cfg(test)]
mod tests;
mod timing;
mod topic;
mod waste;

pub(crate) use findings::{AfterPause, ComparedWith, Finding, FindingKind};
pub(crate) use pace::PacePoint;
pub(crate) use report::{Baseline, Luck, Report, TimeSpent};
pub(crate) use timing::{long_thinks, median};
pub(crate) use topic::{Topic, TopicTally, topics};
