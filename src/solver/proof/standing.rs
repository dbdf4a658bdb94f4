//! Every pattern that can be read in a position.

use std::collections::BTreeSet;

use super::patterns::{Pattern, two_numbers};
use super::premises::Premises;
use super::steps;
use crate::solver::budget::Budget;
use crate::solver::odds::{Analysis, Toss, deduce};
use crate::solver::state::{CellState, Rung};

/// How many of the cells that take a long chain or a count are tried for a name.
const CELLS_TRIED: usize = 16;

/// The patterns that can be read from the `premises` and the mines that single numbers give. If the
/// budget runs out, some are missing.
pub(crate) fn standing(
    mut premises: Premises<'_>,
    analysis: &Analysis,
    budget: &mut Budget<'_>,
) -> BTreeSet<Pattern> {
    let tosses = budget.lend(budget.left() / 2, |budget| Toss::all_sealed(analysis, budget));
    let mut found = BTreeSet::from_iter(tosses.iter().map(Pattern::of_toss));
    let known = &mut premises.known;
    for number in known.active_numbers() {
        if let Some(step) = steps::single(known, number).filter(|step| step.safe.is_empty()) {
            found.extend(step.pattern);
            step.settle_in(known);
        }
    }
    let numbers = known.active_numbers();
    found.extend(numbers.iter().filter_map(|&number| steps::single(known, number)?.pattern));
    for pair in steps::true_pairs(known, &numbers) {
        found.extend(two_numbers::name(known, pair));
        found.extend(two_numbers::line(known, pair).map(|(pattern, _)| pattern));
    }
    add_harder(&premises, analysis, &mut found, budget);
    found
}

/// Adds the chains and counts that prove a cell which nothing easier does.
fn add_harder(
    premises: &Premises<'_>,
    analysis: &Analysis,
    found: &mut BTreeSet<Pattern>,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let grid = &premises.known.grid;
    let is_certain =
        |&cell: &usize| analysis.chance(grid.pos(cell)).and_then(CellState::proved_by).is_some();
    let mut proved = premises.known.clone();
    deduce(&mut proved, Rung::Pair, budget, |_| false).ok()?;
    proved.unknown_cells().find(is_certain)?;
    let mut shapes = steps::of_shapes(&premises.known, budget);
    shapes.retain(|shape| {
        shape.proved().any(|(at, _)| proved.state(grid.index(at)) == CellState::Unknown)
    });
    for shape in shapes {
        found.extend(shape.pattern);
        shape.settle_in(&mut proved);
    }
    deduce(&mut proved, Rung::Pair, budget, |_| false).ok()?;
    let harder: Vec<usize> = proved.unknown_cells().filter(is_certain).collect();
    deduce(&mut proved, Rung::Chain, budget, |_| false).ok()?;
    let (counted, chained): (Vec<usize>, Vec<usize>) =
        harder.into_iter().partition(|&cell| proved.state(cell) == CellState::Unknown);
    for &cell in counted.iter().take(CELLS_TRIED).chain(chained.iter().take(CELLS_TRIED)) {
        found.extend(
            premises.prove(grid.pos(cell), budget).and_then(|proof| proof.key_step().pattern),
        );
    }
    Some(())
}
