//! One deduction of a proof.

use super::patterns::Pattern;
use crate::core::Pos;
use crate::solver::state::{CellState, Knowledge, Rung};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProofStep {
    pub(crate) rung: Rung,
    pub(crate) pattern: Option<Pattern>,
    /// The numbers that it uses. In a pair, the first needs at least as many mines as the second.
    pub(crate) numbers: Vec<Pos>,
    /// The mines that it subtracts: rightly flagged, or found by an earlier step.
    pub(crate) known_mines: Vec<Pos>,
    /// The covered cells that it leaves out, as an earlier step found them safe.
    pub(crate) known_safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
}

impl ProofStep {
    /// A step that proves nothing yet. It takes as known the settled cells around its `numbers`,
    /// and on the count rung all the settled cells.
    pub(crate) fn new(
        known: &Knowledge,
        rung: Rung,
        pattern: Option<Pattern>,
        numbers: &[usize],
    ) -> Self {
        let settled = |state| {
            let is_in_state = |&cell: &usize| known.state(cell) == state;
            if rung == Rung::Count {
                return known.grid.positions(known.grid.cells().filter(is_in_state));
            }
            let around = numbers.iter().flat_map(|&number| known.grid.neighbours(number));
            let mut cells = known.grid.positions(around.filter(is_in_state));
            cells.sort();
            cells.dedup();
            cells
        };
        Self {
            rung,
            pattern,
            numbers: known.grid.positions(numbers.iter().copied()),
            known_mines: settled(CellState::Mine),
            known_safe: settled(CellState::Safe),
            mines: Vec::new(),
            safe: Vec::new(),
        }
    }

    /// The step, with `cells` proved to be in `state` too.
    pub(crate) fn proving(
        mut self,
        state: CellState,
        cells: impl IntoIterator<Item = Pos>,
    ) -> Self {
        let proved = if state == CellState::Mine { &mut self.mines } else { &mut self.safe };
        for cell in cells {
            if !proved.contains(&cell) {
                proved.push(cell);
            }
        }
        self
    }

    /// Each cell that it proves, with its state.
    pub(crate) fn proved(&self) -> impl Iterator<Item = (Pos, CellState)> {
        let mines = self.mines.iter().map(|&at| (at, CellState::Mine));
        mines.chain(self.safe.iter().map(|&at| (at, CellState::Safe)))
    }

    pub(crate) fn proves(&self, cell: Pos) -> bool {
        self.mines.contains(&cell) || self.safe.contains(&cell)
    }

    pub(super) fn settle_in(&self, known: &mut Knowledge) {
        for (at, state) in self.proved() {
            known.settle(known.grid.index(at), state);
        }
    }

    /// The cells that must have been proved before it. A number with just as many cells as mines
    /// finds them all, so it rests on no mine.
    pub(super) fn premises(&self) -> impl Iterator<Item = Pos> {
        let mines = if self.pattern == Some(Pattern::B1) { &[][..] } else { &self.known_mines };
        mines.iter().chain(&self.known_safe).copied()
    }
}
