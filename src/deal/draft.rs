//! A board on trial: it shows the solver a number only when the solver has proved the cell safe.

use crate::core::{Layout, Pos, Spec};
use crate::solver::{Grid, Knowledge, State};

pub(super) struct Draft {
    spec: Spec,
    pub(super) grid: Grid,
    pub(super) start: usize,
    /// `None` off the board.
    mines: Vec<Option<bool>>,
    pub(super) numbers: Vec<u8>,
    blank: Knowledge,
    pub(super) known: Knowledge,
}

impl Draft {
    pub(super) fn new(spec: Spec, start: Pos) -> Self {
        let (grid, blank) = (Grid::whole(spec.size()), Knowledge::blank(spec));
        let (mines, numbers) = (vec![None; grid.len()], vec![0; grid.len()]);
        Self { spec, start: grid.index(start), grid, mines, numbers, known: blank.clone(), blank }
    }

    /// Takes one flag a cell, in reading order. Call [`Draft::count`] before any trial.
    pub(super) fn lay(&mut self, mines: &[bool]) {
        for (row, line) in (0..).zip(mines.chunks(self.spec.size().cols().into())) {
            self.mines[self.grid.row(row)]
                .iter_mut()
                .zip(line)
                .for_each(|(cell, &mine)| *cell = Some(mine));
        }
    }

    pub(super) fn count(&mut self) {
        let first = self.grid.index(Pos::default());
        self.numbers.fill(0);
        for neighbour in self.grid.neighbours(first) {
            let pairs = self.numbers[first..].iter_mut().zip(&self.mines[neighbour..]);
            pairs.for_each(|(number, &mine)| *number += u8::from(mine == Some(true)));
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
        let is_mute = |cell: usize| self.mines[cell] != Some(false);
        let is_toss = |mine: usize, way: (isize, isize)| {
            let (twin, behind, beyond) = (1, -1, 2);
            let along = |steps: isize, aside: isize| self.grid.facing(mine, way, (steps, aside));
            let all_mute = |steps: isize| {
                is_mute(along(steps, 0)) & is_mute(along(steps, -1)) & is_mute(along(steps, 1))
            };
            all_mute(behind)
                && all_mute(beyond)
                && !is_mute(along(twin, 0))
                && along(twin, 0) != self.start
        };
        let mut mines = (0..self.mines.len()).filter(|&cell| self.is_mine(cell));
        mines.any(|mine| {
            [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(|way| is_toss(mine, way))
        })
    }

    /// Forgets the last trial, and makes the first pick.
    pub(super) fn begin(&mut self) {
        self.known.reset_to(&self.blank);
        self.known.settle(self.start, State::Safe);
    }

    /// Opens the cells that are proved safe, and tells how many there were.
    pub(super) fn open_safe(&mut self) -> usize {
        let mut opened = 0;
        while let Some(cell) = self.known.next_safe() {
            debug_assert!(!self.is_mine(cell));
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
