//! Lists the deductions that can be read in a position, each with its name.

use super::{Pattern, chains, two_numbers};
use crate::solver::cell_info::SingleRule;
use crate::solver::pairs::Pair;
use crate::solver::{Budget, Knowledge, Rung, State};

/// What it costs to try one number with all those near it.
const COST_OF_NUMBER: usize = 16 * Budget::PER_NUMBER;

/// What a few numbers prove, and the name of that proof.
#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub(super) pattern: Option<Pattern>,
    pub(super) numbers: Vec<usize>,
    pub(super) mines: Vec<usize>,
    pub(super) safe: Vec<usize>,
}

impl Deduction {
    pub(super) fn cells(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.safe).copied()
    }

    pub(super) fn settle_in(&self, known: &mut Knowledge) {
        for &mine in &self.mines {
            known.settle(mine, State::Mine);
        }
        for &safe in &self.safe {
            known.settle(safe, State::Safe);
        }
    }
}

impl Knowledge {
    /// Whether it is an active number that proves nothing alone.
    fn is_undecided(&self, number: usize) -> bool {
        let info = self.cells[number];
        info.is_active() && info.single_rule() == SingleRule::Undecided
    }

    /// The pairs in which `number` is the needier, and neither proves anything alone.
    pub(super) fn true_pairs(&self, number: usize) -> impl Iterator<Item = Pair> {
        self.pairs_at(number).filter(move |pair| {
            pair.needier == number && self.is_undecided(number) && self.is_undecided(pair.other)
        })
    }

    /// Every pair, or on the chain rung every named shape, as far as the budget goes.
    pub(super) fn deductions(&self, rung: Rung, budget: &mut Budget<'_>) -> Vec<Deduction> {
        let mut found = Vec::new();
        for &number in self.numbers.iter().filter(|&&number| self.is_undecided(number)) {
            if budget.spend(COST_OF_NUMBER).is_err() {
                break;
            }
            if rung == Rung::Chain {
                found.extend(chains::around(self, number, &self.undecided_near(number)));
                continue;
            }
            for pair in self.true_pairs(number) {
                found.push(Deduction {
                    pattern: two_numbers::name(self, pair),
                    numbers: two_numbers::numbers(self, pair),
                    mines: pair.cells(self, State::Mine).collect(),
                    safe: pair.cells(self, State::Safe).collect(),
                });
            }
        }
        found
    }

    /// The undecided numbers that are linked to `hub` by at most two shared cells in a row.
    fn undecided_near(&self, hub: usize) -> Vec<usize> {
        let mut numbers = vec![hub];
        for _ in 0..2 {
            let cells = numbers.iter().flat_map(|&number| self.unknown_around(number));
            let around = cells.flat_map(|cell| self.grid.neighbours(cell));
            numbers = around.filter(|&number| self.is_undecided(number)).collect();
            numbers.sort_unstable();
            numbers.dedup();
        }
        numbers
    }
}
