//! 3BV: the fewest picks that clear a board.

use std::mem;

use super::flood::flood;
use super::{Layout, Pos};

/// The picks that a board takes.
#[derive(Default)]
pub(super) struct Picks {
    pub(super) openings: usize,
    /// Safe cells that no opening reaches.
    pub(super) singles: usize,
}

impl Picks {
    /// Counts the picks whose cell, or one of whose blanks, `is_done`.
    pub(super) fn count(layout: &Layout, is_done: impl Fn(Pos) -> bool) -> Self {
        let size = layout.size();
        let is_blank = |pos: Pos| layout.number(pos) == Some(0);
        let mut in_opening = vec![false; size.cells()];
        let mut picks = Self::default();
        size.positions().for_each(|start| {
            if !in_opening[size.index(start)] && is_blank(start) {
                let mut done = false;
                flood(size, start, |pos| {
                    let spreads =
                        !mem::replace(&mut in_opening[size.index(pos)], true) && is_blank(pos);
                    done = done || (spreads && is_done(pos));
                    spreads
                });
                picks.openings += usize::from(done);
            }
        });
        let is_single = |pos: Pos| !in_opening[size.index(pos)] && !layout.is_mine(pos);
        picks.singles = size.positions().filter(|&pos| is_single(pos) && is_done(pos)).count();
        picks
    }

    pub(super) fn total(&self) -> usize {
        self.openings + self.singles
    }
}

impl Layout {
    /// The board's 3BV: the fewest picks that clear it without chords.
    pub fn bbbv(&self) -> usize {
        Picks::count(self, |_| true).total()
    }

    /// How many separate areas of blank cells the board has.
    pub fn openings(&self) -> usize {
        Picks::count(self, |_| true).openings
    }
}
