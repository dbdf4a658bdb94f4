//! How a sitting went, beside the drills before it.

use super::change::ClearChange;
use super::{Day, DrillAnswer, PracticeLog, Skill, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkillResult {
    pub(crate) skill: Skill,
    pub(crate) now: Tally,
    /// Its recent drills before this sitting.
    pub(crate) before: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SittingSummary {
    pub(crate) all: Tally,
    /// Those with the most misses come first.
    pub(crate) skills: Vec<SkillResult>,
    /// What has changed in the sitting's skill, or in all skills if it had several.
    pub(crate) change: Option<ClearChange>,
    /// In how many days the next cards are due, and how many they are.
    pub(crate) next_due: Option<(Day, usize)>,
    pub(crate) best_run_before: u32,
}

impl SittingSummary {
    pub(super) fn of(answers: &[DrillAnswer], before: &PracticeLog, after: &PracticeLog) -> Self {
        let mut by_skill = answers.to_vec();
        by_skill.sort_by_key(|answer| answer.skill);
        let mut skills = Vec::new();
        for answers in by_skill.chunk_by(|one, other| one.skill == other.skill) {
            let skill = answers[0].skill;
            skills.push(SkillResult {
                skill,
                now: Tally::of(answers),
                before: before.recent(skill),
            });
        }
        skills.sort_by_key(|result| std::cmp::Reverse(result.now.asked - result.now.right));
        let records = after.skills.iter().filter(|&(&skill, _)| match &skills[..] {
            [] => false,
            [only] => skill == only.skill,
            _ => true,
        });
        let mut history = Vec::from_iter(records.flat_map(|(_, record)| record.0.iter().copied()));
        // Today must be the latest day, even after the clock was once set wrong.
        history.retain(|answer| answer.0 <= after.today);
        Self {
            all: Tally::of(answers),
            skills,
            change: ClearChange::among(&history, 1),
            next_due: after.next_due(),
            best_run_before: before.best_run,
        }
    }
}
