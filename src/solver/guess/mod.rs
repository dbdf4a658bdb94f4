//! Guessing: the best guess, and the judging of any other.

mod best;
pub(super) mod endgame;
mod judge;
mod lookahead;

pub(crate) use best::GuessReason;
pub use best::{Guess, best_guess, next_picks};
pub(super) use best::{progress, quick_guess, rivals};
pub(crate) use judge::{GuessJudge, MoveRisk, Strictness};
