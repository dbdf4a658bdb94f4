//! What can be known from a [`View`](crate::core::View): the certain cells, the exact odds of the
//! rest, and the best guess. No flag is trusted.
//!
//! ```
//! use pescamines::core::{Minefield, Pos};
//! use pescamines::solver;
//!
//! let field = Minefield::new("..*.*.\n......".parse()?).pick(Pos::new(0, 0));
//! let odds = solver::analyse(field.view())?;
//! assert_eq!(odds.chance(Pos::new(0, 2)), Some(0.5));
//! assert_eq!(odds.chance(Pos::new(0, 0)), None, "it is open");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod argument;
mod budget;
mod cell_info;
mod clues;
mod count;
mod endgame;
mod estimate;
mod frontier;
mod grid;
mod guess;
mod inference;
mod interior;
mod judge;
mod knowledge;
mod ladder;
mod lookahead;
mod move_logic;
mod needs;
mod order;
mod pairs;
mod patterns;
mod proof;
mod prover;
mod round;
mod sealed;
mod solution;
mod supposition;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod tip;
mod toss;
mod weight;

pub use analysis::{Analysis, Impossible, analyse};
pub(crate) use argument::{Claim, Conflict, Point, argue};
pub(crate) use budget::{Budget, Exhausted, JobControl};
pub(crate) use cell_info::State;
pub(crate) use grid::Grid;
pub use guess::{Guess, best_guess, next_picks};
pub(crate) use guess::{GuessReason, SAME_RISK};
pub(crate) use judge::{GuessJudge, MoveRisk, Strictness};
pub(crate) use knowledge::Knowledge;
pub(crate) use ladder::Rung;
pub(crate) use move_logic::{Logic, LogicFinder};
pub(crate) use patterns::{KeyStep, Pattern, TrustedView};
pub(crate) use prover::Prover;
pub(crate) use sealed::Toss;
pub(crate) use solution::Solution;
pub(crate) use tip::{Step, Tip, explain, explain_toss, tip};
pub(crate) use toss::TossShape;
