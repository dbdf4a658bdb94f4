//! Where a drill is cut out of a larger board.

use crate::core::{Pos, Size, Symmetry};

/// The sides at which a drill is cut: the board goes on past each that is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

impl Sides {
    /// Whether `pos` lies along a cut side, so that some of its neighbours cannot be seen.
    pub(super) fn hide_neighbours_of(self, pos: Pos, size: Size) -> bool {
        (self.top && pos.row == 0)
            || (self.bottom && pos.row + 1 == size.rows())
            || (self.left && pos.col == 0)
            || (self.right && pos.col + 1 == size.cols())
    }

    pub(super) fn turned(self, symmetry: Symmetry) -> Self {
        let Self { mut top, mut bottom, mut left, mut right } = self;
        if symmetry.swaps {
            (top, bottom, left, right) = (left, right, top, bottom);
        }
        if symmetry.mirrors_rows {
            (top, bottom) = (bottom, top);
        }
        if symmetry.mirrors_cols {
            (left, right) = (right, left);
        }
        Self { top, bottom, left, right }
    }
}
