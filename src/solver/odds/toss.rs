//! Sealed tosses: cells with two layouts that no number can ever tell apart.

use std::collections::BTreeMap;

use super::analysis::{Analysis, SAME_RISK};
use super::count::Odds;
use crate::core::Pos;
use crate::solver::budget::Budget;
use crate::solver::state::CellState;

/// Cells whose mines could trade places with no number changing, now or later.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toss {
    /// In reading order.
    pub(crate) cells: Vec<Pos>,
    /// The chance that the mines lie so. It is exactly 1 if they must: the toss is then *sealed*.
    pub(crate) chance: f64,
}

impl Toss {
    /// The sealed toss that the cell `at` is part of.
    pub(crate) fn sealed_at(odds: &Analysis, at: Pos, budget: &mut Budget<'_>) -> Option<Self> {
        let grid = &odds.known.grid;
        let cell = grid.contains(at).then(|| grid.index(at))?;
        if !may_be_in_toss(odds, cell) {
            return None;
        }
        let if_safe = chances_if(odds, cell, CellState::Safe, budget)?;
        let if_mine = chances_if(odds, cell, CellState::Mine, budget)?;
        // The cells that `cell` decides either way: 1 for those that go with it, and -1 against.
        let changes = grid.cells().map(|other| (other, if_mine[other] - if_safe[other]));
        let sides: BTreeMap<usize, f64> = changes.filter(|(_, side)| side.abs() == 1.0).collect();
        let could_tell = |witness: usize| {
            let touched = grid.neighbours(witness).into_iter().filter_map(|next| sides.get(&next));
            !sides.contains_key(&witness) && can_show(odds, witness) && touched.sum::<f64>() != 0.0
        };
        let is_sealed = sides.values().sum::<f64>() == 0.0
            && !sides.keys().flat_map(|&member| grid.neighbours(member)).any(could_tell);
        let cells = sides.into_keys().map(|member| grid.pos(member)).collect();
        is_sealed.then_some(Self { cells, chance: 1.0 })
    }

    /// Every sealed toss beside a number, as far as the budget goes.
    pub(crate) fn all_sealed(odds: &Analysis, budget: &mut Budget<'_>) -> Vec<Self> {
        let mut tosses: Vec<Self> = Vec::new();
        for number in odds.known.active_numbers() {
            for at in odds.known.unknown_around(number).map(|cell| odds.known.grid.pos(cell)) {
                if !tosses.iter().any(|toss| toss.cells.contains(&at)) {
                    tosses.extend(Self::sealed_at(odds, at, budget));
                }
            }
        }
        tosses
    }
}

/// A quick test: the cell's odds are even, and whatever could show a number beside it touches
/// another such cell.
fn may_be_in_toss(odds: &Analysis, cell: usize) -> bool {
    let is_even = |cell: usize| (odds.chances[cell] - 0.5).abs() < SAME_RISK;
    let around = |cell: usize| odds.known.grid.neighbours(cell).into_iter();
    let could_tell = |witness: usize| {
        can_show(odds, witness)
            && !is_even(witness)
            && !around(witness).any(|other| other != cell && is_even(other))
    };
    is_even(cell) && !around(cell).any(could_tell)
}

/// Whether a cell shows a number, or may come to.
fn can_show(odds: &Analysis, cell: usize) -> bool {
    odds.known.state(cell) != CellState::Ignored && odds.chances[cell] != 1.0
}

/// The chances if `cell` were in `state`. Where the odds are estimates, only those that single
/// numbers make certain mean anything.
fn chances_if(
    odds: &Analysis,
    cell: usize,
    state: CellState,
    budget: &mut Budget<'_>,
) -> Option<Vec<f64>> {
    budget.spend(odds.chances.len()).ok()?;
    let mut known = odds.known.clone();
    known.settle(cell, state);
    if odds.is_exact() {
        return Some(Odds::of(&mut known, budget).ok()?.by_cell(&known));
    }
    known.apply_singles().ok()?;
    Some(known.chances(0.5))
}
