//! The eight ways to turn or mirror a board.

use crate::core::{Layout, Pos, Size};

/// The default leaves a board as it is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reflection {
    swaps_sides: bool,
    reverses_rows: bool,
    reverses_cols: bool,
}

impl Reflection {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|way| Self {
            swaps_sides: way & 4 != 0,
            reverses_rows: way & 2 != 0,
            reverses_cols: way & 1 != 0,
        })
    }

    /// The reflection that gives the same board for `layout` as for any reflection of it.
    pub(super) fn to_standard(layout: &Layout) -> Self {
        let rank = |way: &Self| (way.of_size(layout.size()).rows(), way.mines(layout));
        Self::all().min_by_key(rank).unwrap_or_default()
    }

    pub(super) fn of_layout(self, layout: &Layout) -> Layout {
        let spec = if self.swaps_sides { layout.spec().transposed() } else { layout.spec() };
        Layout::from_mines(spec, &self.mines(layout))
    }

    /// The cell of the original board, of size `original`, that is at `pos` in the reflection.
    pub(super) fn source(self, pos: Pos, original: Size) -> Pos {
        let (row, col) = if self.swaps_sides { (pos.col, pos.row) } else { (pos.row, pos.col) };
        Pos::new(
            if self.reverses_rows { original.rows() - 1 - row } else { row },
            if self.reverses_cols { original.cols() - 1 - col } else { col },
        )
    }

    fn of_size(self, size: Size) -> Size {
        if self.swaps_sides { size.transposed() } else { size }
    }

    /// Whether each cell of the reflection is a mine, in reading order.
    fn mines(self, layout: &Layout) -> Vec<bool> {
        let positions = self.of_size(layout.size()).positions();
        positions.map(|pos| layout.is_mine(self.source(pos, layout.size()))).collect()
    }
}
