//! Whether a player's drills have got better or worse, by more than chance and the form of a day.

use std::collections::BTreeSet;

use super::card::Day;
use super::difference::{Difference, Reading};
use super::log::DrillAnswer;

/// An unchanged player is told of a change at most this often.
const FALSE_CLAIMS: f64 = 0.05;
/// Older days of practice are left out.
const MOST_DAYS: usize = 60;
/// A smaller change is not worth a word: in the share that is right, or in the log of the time.
const LEAST_CHANGE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SkillChange {
    MoreAccurate,
    Faster,
    Slower,
    LessAccurate,
}

impl SkillChange {
    pub(crate) fn is_better(self) -> bool {
        matches!(self, Self::MoreAccurate | Self::Faster)
    }
}

/// When a change came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangePeriod {
    /// The latest day stands apart from those before it.
    LatestDay,
    /// Bit by bit, over so many days of practice.
    Days(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClearChange {
    pub(crate) what: SkillChange,
    pub(crate) period: ChangePeriod,
}

impl ClearChange {
    /// The clearest change in `answers`, if any is clear. `claims` is how many such results the
    /// player is shown together: each is one more chance to be wrong.
    pub(crate) fn among(answers: &[(Day, DrillAnswer)], claims: usize) -> Option<Self> {
        let days = Vec::from_iter(BTreeSet::from_iter(answers.iter().map(|answer| answer.0)));
        let days = &days[days.len().saturating_sub(MOST_DAYS)..];
        let last = days.len().checked_sub(1).filter(|&last| last > 0)?;
        let readings = |value: fn(&DrillAnswer) -> Option<f64>| {
            Vec::from_iter(answers.iter().filter_map(|(day, answer)| {
                Some(Reading {
                    day: days.binary_search(day).ok()?,
                    skill: answer.skill,
                    value: value(answer)?,
                })
            }))
        };
        let accuracy = readings(|answer| Some(f64::from(answer.is_right)));
        let time = readings(|answer| answer.is_right.then(|| f64::from(answer.ms.max(1)).ln()));
        let figures = [
            (accuracy, SkillChange::MoreAccurate, SkillChange::LessAccurate),
            (time, SkillChange::Slower, SkillChange::Faster),
        ];
        let periods = [ChangePeriod::LatestDay, ChangePeriod::Days(days.len())];
        let most_chance = FALSE_CLAIMS / (figures.len() * periods.len() * claims) as f64;
        let mut clear = Vec::new();
        for (readings, rise, fall) in &figures {
            for period in periods {
                let share_of_change = |day: usize| match period {
                    ChangePeriod::LatestDay => f64::from(day == last),
                    ChangePeriod::Days(_) => day as f64 / last as f64,
                };
                if let Some(Difference { size, chance }) =
                    Difference::fit(readings, share_of_change)
                    && chance < most_chance
                    && size.abs() >= LEAST_CHANGE
                {
                    clear.push((
                        chance,
                        Self { what: *if size > 0.0 { rise } else { fall }, period },
                    ));
                }
            }
        }
        clear.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)).map(|found| found.1)
    }
}
