//! One round of logic, as a board's grade counts them: every deduction of the lowest rung that has one.

use super::count::Odds;
use super::sweep::{SolveError, Sweep};
use super::{Budget, Knowledge, Rung, State};

impl Knowledge {
    /// Settles all that the lowest useful rung proves, and returns that rung. Returns `None` if no
    /// rung up to `highest` proves anything. No safe cell may be waiting to be opened.
    pub(crate) fn settle_round(
        &mut self,
        highest: Rung,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Rung>, SolveError> {
        let unknown = self.unknown;
        self.apply_singles()?;
        if self.unknown < unknown {
            return Ok(Some(Rung::Single));
        }
        if highest >= Rung::Pair {
            let proved = self.proved_by_pairs(budget)?;
            if self.settle_all(proved) {
                return Ok(Some(Rung::Pair));
            }
        }
        if highest < Rung::Chain {
            return Ok(None);
        }
        self.forget_finished();
        let sweep = Sweep::new(self, &self.active_numbers(), budget)?;
        if self.settle_all(sweep.settled()) {
            return Ok(Some(Rung::Chain));
        }
        if highest < Rung::Count {
            return Ok(None);
        }
        let proved = self.proved_by_total(sweep, budget)?;
        Ok(self.settle_all(proved).then_some(Rung::Count))
    }

    /// Returns whether there was any cell to settle.
    fn settle_all(&mut self, proved: impl IntoIterator<Item = (usize, State)>) -> bool {
        let unknown = self.unknown;
        for (cell, state) in proved {
            self.settle(cell, state);
        }
        self.unknown < unknown
    }

    /// Nothing is settled on the way, so that no pair builds on another of the same round.
    fn proved_by_pairs(
        &mut self,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<(usize, State)>, SolveError> {
        let mut proved = Vec::new();
        while let Some(number) = self.pending_pairs.pop() {
            self.cells[number].is_pending_pair = false;
            if !self.cells[number].is_active() {
                continue;
            }
            budget.spend(Budget::PER_NUMBER)?;
            for pair in self.pairs_at(number) {
                for state in [State::Mine, State::Safe] {
                    proved.extend(pair.cells(self, state).map(|cell| (cell, state)));
                }
            }
        }
        Ok(proved)
    }

    fn proved_by_total(
        &self,
        sweep: Sweep,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<(usize, State)>, SolveError> {
        let mut proved = Vec::new();
        let interior = self.interior(&sweep);
        if interior.allows_every_count(sweep.end()) {
            return Ok(proved);
        }
        let chances = Odds::new(sweep, interior, budget)?.by_cell(self);
        for cell in self.unknown_cells() {
            if chances[cell] == 0.0 {
                proved.push((cell, State::Safe));
            } else if chances[cell] == 1.0 {
                proved.push((cell, State::Mine));
            }
        }
        Ok(proved)
    }

    /// The cells that are proved safe and wait to be opened.
    pub(crate) fn waiting_safe(&self) -> &[usize] {
        &self.safe
    }
}
