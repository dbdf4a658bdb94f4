//! Cells that lie side by side in one row.

use super::{Pos, Size};

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) row: u16,
    pub(super) first: u16,
    pub(super) last: u16,
}

impl Run {
    pub(super) const fn of(Pos { row, col }: Pos) -> Self {
        Self { row, first: col, last: col }
    }

    /// The longest run through a cell in which `belong` is true of all the other cells.
    pub(super) fn through(Pos { row, col }: Pos, size: Size, belong: impl Fn(Pos) -> bool) -> Self {
        let ends_it = |&col: &u16| !belong(Pos::new(row, col));
        let first = (0..col).rfind(ends_it).map_or(0, |before| before + 1);
        let last = (col + 1..size.cols()).find(ends_it).unwrap_or(size.cols()) - 1;
        Self { row, first, last }
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        (self.first..=self.last).map(move |col| Pos::new(self.row, col))
    }

    /// The run and every cell that touches it, a row at a time.
    pub(super) fn surroundings(self, size: Size) -> impl Iterator<Item = Self> {
        let (first, last) = (self.first.saturating_sub(1), (self.last + 1).min(size.cols() - 1));
        let rows = self.row.saturating_sub(1)..size.rows().min(self.row + 2);
        rows.map(move |row| Self { row, first, last })
    }
}
