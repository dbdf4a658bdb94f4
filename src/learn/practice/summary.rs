//! How a sitting went, beside the drills before it.

use super::{Day, DrillAnswer, PracticeLog, Skill, Tally};

/// With fewer answers than this on either side, no change is claimed.
const LEAST_COMPARED: u32 = 2;
/// The least changes that are worth a word: in the share that was right, and in the time.
const LEAST_ACCURACY_CHANGE: f64 = 0.2;
const LEAST_TIME_RATIO: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkillChange {
    MoreAccurate,
    Faster,
    Slower,
    LessAccurate,
}

impl SkillChange {
    /// How `now` differs from `before`. Accuracy counts for more than speed.
    pub(crate) fn between(before: Tally, now: Tally) -> Option<Self> {
        if before.asked.min(now.asked) < LEAST_COMPARED {
            return None;
        }
        // Rounded, so that 80% against 60% is not a hair short of the least change.
        let gain = ((now.accuracy()? - before.accuracy()?) * 100.0).round() / 100.0;
        if gain.abs() >= LEAST_ACCURACY_CHANGE {
            return Some(if gain > 0.0 { Self::MoreAccurate } else { Self::LessAccurate });
        }
        let ratio = now.median_ms? as f64 / before.median_ms?.max(1) as f64;
        if ratio <= 1.0 / LEAST_TIME_RATIO {
            Some(Self::Faster)
        } else {
            (ratio >= LEAST_TIME_RATIO).then_some(Self::Slower)
        }
    }

    pub(crate) fn is_better(self) -> bool {
        matches!(self, Self::MoreAccurate | Self::Faster)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SkillResult {
    pub(crate) skill: Skill,
    pub(crate) now: Tally,
    /// Its recent drills before this sitting.
    pub(crate) before: Tally,
    pub(crate) change: Option<SkillChange>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SittingSummary {
    pub(crate) all: Tally,
    /// Those that improved come first, and then those with the most misses.
    pub(crate) skills: Vec<SkillResult>,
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
            let (now, before) = (Tally::of(answers), before.recent(skill));
            skills.push(SkillResult {
                skill,
                now,
                before,
                change: SkillChange::between(before, now),
            });
        }
        skills.sort_by_key(|result| {
            let misses = result.now.asked - result.now.right;
            std::cmp::Reverse((result.change.is_some_and(SkillChange::is_better), misses))
        });
        let all = Tally::of(answers);
        Self { all, skills, next_due: after.next_due(), best_run_before: before.best_run }
    }
}
