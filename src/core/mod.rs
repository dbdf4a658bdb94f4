//! The rules, as values: a move takes a [`Minefield`] and gives the next one.
//!
//! Rows and columns count from 0 here; only what is shown to people counts from 1.

mod areas;
mod bits;
mod geometry;
mod layout;
mod minefield;
mod premium_queue;
mod run;
mod spec;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod zini;

pub(crate) use bits::{bit_count, bits};
pub use geometry::{Pos, Size, SizeError};
pub use layout::{Layout, ParseLayoutError};
pub use minefield::{Minefield, Status};
pub use spec::Spec;
pub(crate) use symmetry::Symmetry;
pub use view::{Cell, Mark, View};

pub(crate) use zini::{greedy_game, human_zini, zini};
