//! The eight ways to turn or mirror a board.

use super::{Drill, MOST_ROWS, Sides};
use crate::core::{Pos, Size, Spec, View};

/// Rows and columns are swapped first, and then mirrored.
#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry {
    swaps: bool,
    mirrors_rows: bool,
    mirrors_cols: bool,
}

impl Symmetry {
    pub(super) const COUNT: u8 = 8;

    /// Number 0 changes nothing.
    pub(super) fn numbered(number: u8) -> Self {
        Self {
            mirrors_cols: number & 1 != 0,
            mirrors_rows: number & 2 != 0,
            swaps: number & 4 != 0,
        }
    }

    /// This symmetry, or a mirror if it would give a board of `size` too many rows.
    fn fitting(self, size: Size) -> Self {
        if !self.swaps || size.cols() <= MOST_ROWS {
            return self;
        }
        Self { swaps: false, mirrors_cols: self.mirrors_cols || !self.mirrors_rows, ..self }
    }

    pub(super) fn size(self, size: Size) -> Size {
        let swapped = Size::new(size.rows().into(), size.cols().into());
        swapped.ok().filter(|_| self.swaps).unwrap_or(size)
    }

    /// Where `pos` goes, on a board that had this `size` before.
    pub(super) fn pos(self, pos: Pos, size: Size) -> Pos {
        let (row, col) = if self.swaps { (pos.col, pos.row) } else { (pos.row, pos.col) };
        let size = self.size(size);
        Pos::new(
            if self.mirrors_rows { size.rows() - 1 - row } else { row },
            if self.mirrors_cols { size.cols() - 1 - col } else { col },
        )
    }

    fn sides(self, Sides { mut top, mut bottom, mut left, mut right }: Sides) -> Sides {
        if self.swaps {
            (top, bottom, left, right) = (left, right, top, bottom);
        }
        if self.mirrors_rows {
            (top, bottom) = (bottom, top);
        }
        if self.mirrors_cols {
            (left, right) = (right, left);
        }
        Sides { top, bottom, left, right }
    }
}

impl Drill {
    /// The drill turned or mirrored in one of 8 ways, of which only 0 leaves it as it is.
    #[must_use]
    pub(crate) fn turned(&self, symmetry: u8) -> Self {
        let (spec, size) = (self.view.spec(), self.view.size());
        let symmetry = Symmetry::numbered(symmetry).fitting(size);
        let moved = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|&at| symmetry.pos(at, size)));
        let sorted = |cells: &[Pos]| {
            let mut cells = moved(cells);
            cells.sort();
            cells
        };
        let mut origins: Vec<Pos> = size.positions().collect();
        origins.sort_by_key(|&pos| symmetry.pos(pos, size));
        let spec = Spec::new(symmetry.size(size), spec.mines() as u64).unwrap_or(spec);
        Self {
            view: View::from_fn(spec, |pos| self.view.cell(origins[spec.size().index(pos)])),
            cut: symmetry.sides(self.cut),
            key: moved(&self.key),
            safe: sorted(&self.safe),
            mines: sorted(&self.mines),
            best_guesses: sorted(&self.best_guesses),
            ..*self
        }
    }
}
