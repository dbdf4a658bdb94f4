//! All that is remembered of a player's practice.

use std::collections::BTreeMap;

use super::{Card, Day, Skill};
use crate::learn::coach::{Topic, TopicTally, median};
use crate::learn::lesson;
use crate::store::PracticeRow;

/// A first answer to a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DrillAnswer {
    pub(crate) skill: Skill,
    pub(crate) is_right: bool,
    pub(crate) ms: u32,
}

/// How some answers went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) asked: u32,
    pub(crate) right: u32,
    /// The median time of the right ones.
    pub(crate) median_ms: Option<u64>,
}

impl Tally {
    pub(super) fn of(answers: &[DrillAnswer]) -> Self {
        let right = || answers.iter().filter(|answer| answer.is_right);
        Self {
            asked: answers.len() as u32,
            right: right().count() as u32,
            median_ms: median(right().map(|answer| answer.ms.into())),
        }
    }

    /// The share that was right, if any was asked.
    pub(crate) fn accuracy(self) -> Option<f64> {
        (self.asked > 0).then(|| f64::from(self.right) / f64::from(self.asked))
    }
}

/// In games, each time that a topic was met counts as a question.
impl From<&TopicTally> for Tally {
    fn from(tally: &TopicTally) -> Self {
        Self {
            asked: tally.met,
            right: tally.met.saturating_sub(tally.missed),
            median_ms: median(tally.think_ms.iter().map(|&ms| ms.into())),
        }
    }
}

/// The latest answers for one skill, each with its day, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SkillRecord(pub(crate) Vec<(Day, DrillAnswer)>);

impl SkillRecord {
    /// How many answers count as recent.
    const RECENT: usize = 10;
    /// How many are kept. It takes many days to tell a change from a good day.
    pub(crate) const KEPT: usize = 400;

    pub(crate) fn recent(&self) -> Tally {
        let recent = self.0.iter().rev().take(Self::RECENT);
        Tally::of(&Vec::from_iter(recent.map(|answer| answer.1)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonState {
    /// The step to go on from.
    pub(crate) step: usize,
    /// Whether it has ever been finished.
    pub(crate) is_done: bool,
}

/// One change to the log. The store is given each as it happens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LogEntry {
    Answered(DrillAnswer, Day),
    /// It takes the place of any card with the same drill.
    Scheduled(Card),
    Learnt(Card),
    Lesson(String, LessonState),
    RunScore(u32),
}

impl LogEntry {
    pub(crate) fn to_row(&self) -> PracticeRow {
        match self {
            &Self::Answered(DrillAnswer { skill, is_right, ms }, day) => {
                PracticeRow::Answer { day, skill: skill.name().to_owned(), is_right, ms }
            }
            Self::Scheduled(card) => PracticeRow::Card(card.to_row()),
            Self::Learnt(card) => PracticeRow::Learnt(card.to_row()),
            Self::Lesson(id, state) => PracticeRow::Lesson {
                id: id.clone(),
                step: state.step as u16,
                is_done: state.is_done,
            },
            &Self::RunScore(score) => PracticeRow::RunScore(score),
        }
    }

    /// `None` if the row holds something that this release cannot read.
    pub(crate) fn from_row(row: &PracticeRow) -> Option<Self> {
        Some(match *row {
            PracticeRow::Answer { day, ref skill, is_right, ms } => {
                Self::Answered(DrillAnswer { skill: Skill::from_name(skill)?, is_right, ms }, day)
            }
            PracticeRow::Card(ref card) => Self::Scheduled(Card::from_row(card)?),
            PracticeRow::Learnt(ref card) => Self::Learnt(Card::from_row(card)?),
            PracticeRow::Lesson { ref id, step, is_done } => {
                Self::Lesson(id.clone(), LessonState { step: step.into(), is_done })
            }
            PracticeRow::RunScore(score) => Self::RunScore(score),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PracticeLog {
    pub(crate) today: Day,
    pub(crate) skills: BTreeMap<Skill, SkillRecord>,
    pub(crate) cards: Vec<Card>,
    lessons: BTreeMap<String, LessonState>,
    pub(crate) best_run: u32,
    /// How each topic has gone in the latest games.
    pub(crate) in_games: BTreeMap<Topic, Tally>,
    /// Whether the player leaves most mines unflagged in games. Only a sitting's log tells.
    pub(crate) flags_little: bool,
}

impl PracticeLog {
    pub(crate) fn apply(&mut self, entry: &LogEntry) {
        match entry {
            LogEntry::Answered(answer, day) => {
                let answers = &mut self.skills.entry(answer.skill).or_default().0;
                answers.push((*day, *answer));
                answers.drain(..answers.len().saturating_sub(SkillRecord::KEPT));
            }
            LogEntry::Scheduled(card) => {
                self.cards.retain(|kept| kept.drill != card.drill);
                self.cards.push(card.clone());
            }
            LogEntry::Learnt(card) => self.cards.retain(|kept| kept.drill != card.drill),
            LogEntry::Lesson(id, state) => drop(self.lessons.insert(id.clone(), *state)),
            LogEntry::RunScore(score) => self.best_run = self.best_run.max(*score),
        }
    }

    pub(crate) fn recent(&self, skill: Skill) -> Tally {
        self.skills.get(&skill).map(SkillRecord::recent).unwrap_or_default()
    }

    pub(crate) fn in_games(&self, skill: Skill) -> Tally {
        skill.topic().and_then(|topic| self.in_games.get(&topic)).copied().unwrap_or_default()
    }

    /// The skills that have come up in drills or in games.
    pub(crate) fn skills_met(&self) -> Vec<Skill> {
        let is_met = |&skill: &Skill| self.recent(skill).asked + self.in_games(skill).asked > 0;
        Skill::offered().filter(is_met).collect()
    }

    /// How many cards are due in `days`; with 0, how many are due now.
    pub(crate) fn cards_due_in(&self, days: Day) -> usize {
        self.cards.iter().filter(|card| card.days_left(self.today) == days).count()
    }

    /// In how many days the next cards are due, and how many they are.
    pub(crate) fn next_due(&self) -> Option<(Day, usize)> {
        let days = self.cards.iter().map(|card| card.days_left(self.today)).min()?;
        Some((days, self.cards_due_in(days)))
    }

    pub(crate) fn lesson(&self, index: usize) -> LessonState {
        let state = lesson::all().get(index).and_then(|lesson| self.lessons.get(&lesson.id));
        state.copied().unwrap_or_default()
    }

    /// The lesson to go on with: one that is begun, or else the first that is not done after the
    /// last that is. `None` once all are done.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        let all = || 0..lesson::all().len();
        let is_open = |&index: &usize| !self.lesson(index).is_done;
        let furthest = all().rfind(|&index| self.lesson(index) != LessonState::default());
        all().skip(furthest.unwrap_or(0)).chain(all()).find(is_open)
    }

    /// Whether the last lesson, which is on guessing, is done.
    pub(super) fn has_learnt_to_guess(&self) -> bool {
        self.lesson(lesson::all().len().saturating_sub(1)).is_done
    }
}
