//! What logic has proved about a game, carried from move to move so that nothing is proved twice.

use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::ladder::{deduce, find_safe};
use super::sweep::Sweep;
use crate::core::{Cell, Pos, View};
use crate::solver::budget::Budget;
use crate::solver::state::{CellState, Grid, Knowledge, Rung};

/// The most that one search for a chain may cost. It is small, because the odds come next.
const CHAIN_BUDGET: u64 = Budget::COUNT / 16;
/// After a move that opens over one cell in this many, reading the board afresh is quicker.
const LARGE_OPENING: usize = 8;

/// Follows one game on the whole board, however large. It learns only from views.
#[derive(Debug)]
pub(crate) struct Prover {
    pub(in crate::solver) known: Knowledge,
    /// How many cells were covered in the last view.
    covered: usize,
}

impl Prover {
    pub(crate) fn new(view: &View) -> Self {
        Self { known: Knowledge::read(view, Grid::whole(view.size())), covered: view.covered() }
    }

    /// Takes in the cells that a pick or a chord `at` a cell has opened. `view` is the board after it.
    pub(crate) fn see_move(&mut self, view: &View, at: Pos) {
        let opened = self.covered - view.covered();
        self.covered = view.covered();
        if opened > view.size().cells() / LARGE_OPENING {
            *self = Self::new(view);
            return;
        }
        self.see_cell(view, at);
        let mut centres = vec![at];
        while let Some(centre) = centres.pop() {
            for pos in view.size().neighbours(centre) {
                if self.see_cell(view, pos) == Some(0) {
                    centres.push(pos);
                }
            }
        }
    }

    /// Records and returns the number at `pos`, if it is new.
    fn see_cell(&mut self, view: &View, pos: Pos) -> Option<u8> {
        let Cell::Open(number) = view.cell(pos) else { return None };
        let cell = self.known.grid.index(pos);
        match self.known.state(cell) {
            CellState::Number => return None,
            CellState::Unknown => {
                self.known.settle(cell, CellState::Safe);
                self.known.next_safe();
            }
            _ => {}
        }
        self.known.open(cell, number);
        Some(number)
    }

    /// The rung that proves all of `cells` safe, given what is proved already. The mine total is
    /// left to the odds, since it costs as much as they do.
    pub(crate) fn rung_proving_safe(
        &mut self,
        cells: &[Pos],
        budget: &mut Budget<'_>,
    ) -> Option<Rung> {
        let all_safe = |known: &Knowledge| {
            cells.iter().all(|&pos| known.state(known.grid.index(pos)) == CellState::Safe)
        };
        if let Some(rung) = deduce(&mut self.known, Rung::Pair, budget, all_safe).ok()? {
            return Some(rung);
        }
        for (cell, state) in self.chained_to(cells, budget)? {
            self.known.settle(cell, state);
        }
        all_safe(&self.known).then_some(Rung::Chain)
    }

    /// What the numbers linked to `cells` prove together. Only those are swept, so the work does
    /// not grow with the board.
    pub(crate) fn chained_to(
        &self,
        cells: &[Pos],
        budget: &mut Budget<'_>,
    ) -> Option<Vec<(usize, CellState)>> {
        budget.lend(CHAIN_BUDGET, |budget| {
            let numbers = self.numbers_linked_to(cells, budget)?;
            Some(Sweep::new(&self.known, &numbers, budget).ok()?.settled().collect())
        })
    }

    /// The numbers that touch an unknown one of `cells`, or share an unknown cell with such a
    /// number, and so on. They are in reading order.
    fn numbers_linked_to(&self, cells: &[Pos], budget: &mut Budget<'_>) -> Option<Vec<usize>> {
        let known = &self.known;
        let mut pending: Vec<usize> = cells.iter().map(|&pos| known.grid.index(pos)).collect();
        pending.retain(|&cell| known.state(cell) == CellState::Unknown);
        let mut linked = FxHashSet::default();
        while let Some(cell) = pending.pop() {
            for next in known.grid.neighbours(cell) {
                if known.cells[next].is_active() && linked.insert(next) {
                    budget.spend(Budget::PER_NUMBER).ok()?;
                    pending.extend(known.unknown_around(next));
                }
            }
        }
        let mut numbers = Vec::from_iter(linked);
        numbers.sort_unstable();
        Some(numbers)
    }

    /// The nearest to `from` of the safe cells that logic finds first, anywhere on the board.
    pub(crate) fn nearest_safe(&mut self, from: Pos, budget: &mut Budget<'_>) -> Option<Pos> {
        self.known.forget_finished();
        budget.lend(CHAIN_BUDGET, |budget| find_safe(&mut self.known, Rung::Count, budget)).ok()?;
        let safe = self.known.safe.iter().map(|&cell| self.known.grid.pos(cell));
        safe.min_by_key(|&pos| (pos.distance(from), pos))
    }

    /// The odds on `view`, which is the last one seen, as [`Analysis::near`] gives them.
    pub(crate) fn analyse(
        &mut self,
        view: &View,
        focus: Pos,
        budget: &mut Budget<'_>,
    ) -> Option<Analysis> {
        self.known.forget_finished();
        let grid = Grid::near(view.size(), focus);
        // With nothing safe, the view is read afresh, so that ties between guesses fall as in a tip.
        let known = if grid == self.known.grid && !self.known.safe.is_empty() {
            self.known.clone()
        } else {
            Knowledge::read(view, grid)
        };
        Analysis::of(known, view.spec().mines(), Budget::COUNT, budget).ok()
    }
}
