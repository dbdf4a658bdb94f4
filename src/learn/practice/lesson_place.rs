//! Where the player is in a lesson.

use super::{Exercise, LessonState, LogEntry, Order, PracticeLog, Skill};
use crate::deal::SeededRng;
use crate::learn::lesson::{self, Lesson, LessonStep};
use crate::message::Message;

#[derive(Debug)]
pub(crate) struct LessonPlace {
    pub(crate) index: usize,
    /// The step that is on show. It stays so for a moment after it is solved.
    pub(crate) step: usize,
    state: LessonState,
    /// For each step that has been passed, whether it was solved and not skipped.
    pub(super) marks: Vec<bool>,
}

impl LessonPlace {
    pub(super) fn new(index: usize, log: &PracticeLog) -> Self {
        let mut state = log.lesson(index);
        // A later release may give a lesson fewer steps.
        if state.step >= lesson::all()[index].steps.len() {
            state.step = 0;
        }
        Self { index, step: state.step, state, marks: vec![true; state.step] }
    }

    pub(crate) fn lesson(&self) -> &'static Lesson {
        &lesson::all()[self.index]
    }

    /// What the lesson says at this step.
    pub(crate) fn text(&self) -> Message {
        let (LessonStep::Puzzle { text, .. } | LessonStep::Drill { text, .. }) =
            &self.lesson().steps[self.step];
        text.clone()
    }

    pub(crate) fn has_skipped(&self) -> bool {
        self.marks.contains(&false)
    }

    pub(super) fn next_order(&mut self, rng: &mut SeededRng) -> Option<Order> {
        if self.marks.len() == self.lesson().steps.len() {
            return None;
        }
        self.step = self.marks.len();
        Some(match &self.lesson().steps[self.step] {
            LessonStep::Puzzle { puzzle, .. } => {
                Order::Ready(Exercise::Puzzle(Box::new(puzzle.clone())))
            }
            LessonStep::Drill { pattern, .. } => {
                Order::Make(pattern.map_or(Skill::Guess, Skill::Pattern), rng.seed())
            }
        })
    }

    /// Passes the step that is on show, and gives what is to be logged of that. The lesson goes on
    /// next time from the first step that was skipped.
    pub(super) fn pass(&mut self, is_solved: bool) -> LogEntry {
        self.marks.push(is_solved);
        self.state = match self.marks.iter().take_while(|&&is_solved| is_solved).count() {
            step if step == self.lesson().steps.len() => LessonState { step: 0, is_done: true },
            step => LessonState { step, ..self.state },
        };
        LogEntry::Lesson(self.lesson().id.clone(), self.state)
    }
}
