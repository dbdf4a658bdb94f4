//! The fewest numbers that we can find which prove a cell safe.

use super::frontier::Frontier;
use super::sweep::Sweep;
use super::{Budget, Knowledge, State};

/// A search for one cell's proof.
pub(super) struct Proof<'a> {
    pub(super) known: &'a Knowledge,
    pub(super) cell: usize,
    pub(super) with_total: bool,
}

impl Proof<'_> {
    /// Numbers that prove the cell safe. None of them can be left out, budget allowing.
    pub(super) fn find(&self, budget: &mut Budget<'_>) -> Option<Vec<usize>> {
        let mut numbers = self.candidates();
        // Proofs are mostly near the cell, so ever wider circles are tried first.
        let sizes = std::iter::successors(Some(4), |size| Some(size * 2))
            .take_while(|&size| size < numbers.len());
        let enough =
            sizes.chain([numbers.len()]).find(|&size| self.holds(&numbers[..size], budget))?;
        numbers.truncate(enough);
        for index in (0..numbers.len()).rev() {
            let number = numbers.remove(index);
            if !self.holds(&numbers, budget) {
                numbers.insert(index, number);
            }
        }
        Some(numbers)
    }

    /// The numbers that can matter, nearest first.
    fn candidates(&self) -> Vec<usize> {
        let (grid, mut numbers) = (&self.known.grid, self.known.active_numbers());
        numbers.sort_by_key(|&number| grid.pos(number).distance(grid.pos(self.cell)));
        if !self.with_total {
            let (clues, parts) = Frontier::new(self.known, &numbers).parts();
            let mut first_part = clues[parts.first().cloned().unwrap_or_default()].to_vec();
            first_part.sort_unstable();
            numbers = first_part.into_iter().map(|clue| numbers[clue]).collect();
        }
        numbers
    }

    fn holds(&self, numbers: &[usize], budget: &mut Budget<'_>) -> bool {
        if self.with_total {
            let chance = |odds: super::count::Odds| {
                odds.frontier().find(|cell| cell.0 == self.cell).map_or(odds.inner, |cell| cell.1)
            };
            return self.known.odds_from(numbers, budget).map(chance) == Ok(0.0);
        }
        Sweep::new(self.known, numbers, budget)
            .is_ok_and(|sweep| sweep.settled().any(|found| found == (self.cell, State::Safe)))
    }
}
