//! A position as the solver works on it, and how settling one cell changes those around it.

use super::cell_info::{CellInfo, CellState, SingleRule};
use super::grid::{Grid, opposite};
use crate::core::{Cell, Pos, Spec, View};

/// The number at this index cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction(pub(crate) usize);

/// A position as the solver works on it. It learns only from the numbers that it is shown.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) grid: Grid,
    pub(in crate::solver) cells: Vec<CellInfo>,
    /// How many cells are unknown.
    pub(in crate::solver) unknown: usize,
    /// The mines among the unknown cells. In a window that is only an estimate.
    pub(in crate::solver) mines_left: i64,
    /// Whether the total is known and the grid is no window, so that `mines_left` can prove things.
    pub(in crate::solver) has_total: bool,
    /// Every active number. A number stays listed after it stops being active.
    pub(in crate::solver) numbers: Vec<usize>,
    /// Numbers that decide their neighbours alone, and wait for [`Knowledge::apply_singles`].
    pending_singles: Vec<usize>,
    /// Numbers that have changed since they were last tried in pairs.
    pub(in crate::solver) pending_pairs: Vec<usize>,
    /// Cells that are proved safe and wait to be opened.
    pub(in crate::solver) safe: Vec<usize>,
}

impl Knowledge {
    /// A board with nothing open.
    pub(crate) fn blank(spec: Spec) -> Self {
        Self::read(&View::new(spec), Grid::whole(spec.size()))
    }

    /// The part of `view` that `grid` covers, with nothing deduced yet.
    pub(crate) fn read(view: &View, grid: Grid) -> Self {
        let mut cells = vec![CellInfo::default(); grid.len()];
        let mut unknown = 0;
        let mut shown_mines = Vec::new();
        for row in grid.rows.clone() {
            let shown = &view.row(row)[usize::from(grid.cols.start)..];
            for (index, cell) in grid.row(row).zip(shown) {
                let (state, need) = match *cell {
                    Cell::Open(number) => (CellState::Number, number.min(9) as i8),
                    _ => (CellState::Unknown, 0),
                };
                cells[index] = CellInfo { state, need, ..CellInfo::default() };
                unknown += usize::from(state == CellState::Unknown);
                if *cell == Cell::Mine {
                    shown_mines.push(index);
                }
            }
        }
        let has_total = grid == Grid::whole(view.size()) && view.total().is_some();
        let total = view.spec().mines();
        let mines_left =
            if has_total { total } else { total * unknown / view.covered().max(1) } as i64;
        let mut known = Self {
            grid,
            cells,
            unknown,
            mines_left,
            has_total,
            numbers: Vec::new(),
            pending_singles: Vec::new(),
            pending_pairs: Vec::new(),
            safe: Vec::new(),
        };
        if !has_total {
            known.ignore_window_edge(view);
        }
        known.find_unknown_neighbours();
        for mine in shown_mines {
            known.settle(mine, CellState::Mine);
        }
        known
    }

    /// Ignores the numbers on the window's edge, since they also count cells outside it.
    fn ignore_window_edge(&mut self, view: &View) {
        let (rows, cols) = (self.grid.rows.clone(), self.grid.cols.clone());
        let top_and_bottom =
            cols.clone().flat_map(|col| [rows.start, rows.end - 1].map(|row| Pos::new(row, col)));
        let sides =
            rows.clone().flat_map(|row| [cols.start, cols.end - 1].map(|col| Pos::new(row, col)));
        for pos in top_and_bottom.chain(sides) {
            let info = &mut self.cells[self.grid.index(pos)];
            if info.state == CellState::Number
                && view.size().neighbours(pos).any(|next| !self.grid.contains(next))
            {
                *info = CellInfo::default();
            }
        }
    }

    /// Fills in every cell's `unknown_mask`, and lists the numbers. It goes over the board once for
    /// each direction, because the compiler turns that loop into vector code.
    fn find_unknown_neighbours(&mut self) {
        let is_unknown: Vec<u8> =
            self.cells.iter().map(|info| u8::from(info.state == CellState::Unknown)).collect();
        let first = self.grid.row(self.grid.rows.start).start;
        let mut masks = vec![0_u8; self.grid.row(self.grid.rows.end - 1).end - first];
        for (direction, neighbour) in self.grid.neighbours(first).into_iter().enumerate() {
            for (mask, bit) in masks.iter_mut().zip(&is_unknown[neighbour..]) {
                *mask |= bit << direction;
            }
        }
        for (index, mask) in (first..).zip(masks) {
            let info = &mut self.cells[index];
            info.unknown_mask = mask;
            if info.needs_checking() {
                self.numbers.push(index);
                self.note_change(index);
            }
        }
    }

    /// Copies `other`, which has the same grid, without allocating.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.cells.clone_from(&other.cells);
        self.unknown = other.unknown;
        self.mines_left = other.mines_left;
        self.numbers.clone_from(&other.numbers);
        self.pending_singles.clone_from(&other.pending_singles);
        self.pending_pairs.clone_from(&other.pending_pairs);
        self.safe.clone_from(&other.safe);
    }

    pub(crate) fn state(&self, index: usize) -> CellState {
        self.cells[index].state
    }

    /// How many cells are unknown, and how many of those are mines.
    pub(crate) fn remaining(&self) -> (usize, i64) {
        (self.unknown, self.mines_left)
    }

    pub(crate) fn unknown_around(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.grid.towards(index, self.cells[index].unknown_mask)
    }

    pub(crate) fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        self.grid.cells().filter(|&index| self.state(index) == CellState::Unknown)
    }

    pub(crate) fn active_numbers(&self) -> Vec<usize> {
        self.numbers.iter().copied().filter(|&index| self.cells[index].is_active()).collect()
    }

    /// Whether it is an active number that proves nothing alone.
    pub(crate) fn is_undecided(&self, number: usize) -> bool {
        let info = self.cells[number];
        info.is_active() && info.single_rule() == SingleRule::Undecided
    }

    /// The chance at each index, with `unknown` for every unknown cell.
    pub(crate) fn chances(&self, unknown: f64) -> Vec<f64> {
        let chance = |state: CellState| match state {
            CellState::Unknown => unknown,
            CellState::Mine => 1.0,
            CellState::Safe => 0.0,
            CellState::Number | CellState::Ignored => f64::NAN,
        };
        self.cells.iter().map(|info| chance(info.state)).collect()
    }

    /// Stops using a number.
    pub(crate) fn ignore(&mut self, number: usize) {
        self.cells[number] = CellInfo::default();
        self.pending_singles.retain(|&pending| pending != number);
    }

    /// Drops the listed numbers that are no longer active, and the safe cells that have been opened.
    pub(crate) fn forget_finished(&mut self) {
        self.numbers.retain(|&index| self.cells[index].is_active());
        self.safe.retain(|&index| self.cells[index].state == CellState::Safe);
    }

    /// Records that an unknown cell is a [`CellState::Mine`] or [`CellState::Safe`].
    pub(crate) fn settle(&mut self, index: usize, state: CellState) {
        if self.cells[index].state != CellState::Unknown {
            return;
        }
        self.cells[index].state = state;
        let is_mine = state == CellState::Mine;
        self.unknown -= 1;
        self.mines_left -= i64::from(is_mine);
        if !is_mine {
            self.safe.push(index);
        }
        // A bit for each direction. Collecting them first keeps branches out of this hot loop.
        let mut to_check = 0_u8;
        for (direction, next) in self.grid.neighbours(index).into_iter().enumerate() {
            let info = &mut self.cells[next];
            info.unknown_mask &= !(1 << opposite(direction));
            info.need -= i8::from(is_mine);
            to_check |= u8::from(info.needs_checking()) << direction;
        }
        for number in self.grid.towards(index, to_check) {
            self.note_change(number);
        }
    }

    pub(crate) fn settle_all(&mut self, proved: impl IntoIterator<Item = (usize, CellState)>) {
        for (cell, state) in proved {
            self.settle(cell, state);
        }
    }

    /// The cells that are proved safe and wait to be opened.
    pub(crate) fn waiting_safe(&self) -> &[usize] {
        &self.safe
    }

    /// Removes and returns a cell that is proved safe and waits to be opened.
    pub(crate) fn next_safe(&mut self) -> Option<usize> {
        self.safe.pop()
    }

    /// Records the number that a safe cell shows.
    pub(crate) fn open(&mut self, index: usize, number: u8) {
        let info = &mut self.cells[index];
        info.state = CellState::Number;
        info.need += number as i8;
        if info.needs_checking() {
            self.numbers.push(index);
            self.note_change(index);
        }
    }

    /// Adds `by` to the number that a cell shows, if it shows one, after a mine beside it has moved.
    pub(crate) fn renumber(&mut self, index: usize, by: i8) {
        if self.state(index) == CellState::Number {
            self.cells[index].need += by;
            self.note_change(index);
        }
    }

    /// Queues a number that has changed, for the easiest rule that can use it.
    fn note_change(&mut self, index: usize) {
        let info = &mut self.cells[index];
        if info.single_rule() != SingleRule::Undecided {
            self.pending_singles.push(index);
        } else if !info.is_pending_pair {
            info.is_pending_pair = true;
            self.pending_pairs.push(index);
        }
    }

    /// Removes and returns the active numbers that have come to decide their neighbours alone.
    pub(crate) fn take_deciding(&mut self) -> Vec<usize> {
        let mut numbers = std::mem::take(&mut self.pending_singles);
        numbers.retain(|&number| self.cells[number].is_active());
        numbers
    }

    /// Removes and returns the active numbers that have changed since they were last tried in
    /// pairs, in reading order.
    pub(crate) fn take_changed(&mut self) -> Vec<usize> {
        let mut numbers = std::mem::take(&mut self.pending_pairs);
        numbers.retain(|&number| {
            self.cells[number].is_pending_pair = false;
            self.cells[number].is_active()
        });
        numbers.sort_unstable();
        numbers
    }

    /// Settles all that single numbers prove, one after another.
    pub(crate) fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(index) = self.pending_singles.pop() {
            let state = match self.cells[index].single_rule() {
                SingleRule::AllSafe => CellState::Safe,
                SingleRule::AllMines => CellState::Mine,
                SingleRule::Undecided => continue,
                SingleRule::Impossible => return Err(Contradiction(index)),
            };
            for next in self.unknown_around(index) {
                self.settle(next, state);
            }
        }
        Ok(())
    }
}
