//! Which numbers of an impossible position are to blame.

use std::cmp::Reverse;

use super::sweep::{SolveError, Sweep};
use crate::core::{Pos, View};
use crate::solver::budget::Budget;
use crate::solver::state::{Grid, Knowledge, SingleRule};

/// How far from the contradiction its numbers are looked for. The nearest that holds them is taken.
const REACHES: [u16; 5] = [2, 4, 8, 16, 64];

/// Numbers that cannot all be true, though without any one of them the rest can, in reading order.
/// `at` is where the odds met the contradiction; it is all that is given if the budget runs out.
pub(crate) fn conflicting_numbers(view: &View, at: Pos, budget: &mut Budget<'_>) -> Vec<Pos> {
    let known = Knowledge::read(view, Grid::near(view.size(), at));
    let distance = |number: usize| known.grid.pos(number).distance(at);
    let is_wrong_alone =
        |&&number: &&usize| known.cells[number].single_rule() == SingleRule::Impossible;
    if let Some(&number) =
        known.numbers.iter().filter(is_wrong_alone).min_by_key(|&&number| distance(number))
    {
        return vec![known.grid.pos(number)];
    }
    let mut conflict = |numbers: &[usize]| {
        matches!(Sweep::new(&known, numbers, budget), Err(SolveError::Contradiction(_)))
    };
    let within = |reach: u16| {
        Vec::from_iter(
            known.active_numbers().into_iter().filter(|&number| distance(number) <= reach),
        )
    };
    let Some(mut numbers) = REACHES.into_iter().map(within).find(|numbers| conflict(numbers))
    else {
        return vec![at];
    };
    let mut farthest_first = numbers.clone();
    farthest_first.sort_by_key(|&number| Reverse(distance(number)));
    for number in farthest_first {
        let others = Vec::from_iter(numbers.iter().copied().filter(|&other| other != number));
        if conflict(&others) {
            numbers = others;
        }
    }
    known.grid.positions(numbers.into_iter())
}
