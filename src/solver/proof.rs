//! The fewest numbers that we can find which prove a cell safe, or a mine.

use super::frontier::Frontier;
use super::sweep::Sweep;
use super::{Budget, Knowledge, State};

/// A search for one cell's proof.
pub(super) struct ProofSearch<'a> {
    pub(super) known: &'a Knowledge,
    pub(super) cell: usize,
    /// What is to be proved of it.
    pub(super) state: State,
    pub(super) with_total: bool,
}

impl ProofSearch<'_> {
    /// Numbers that prove the cell's state. None of them can be left out, budget allowing.
    pub(super) fn find(&self, budget: &mut Budget<'_>) -> Option<Vec<usize>> {
        budget.spend(self.known.numbers.len() * Budget::PER_NUMBER).ok()?;
        let mut numbers = self.candidates();
        // Most proofs lie near the cell, so try the nearest 4 numbers, then 8, and so on.
        let mut enough = numbers.len().min(4);
        while !self.holds(&numbers[..enough], budget) {
            if enough == numbers.len() {
                return None;
            }
            enough = numbers.len().min(enough * 2);
        }
        numbers.truncate(enough);
        for index in (0..numbers.len()).rev() {
            if budget.spend(0).is_err() {
                break;
            }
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
            // Without the total, only the numbers connected to the nearest one can bear on the cell.
            let (clues, parts) = Frontier::new(self.known, &numbers).parts();
            let mut first_part = clues[parts.first().cloned().unwrap_or_default()].to_vec();
            first_part.sort_unstable();
            numbers = first_part.into_iter().map(|clue| numbers[clue]).collect();
        }
        numbers
    }

    /// Whether `numbers` are enough to prove the cell's state.
    fn holds(&self, numbers: &[usize], budget: &mut Budget<'_>) -> bool {
        if self.with_total {
            let Ok(odds) = self.known.odds_from(numbers, budget) else { return false };
            let on_frontier = odds.frontier().find(|&(cell, _)| cell == self.cell);
            let chance = on_frontier.map_or(odds.interior, |(_, chance)| chance);
            return chance == if self.state == State::Mine { 1.0 } else { 0.0 };
        }
        Sweep::new(self.known, numbers, budget)
            .is_ok_and(|sweep| sweep.settled().any(|found| found == (self.cell, self.state)))
    }
}
