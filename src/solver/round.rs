//! One round of logic, as a board's grade counts them: all that the lowest useful rung proves.

use super::ladder::{Attempt, climb};
use super::sweep::SolveError;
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
        let mut swept = None;
        climb(highest, |rung| {
            match rung {
                Rung::Single => self.apply_singles()?,
                Rung::Pair => {
                    let proved = self.proved_by_pairs(budget)?;
                    self.settle_all(proved);
                }
                Rung::Chain => {
                    self.forget_finished();
                    swept = Some(self.apply_chains(budget)?);
                }
                Rung::Count => {
                    if let Some((sweep, interior)) = swept.take() {
                        self.settle_all(self.proved_by_total(sweep, interior, budget)?);
                    }
                }
            }
            Ok(if self.unknown < unknown { Attempt::Answered } else { Attempt::Stuck })
        })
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

    /// The cells that are proved safe and wait to be opened.
    pub(crate) fn waiting_safe(&self) -> &[usize] {
        &self.safe
    }
}
