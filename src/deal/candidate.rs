//! A board that is being tested for whether logic can clear it. The solver is shown a number only
//! after it has proved that cell safe.

use crate::core::{Layout, Pos, Spec};
use crate::solver::{CellState, Grid, Knowledge, TossShape};

pub(super) struct CandidateBoard {
    spec: Spec,
    pub(super) grid: Grid,
    pub(super) start: usize,
    /// Whether each index of the grid is a mine; `None` in the margin.
    mines: Vec<Option<bool>>,
    pub(super) numbers: Vec<u8>,
    /// What the solver knows before the first pick, kept to start each attempt from.
    blank: Knowledge,
    pub(super) known: Knowledge,
}

impl CandidateBoard {
    pub(super) fn new(spec: Spec, start: Pos) -> Self {
        let grid = Grid::whole(spec.size());
        let blank = Knowledge::blank(spec);
        let mines = vec![None; grid.len()];
        let numbers = vec![0; grid.len()];
        Self { spec, start: grid.index(start), grid, mines, numbers, known: blank.clone(), blank }
    }

    /// Sets the mines, from whether each cell is one, in reading order. The numbers are out of date
    /// until [`CandidateBoard::compute_numbers`] is called.
    pub(super) fn set_mines(&mut self, mines: &[bool]) {
        for (row, line) in (0..).zip(mines.chunks(self.spec.size().cols().into())) {
            for (cell, &mine) in self.mines[self.grid.row(row)].iter_mut().zip(line) {
                *cell = Some(mine);
            }
        }
    }

    pub(super) fn compute_numbers(&mut self) {
        let first = self.grid.index(Pos::default());
        self.numbers.fill(0);
        for neighbour in self.grid.neighbours(first) {
            let pairs = self.numbers[first..].iter_mut().zip(&self.mines[neighbour..]);
            for (number, &mine) in pairs {
                *number += u8::from(mine == Some(true));
            }
        }
    }

    pub(super) fn layout(&self) -> Layout {
        let mines: Vec<bool> = self.mines.iter().copied().flatten().collect();
        Layout::from_mines(self.spec, &mines)
    }

    pub(super) fn is_on_board(&self, cell: usize) -> bool {
        self.mines[cell].is_some()
    }

    pub(super) fn is_mine(&self, cell: usize) -> bool {
        self.mines[cell] == Some(true)
    }

    /// Exchanges what two cells hold, and corrects the numbers that are showing.
    pub(super) fn swap(&mut self, one: usize, other: usize) {
        if self.mines[one] == self.mines[other] {
            return;
        }
        self.mines.swap(one, other);
        for cell in [one, other] {
            let by = if self.is_mine(cell) { 1 } else { -1 };
            for next in self.grid.neighbours(cell) {
                self.numbers[next] = self.numbers[next].wrapping_add_signed(by);
                self.known.renumber(next, by);
            }
        }
    }

    /// Whether a mine could trade places with the safe cell beside it, and no number would tell.
    /// Such a board needs a guess, and this is far quicker than playing it to find out.
    pub(super) fn has_toss(&self) -> bool {
        let shape = TossShape::TWO_CELLS;
        let is_safe = |cell: usize| self.mines[cell] == Some(false);
        for mine in (0..self.mines.len()).filter(|&cell| self.is_mine(cell)) {
            for facing in TossShape::FACINGS {
                let at = |offset: &(isize, isize)| self.grid.facing(mine, facing, *offset);
                // Counting is faster than stopping at the first, as it has no branch to mispredict.
                let safe_witnesses =
                    shape.witnesses.iter().filter(|cell| is_safe(at(cell))).count();
                // The start is known to be safe, so no mine can trade places with it.
                let can_trade = |cell: usize| is_safe(cell) && cell != self.start;
                if safe_witnesses == 0 && shape.safe.iter().map(at).all(can_trade) {
                    return true;
                }
            }
        }
        false
    }

    /// Starts a new attempt to clear the board, with only the first pick known to be safe.
    pub(super) fn begin(&mut self) {
        self.known.reset_to(&self.blank);
        self.known.settle(self.start, CellState::Safe);
    }

    /// Opens the cells that are proved safe, and tells how many there were.
    pub(super) fn open_safe(&mut self) -> usize {
        let mut opened = 0;
        while let Some(cell) = self.known.next_safe() {
            #[cfg(test)]
            assert!(!self.is_mine(cell));
            self.known.open(cell, self.numbers[cell]);
            opened += 1;
        }
        opened
    }

    /// Whether, with the proved cells open, the total shows that the rest are all safe or all mines.
    pub(super) fn is_cleared(&self) -> bool {
        let (unknown, mines) = self.known.remaining();
        mines == 0 || mines == unknown as i64
    }
}
