//! A course in twelve short lessons, each a few tiny boards to solve by logic.

mod boards;
mod course;
mod next_game;
mod puzzle;
#[cfg(test)]
mod tests;

pub(crate) use course::{CHORDS, FLAGS, Lesson, LessonStep, all};
pub(crate) use puzzle::{Goal, Mistake, Puzzle, PuzzleReply};

pub(crate) use next_game::game_after;
