//! The cursor, and the part of a board that is in view.

use crate::core::{Pos, Size};
use crate::files::config::Direction;

/// How many cells beyond the cursor stay in view as it moves.
const MARGIN: u16 = 2;
/// How many cells one turn of the wheel scrolls.
const WHEEL_CELLS: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    size: Size,
    pub(crate) cursor: Pos,
    /// The cell at the top left.
    pub(crate) origin: Pos,
    /// Rows and columns in view; none until the window has been measured.
    shown: Option<(u16, u16)>,
}

impl Viewport {
    pub(crate) fn new(size: Size, cursor: Pos) -> Self {
        Self { size, cursor, origin: Pos::default(), shown: None }
    }

    pub(super) fn fit(&mut self, shown: (u16, u16)) {
        match self.shown.replace(shown) {
            None => self.follow(u16::MAX),
            Some(before) if before != shown => self.follow(MARGIN),
            Some(_) => {}
        }
    }

    pub(super) fn shows(&self, pos: Pos) -> bool {
        let (rows, cols) = self.shown.unwrap_or_default();
        pos.row.wrapping_sub(self.origin.row) < rows && pos.col.wrapping_sub(self.origin.col) < cols
    }

    /// Moves the cursor, and scrolls to keep it in view. A long way off, it lands in the middle.
    pub(super) fn go(&mut self, to: Pos) {
        let (rows, cols) = self.shown.unwrap_or_default();
        let is_far =
            self.cursor.row.abs_diff(to.row) > rows || self.cursor.col.abs_diff(to.col) > cols;
        self.cursor = to;
        self.follow(if is_far { u16::MAX } else { MARGIN });
    }

    /// Scrolls, and takes the cursor along if it would leave the view.
    pub(super) fn scroll(&mut self, direction: Direction) {
        let Some((rows, cols)) = self.shown else { return };
        let (down, right) = direction.step();
        let shift = |origin: u16, by: i16, shown: u16, total: u16| {
            let last = total.saturating_sub(shown);
            (i64::from(origin) + i64::from(by) * WHEEL_CELLS).clamp(0, last.into()) as u16
        };
        let row = shift(self.origin.row, down, rows, self.size.rows());
        let col = shift(self.origin.col, right, cols, self.size.cols());
        self.origin = Pos::new(row, col);
        self.cursor.row = self.cursor.row.clamp(row, row + rows.saturating_sub(1));
        self.cursor.col = self.cursor.col.clamp(col, col + cols.saturating_sub(1));
    }

    fn follow(&mut self, margin: u16) {
        let Some((rows, cols)) = self.shown else { return };
        let follow = |origin: u16, cursor: u16, shown: u16, total: u16| {
            let margin = margin.min(shown.saturating_sub(1) / 2);
            let lowest = (cursor + margin + 1).saturating_sub(shown.max(1));
            origin.clamp(lowest, cursor.saturating_sub(margin)).min(total.saturating_sub(shown))
        };
        self.origin.row = follow(self.origin.row, self.cursor.row, rows, self.size.rows());
        self.origin.col = follow(self.origin.col, self.cursor.col, cols, self.size.cols());
    }
}
