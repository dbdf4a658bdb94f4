//! The eight ways to turn or mirror a board.

use super::{Pos, Size, Spec};

/// Rows and columns are swapped first, and then mirrored. The default changes nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symmetry {
    pub(crate) swaps: bool,
    pub(crate) mirrors_rows: bool,
    pub(crate) mirrors_cols: bool,
}

impl Symmetry {
    pub(crate) const COUNT: u8 = 8;

    /// Number 0 changes nothing.
    pub(crate) fn numbered(number: u8) -> Self {
        Self {
            mirrors_cols: number & 1 != 0,
            mirrors_rows: number & 2 != 0,
            swaps: number & 4 != 0,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::numbered)
    }

    pub(crate) fn size(self, size: Size) -> Size {
        if self.swaps { size.transposed() } else { size }
    }

    pub(crate) fn spec(self, spec: Spec) -> Spec {
        if self.swaps { spec.transposed() } else { spec }
    }

    /// Where `pos` goes, on a board that had this `size` before.
    pub(crate) fn pos(self, pos: Pos, size: Size) -> Pos {
        let (row, col) = if self.swaps { (pos.col, pos.row) } else { (pos.row, pos.col) };
        let size = self.size(size);
        Pos::new(
            if self.mirrors_rows { size.rows() - 1 - row } else { row },
            if self.mirrors_cols { size.cols() - 1 - col } else { col },
        )
    }
}
