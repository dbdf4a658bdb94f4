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
    is_over: bool,
}

impl LessonPlace {
    pub(super) fn new(index: usize, log: &PracticeLog) -> Self {
        let mut state = log.lesson(index);
        // A later release may give a lesson fewer steps.
        if state.step >= lesson::all()[index].steps.len() {
            state.step = 0;
        }
        Self { index, step: state.step, state, is_over: false }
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

    /// How many steps have been passed.
    pub(super) fn passed(&self) -> usize {
        if self.is_over { self.lesson().steps.len() } else { self.state.step }
    }

    pub(super) fn next_order(&mut self, rng: &mut SeededRng) -> Option<Order> {
        if self.is_over {
            return None;
        }
        self.step = self.state.step;
        Some(match &self.lesson().steps[self.step] {
            LessonStep::Puzzle { puzzle, .. } => {
                Order::Ready(Exercise::Puzzle(Box::new(puzzle.clone())))
            }
            LessonStep::Drill { pattern, .. } => {
                Order::Make(pattern.map_or(Skill::Guess, Skill::Pattern), rng.seed())
            }
        })
    }

    /// Passes the step that is on show, and gives what is to be logged of that.
    pub(super) fn pass(&mut self) -> LogEntry {
        self.is_over = self.step + 1 == self.lesson().steps.len();
        self.state = match self.is_over {
            true => LessonState { step: 0, is_done: true },
            false => LessonState { step: self.step + 1, ..self.state },
        };
        LogEntry::Lesson(self.lesson().id.clone(), self.state)
    }
}
