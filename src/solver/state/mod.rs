//! A position as the solver holds it, and what one number or two prove in it.

mod cell_info;
mod constraint;
mod grid;
mod knowledge;
pub(super) mod pairs;
mod rung;
mod toss_shape;

pub(crate) use cell_info::CellState;
pub(super) use cell_info::SingleRule;
pub(super) use constraint::Constraint;
pub(crate) use grid::Grid;
pub(super) use knowledge::Contradiction;
pub(crate) use knowledge::Knowledge;
pub(super) use pairs::Pair;
pub(crate) use rung::Rung;
pub(super) use rung::{Attempt, climb};
pub(crate) use toss_shape::TossShape;
