//! Dealing: a size, a seed and a first pick give a [`Layout`].

mod dice;
mod scatter;
#[cfg(test)]
mod tests;

pub(crate) use dice::Dice;

use crate::core::{Layout, Pos, Spec};
use scatter::Scatter;

/// What the first pick is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstPick {
    /// The cell and its neighbours are clear. On a board too full for that, the cell alone.
    #[default]
    Opening,
    /// The cell is clear.
    Safe,
    /// Nothing: the first pick may be a mine.
    Any,
}

/// Deals a board in which every layout that keeps the promise to `start` is equally likely.
///
/// The same arguments give the same board on every machine and in every release.
pub fn random(spec: Spec, seed: u64, start: Pos, first_pick: FirstPick) -> Layout {
    Layout::from_mines(spec, Scatter::new(spec, start, first_pick).draw(&mut Dice::new(seed)))
}
