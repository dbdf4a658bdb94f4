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

// Each of these imports only from those that come before it in this order:
// `budget`, `state`, `odds`, `draw`, `guess`, `proof`, `tip`, `solution`, `position_answer`, `win`.
mod budget;
mod draw;
mod guess;
mod odds;
mod position_answer;
mod proof;
mod solution;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod tip;
// It plays on every core, and only the game brings the crate for that.
#[cfg(feature = "app")]
mod win;

pub(crate) use budget::{Budget, Exhausted, JobControl};
pub use draw::{DrawError, Layouts};
pub(crate) use draw::{MoveOutcome, redraw};
pub use guess::{Guess, best_guess, next_picks};
pub(crate) use guess::{GuessJudge, GuessReason, MoveRisk, Strictness};
pub use odds::{Analysis, Impossible, analyse};
pub(crate) use odds::{Prover, SAME_RISK, Toss, conflicting_numbers, find_safe, settle_round};
pub(crate) use position_answer::{PositionAnswer, proof_of_cell};
pub(crate) use proof::{
    Claim, Conflict, Logic, LogicFinder, Pattern, Point, Premises, Proof, ProofStep, argue, prove,
};
pub(crate) use solution::SolvedPosition;
pub(crate) use state::{CellState, Grid, Knowledge, Rung, TossShape};
pub(crate) use tip::{Tip, explain, explain_toss, tip};

#[cfg(feature = "app")]
pub(crate) use win::{BEST_FEW, ChancesToWin, WhyBest, WinChance, wilson_interval};
