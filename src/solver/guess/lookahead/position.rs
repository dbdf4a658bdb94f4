//! A position with its exact odds, and the positions that a pick may lead to.

use std::ops::RangeInclusive;

use crate::solver::budget::{Budget, Exhausted};
use crate::solver::odds::{Analysis, BigFloat, Odds, SolveError};
use crate::solver::state::{CellState, Knowledge};

/// Once the numbers not yet tried are together less likely than this, they are left out.
const RARE: f64 = 0.002;

pub(in crate::solver) struct CountedPosition {
    pub(in crate::solver) known: Knowledge,
    /// The chance of a mine at each index of the grid; NaN where the cell is open.
    pub(super) chances: Vec<f64>,
    pub(super) layouts: BigFloat,
}

impl CountedPosition {
    /// The position of `analysis` with every certain mine settled, if its odds are exact.
    pub(in crate::solver) fn of(analysis: &Analysis) -> Option<Self> {
        let layouts = analysis.odds.as_ref()?.layouts;
        let mut known = analysis.known.clone();
        for cell in analysis.cells_with(1.0) {
            known.settle(cell, CellState::Mine);
        }
        known.apply_singles().ok()?;
        known.numbers = known.active_numbers();
        Some(Self { known, chances: analysis.chances.clone(), layouts })
    }

    pub(super) fn safety(&self, cell: usize) -> f64 {
        1.0 - self.chances[cell]
    }

    pub(super) fn is_undecided(&self, cell: usize) -> bool {
        self.chances[cell] > 0.0 && self.chances[cell] < 1.0
    }

    /// Roughly the chance that all the undecided neighbours of `cell` are safe, if it has any.
    pub(super) fn blank_chance(&self, cell: usize) -> Option<f64> {
        let undecided = self.known.unknown_around(cell).filter(|&next| self.is_undecided(next));
        undecided.map(|next| self.safety(next)).reduce(|all, safety| all * safety)
    }

    /// What may follow if `cell` is picked and is safe.
    pub(super) fn outcomes(&self, cell: usize) -> Outcomes<'_> {
        let mines = 0..=self.known.cells[cell].unknown_neighbours();
        Outcomes { before: self, cell, mines, untried: self.safety(cell) }
    }
}

/// The position after a cell has shown one of its numbers.
pub(super) struct PickOutcome {
    pub(super) position: CountedPosition,
    /// The chance that the cell is safe and shows that number.
    pub(super) chance: f64,
}

/// Works out a cell's outcomes one at a time, as each takes a count of all the layouts.
pub(super) struct Outcomes<'a> {
    before: &'a CountedPosition,
    cell: usize,
    /// The counts of mines among its unknown neighbours that are still to be tried.
    mines: RangeInclusive<i8>,
    /// The chance of those counts.
    untried: f64,
}

impl Outcomes<'_> {
    pub(super) fn next(
        &mut self,
        budget: &mut Budget<'_>,
    ) -> Result<Option<PickOutcome>, Exhausted> {
        while self.untried > RARE * self.before.safety(self.cell)
            && let Some(mines) = self.mines.next()
        {
            budget.spend(self.before.chances.len())?;
            let mut known = self.before.known.clone();
            known.settle(self.cell, CellState::Safe);
            known.open(self.cell, (mines - known.cells[self.cell].need) as u8);
            let odds = match Odds::of(&mut known, budget) {
                Ok(odds) => odds,
                Err(SolveError::Exhausted) => return Err(Exhausted),
                Err(SolveError::Contradiction(_) | SolveError::WrongTotal) => continue,
            };
            let chance = odds.layouts.share_of(self.before.layouts);
            self.untried -= chance;
            let position =
                CountedPosition { chances: odds.by_cell(&known), known, layouts: odds.layouts };
            return Ok(Some(PickOutcome { position, chance }));
        }
        Ok(None)
    }
}
