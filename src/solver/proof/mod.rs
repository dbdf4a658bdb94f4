//! Why a cell is safe, or a mine. One [`search`] answers that for tips, losses, reviews, drills,
//! lessons and `solve`, so that they all give a deduction the same name.

mod argument;
mod fewest;
mod move_logic;
mod patterns;
mod premises;
mod search;
mod standing;
mod step;
pub(super) mod steps;

pub(crate) use argument::{Claim, Conflict, Point, argue};
pub(crate) use move_logic::{Logic, LogicFinder, prove};
pub(crate) use patterns::Pattern;
pub(crate) use premises::Premises;
pub(crate) use search::Proof;
pub(super) use standing::standing;
pub(crate) use step::ProofStep;
