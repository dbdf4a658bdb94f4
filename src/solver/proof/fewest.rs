//! The fewest numbers that we can find which prove a cell safe, or a mine.

use crate::solver::budget::Budget;
use crate::solver::odds::{Frontier, Odds, Sweep};
use crate::solver::state::{CellState, Knowledge};

/// Numbers that prove the state of `cell`, and that state. None of them can be left out, budget
/// allowing.
pub(super) fn numbers_proving(
    known: &Knowledge,
    cell: usize,
    with_total: bool,
    budget: &mut Budget<'_>,
) -> Option<(Vec<usize>, CellState)> {
    let state_by = |numbers: &[usize], budget: &mut Budget<'_>| {
        if with_total {
            let odds = Odds::from_numbers(known, numbers, budget).ok()?;
            let on_frontier = odds.frontier().find(|found| found.0 == cell);
            return CellState::proved_by(on_frontier.map_or(odds.interior, |(_, chance)| chance));
        }
        let sweep = Sweep::new(known, numbers, budget).ok()?;
        sweep.settled().find(|found| found.0 == cell).map(|(_, state)| state)
    };
    budget.spend(known.numbers.len() * Budget::PER_NUMBER).ok()?;
    let mut numbers = candidates(known, cell, with_total);
    // Most proofs lie near the cell, so try the nearest 4 numbers, then 8, and so on.
    let mut enough = numbers.len().min(4);
    let state = loop {
        match state_by(&numbers[..enough], budget) {
            Some(state) => break state,
            None if enough == numbers.len() => return None,
            None => enough = numbers.len().min(enough * 2),
        }
    };
    numbers.truncate(enough);
    for index in (0..numbers.len()).rev() {
        if budget.spend(0).is_err() {
            break;
        }
        let number = numbers.remove(index);
        if state_by(&numbers, budget).is_none() {
            numbers.insert(index, number);
        }
    }
    Some((numbers, state))
}

/// The numbers that can matter, nearest first.
fn candidates(known: &Knowledge, cell: usize, with_total: bool) -> Vec<usize> {
    let (grid, mut numbers) = (&known.grid, known.active_numbers());
    numbers.sort_by_key(|&number| grid.pos(number).distance(grid.pos(cell)));
    if with_total {
        return numbers;
    }
    // Without the total, only the numbers connected to the nearest one can bear on the cell.
    let (order, parts) = Frontier::new(known, &numbers).parts();
    let mut first_part = order[parts.first().cloned().unwrap_or_default()].to_vec();
    first_part.sort_unstable();
    first_part.into_iter().map(|place| numbers[place]).collect()
}
