//! A course in twelve short lessons, each a few tiny boards to solve by logic.

mod boards;
mod course;
mod puzzle;
#[cfg(test)]
mod tests;

pub(crate) use course::{Lesson, LessonStep, all};
pub(crate) use puzzle::{Goal, Mistake, Puzzle, PuzzleReply};
