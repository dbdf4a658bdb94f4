//! The uniform draw of mines. Every seed depends on it: it must never change.

use super::{FirstPick, SeededRng};
use crate::core::{Pos, Spec};

/// Draws whole boards for one first pick, as often as asked.
pub(super) struct MineSampler {
    spec: Spec,
    /// The cells that the first pick keeps clear.
    kept_clear: Vec<usize>,
    mines: Vec<bool>,
}

impl MineSampler {
    pub(super) fn new(spec: Spec, start: Pos, first_pick: FirstPick) -> Self {
        let size = spec.size();
        let mut clear = Vec::new();
        if first_pick != FirstPick::Any && size.contains(start) {
            clear.push(start);
            let opening_fits = size.neighbours(start).count() < spec.safe_cells();
            if first_pick == FirstPick::Opening && opening_fits {
                clear.extend(size.neighbours(start));
            }
        }
        let kept_clear = clear.into_iter().map(|pos| size.index(pos)).collect();
        Self { spec, kept_clear, mines: vec![false; size.cells()] }
    }

    pub(super) fn keeps_clear(&self, pos: Pos) -> bool {
        self.kept_clear.contains(&self.spec.size().index(pos))
    }

    /// Draws a board, as whether each cell is a mine, in reading order.
    pub(super) fn draw(&mut self, rng: &mut SeededRng) -> &[bool] {
        let (cells, total) = (self.mines.len(), self.spec.mines());
        let free = cells - self.kept_clear.len();
        // Drawing whichever are fewer, mines or safe cells, keeps repeats rare at any density.
        let draws_mines = total <= free / 2;
        let mut left = if draws_mines { total } else { free - total };
        self.mines.fill(!draws_mines);
        // The cells to keep clear are marked as already drawn, so that the loop passes over them.
        for &cell in &self.kept_clear {
            self.mines[cell] = draws_mines;
        }
        while left > 0 {
            let cell = &mut self.mines[rng.below(cells)];
            left -= usize::from(*cell != draws_mines);
            *cell = draws_mines;
        }
        for &cell in &self.kept_clear {
            self.mines[cell] = false;
        }
        &self.mines
    }
}
