//! Sealed tosses: cells with two layouts that no number can ever tell apart.

use std::collections::BTreeMap;

use super::{Analysis, Budget, SAME_RISK, State};
use crate::core::Pos;

/// Cells whose mines could trade places with no number changing, now or later.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toss {
    /// In reading order.
    pub(crate) cells: Vec<Pos>,
    /// The chance that the mines lie so. It is exactly 1 if they must: the toss is then *sealed*.
    pub(crate) chance: f64,
}

impl Analysis {
    /// The sealed toss that the cell `at` is part of.
    pub(crate) fn sealed_toss(&self, at: Pos, budget: &mut Budget<'_>) -> Option<Toss> {
        let grid = &self.known.grid;
        let cell = grid.contains(at).then(|| grid.index(at))?;
        if !self.may_be_in_toss(cell) {
            return None;
        }
        let if_safe = self.chances_if(cell, State::Safe, budget)?;
        let if_mine = self.chances_if(cell, State::Mine, budget)?;
        // The cells that `cell` decides either way: 1 for those that go with it, and -1 against.
        let changes = grid.cells().map(|other| (other, if_mine[other] - if_safe[other]));
        let sides: BTreeMap<usize, f64> = changes.filter(|(_, side)| side.abs() == 1.0).collect();
        let could_tell = |witness: usize| {
            let touched = grid.neighbours(witness).into_iter().filter_map(|next| sides.get(&next));
            !sides.contains_key(&witness) && self.can_show(witness) && touched.sum::<f64>() != 0.0
        };
        let is_sealed = sides.values().sum::<f64>() == 0.0
            && !sides.keys().flat_map(|&member| grid.neighbours(member)).any(could_tell);
        let cells = sides.into_keys().map(|member| grid.pos(member)).collect();
        is_sealed.then_some(Toss { cells, chance: 1.0 })
    }

    /// Every sealed toss beside a number, as far as the budget goes.
    pub(crate) fn sealed_tosses(&self, budget: &mut Budget<'_>) -> Vec<Toss> {
        let mut tosses: Vec<Toss> = Vec::new();
        for number in self.known.active_numbers() {
            for at in self.known.unknown_around(number).map(|cell| self.known.grid.pos(cell)) {
                if !tosses.iter().any(|toss| toss.cells.contains(&at)) {
                    tosses.extend(self.sealed_toss(at, budget));
                }
            }
        }
        tosses
    }

    /// A quick test: the cell's odds are even, and whatever could show a number beside it touches
    /// another such cell.
    fn may_be_in_toss(&self, cell: usize) -> bool {
        let is_even = |cell: usize| (self.chances[cell] - 0.5).abs() < SAME_RISK;
        let around = |cell: usize| self.known.grid.neighbours(cell).into_iter();
        let could_tell = |witness: usize| {
            self.can_show(witness)
                && !is_even(witness)
                && !around(witness).any(|other| other != cell && is_even(other))
        };
        is_even(cell) && !around(cell).any(could_tell)
    }

    /// Whether a cell shows a number, or may come to.
    fn can_show(&self, cell: usize) -> bool {
        self.known.state(cell) != State::Ignored && self.chances[cell] != 1.0
    }

    /// The chances if `cell` were in `state`. Where the odds are estimates, only those that single
    /// numbers make certain mean anything.
    fn chances_if(&self, cell: usize, state: State, budget: &mut Budget<'_>) -> Option<Vec<f64>> {
        budget.spend(self.chances.len()).ok()?;
        let mut known = self.known.clone();
        known.settle(cell, state);
        if self.is_exact() {
            return Some(known.odds(budget).ok()?.by_cell(&known));
        }
        known.apply_singles().ok()?;
        Some(known.chances(0.5))
    }
}
