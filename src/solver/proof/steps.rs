//! The steps that can be taken in a position, each with its name.

use super::fewest;
use super::patterns::shapes::Shape;
use super::patterns::{Pattern, counting, shapes, two_numbers};
use super::step::ProofStep;
use crate::core::Pos;
use crate::solver::budget::Budget;
use crate::solver::state::{CellState, Knowledge, Pair, Rung, SingleRule};

/// What it costs to try one number with all those near it.
const COST_OF_NUMBER: usize = 16 * Budget::PER_NUMBER;
/// A proof of this many numbers or more is a dependency chain.
const LONG_CHAIN: usize = 5;

/// What `number` proves alone.
pub(super) fn single(known: &Knowledge, number: usize) -> Option<ProofStep> {
    let info = Some(known.cells[number]).filter(|info| info.is_active())?;
    let (pattern, state) = match info.single_rule() {
        SingleRule::AllSafe => (Pattern::B2, CellState::Safe),
        SingleRule::AllMines => (Pattern::B1, CellState::Mine),
        SingleRule::Undecided | SingleRule::Impossible => return None,
    };
    let cells = known.unknown_around(number).map(|cell| known.grid.pos(cell));
    let mut step =
        ProofStep::new(known, Rung::Single, Some(pattern), &[number]).proving(state, cells);
    if pattern == Pattern::B2 {
        // A full number clears all its other cells, whatever is known of them.
        step.known_safe.clear();
    }
    Some(step)
}

/// The pairs that one of `numbers`, which are in order, makes with any other. Neither of the two
/// proves anything alone.
pub(super) fn true_pairs(known: &Knowledge, numbers: &[usize]) -> Vec<Pair> {
    let mut found = Vec::new();
    for &number in numbers.iter().filter(|&&number| known.is_undecided(number)) {
        found.extend(Pair::all_at(known, number).filter(|pair| {
            let partner = if pair.needier == number { pair.other } else { pair.needier };
            let is_listed_before = partner < number && numbers.binary_search(&partner).is_ok();
            known.is_undecided(partner) && !is_listed_before
        }));
    }
    found
}

/// The steps of those pairs. A half of a 1-2-1 or a 1-2-2-1 gives the whole line.
pub(crate) fn of_pairs(known: &Knowledge, numbers: &[usize]) -> Vec<ProofStep> {
    let step_of = |pair: Pair| {
        let mut numbers = vec![pair.needier, pair.other];
        let (pattern, other_half) = match two_numbers::line(known, pair) {
            Some((pattern, half)) => (Some(pattern), Some(half)),
            None => (two_numbers::name(known, pair), None),
        };
        let others = other_half.iter().flat_map(|half| [half.needier, half.other]);
        numbers.extend(others.filter(|&number| number != pair.needier));
        let mut step = ProofStep::new(known, Rung::Pair, pattern, &numbers);
        for half in [pair].into_iter().chain(other_half) {
            for state in [CellState::Mine, CellState::Safe] {
                step =
                    step.proving(state, half.cells(known, state).map(|cell| known.grid.pos(cell)));
            }
        }
        step
    };
    true_pairs(known, numbers).into_iter().map(step_of).collect()
}

/// The named shapes of three or four numbers, as far as the budget goes.
pub(crate) fn of_shapes(known: &Knowledge, budget: &mut Budget<'_>) -> Vec<ProofStep> {
    let hubs = known.numbers.iter().filter(|&&number| known.is_undecided(number));
    let paid_for = hubs.take_while(|_| budget.spend(COST_OF_NUMBER).is_ok());
    let step_of = |shape: Shape| {
        let positions = |cells: Vec<usize>| cells.into_iter().map(|cell| known.grid.pos(cell));
        ProofStep::new(known, Rung::Chain, Some(shape.pattern), &shape.numbers)
            .proving(CellState::Mine, positions(shape.mines))
            .proving(CellState::Safe, positions(shape.safe))
    };
    paid_for.flat_map(|&hub| shapes::around(known, hub)).map(step_of).collect()
}

/// A step on the chain or the count `rung` that proves `cell`, with as few numbers as can be found.
pub(super) fn of_many_numbers(
    known: &Knowledge,
    rung: Rung,
    cell: Pos,
    budget: &mut Budget<'_>,
) -> Option<ProofStep> {
    let (index, with_total) = (known.grid.index(cell), rung == Rung::Count);
    let (mut numbers, state) = fewest::numbers_proving(known, index, with_total, budget)?;
    let mut pattern = (numbers.len() >= LONG_CHAIN).then_some(Pattern::DependencyChain);
    if with_total {
        pattern = Some(Pattern::Combinations);
        if let Some(separate) = counting::separate_numbers(known, index, state, budget) {
            (numbers, pattern) = (separate, Some(Pattern::MineCounting));
        }
    }
    // A search that was cut short may have kept numbers that the proof does not need.
    let pattern = pattern.filter(|_| budget.spend(0).is_ok());
    Some(ProofStep::new(known, rung, pattern, &numbers).proving(state, [cell]))
}
