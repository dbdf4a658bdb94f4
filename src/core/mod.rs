//! The rules, as values: a move takes a [`Minefield`] and gives the next one.
//!
//! Rows and columns count from 0 here; only what is shown to people counts from 1.

mod bbbv;
mod geometry;
mod layout;
mod minefield;
mod premium_queue;
mod run;
mod spec;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod zini;

pub use geometry::{Pos, Size};
pub use layout::{Layout, ParseLayoutError};
pub use minefield::{Minefield, Status};
pub use spec::{SizeError, Spec};
pub use view::{Cell, Mark, View};
