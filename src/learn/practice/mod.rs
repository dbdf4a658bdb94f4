//! Practice: which drill or lesson step comes next, how an answer is judged, and what is kept of it.

mod attempt;
mod card;
mod change;
#[cfg(test)]
mod change_tests;
mod chooser;
mod difference;
mod drill_queue;
mod exercise;
mod flag_habit;
mod judgement;
mod lesson_place;
mod log;
mod plan;
mod sitting;
mod skill;
mod summary;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attempt::DrillAttempt;
pub(crate) use card::{Card, Day};
pub(crate) use change::{ChangePeriod, ClearChange, SkillChange};
pub(crate) use chooser::seeded_series;
pub(crate) use drill_queue::Reason;
pub(crate) use exercise::{Exercise, Order};
pub(crate) use flag_habit::flags_little;
pub(crate) use judgement::Judgement;
pub(crate) use log::{DrillAnswer, LessonState, LogEntry, PracticeLog, SkillRecord, Tally};
pub(crate) use plan::{DRILLS_IN_SITTING, RUN_MISS_MS, SittingPlan};
pub(crate) use sitting::Sitting;
pub(crate) use skill::Skill;
pub(crate) use summary::{SittingSummary, SkillResult};
