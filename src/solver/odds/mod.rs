//! What all the numbers say together: the cells that are certain, and the odds of the rest.

mod analysis;
mod conflict;
mod count;
mod estimate;
mod frontier;
mod interior;
mod ladder;
mod needs;
mod order;
mod prover;
mod sweep;
mod toss;
mod weight;

pub(crate) use analysis::SAME_RISK;
pub(super) use analysis::fault_in_total;
pub use analysis::{Analysis, Impossible, analyse};
pub(crate) use conflict::conflicting_numbers;
pub(super) use count::{CHOOSE, Odds, Paths};
pub(super) use frontier::{Frontier, indices};
pub(super) use interior::Interior;
pub(super) use ladder::deduce;
pub(crate) use ladder::{find_safe, settle_round};
pub(crate) use prover::Prover;
pub(super) use sweep::{Edge, SolveError, Sweep};
pub(crate) use toss::Toss;
pub(super) use weight::{BigFloat, CELLS_FOR_F64, Weight};
