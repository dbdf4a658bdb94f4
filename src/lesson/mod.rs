//! A course in twelve short lessons, each a few tiny boards to solve by logic.

mod boards;
mod course;
mod puzzle;
#[cfg(test)]
mod tests;

#[allow(unused_imports)]
pub(crate) use course::{Lesson, LessonStep, all};
#[allow(unused_imports)]
pub(crate) use puzzle::{Goal, Mistake, Played, Puzzle};
