//! Every pattern that can be read in a position.

use std::collections::BTreeSet;

use super::{Pattern, cell, counting, two_numbers};
use crate::core::{Cell, View};
use crate::solver::cell_info::SingleRule;
use crate::solver::{Analysis, Budget, Grid, Knowledge, Rung, State};

/// How many cells of a chain, or of a count, are tried for a name.
const CELLS_TRIED: usize = 16;

/// The patterns on `grid` that can be read from the numbers, the right flags, and the mines that
/// single numbers give. If the budget runs out, some are missing.
pub(in crate::solver) fn standing(
    view: &View,
    grid: Grid,
    analysis: &Analysis,
    budget: &mut Budget<'_>,
) -> BTreeSet<Pattern> {
    let mut known = Knowledge::read(view, grid);
    let mut certain = Vec::new();
    for cell in known.unknown_cells() {
        match analysis.chance(known.grid.pos(cell)) {
            Some(0.0) => certain.push((cell, State::Safe)),
            Some(1.0) => certain.push((cell, State::Mine)),
            _ => {}
        }
    }
    for &(cell, state) in &certain {
        if state == State::Mine && view.cell(known.grid.pos(cell)) == Cell::FLAG {
            known.settle(cell, state);
        }
    }
    let tosses = budget.lend(budget.left() / 2, |budget| analysis.sealed_tosses(budget));
    let mut found = BTreeSet::from_iter(tosses.iter().map(Pattern::of_toss));
    add_singles(&mut known, &mut found);
    for number in known.active_numbers() {
        for pair in known.true_pairs(number) {
            found.extend(two_numbers::name(&known, pair));
            found.extend(two_numbers::name_alone(&known, pair));
        }
    }
    add_harder(&known, certain, &mut found, budget);
    found
}

/// Settles the mines that single numbers give, and no safe cell.
fn add_singles(known: &mut Knowledge, found: &mut BTreeSet<Pattern>) {
    for number in known.active_numbers() {
        let info = known.cells[number];
        if info.is_active() && info.single_rule() == SingleRule::AllMines {
            found.insert(Pattern::B1);
            for mine in known.unknown_around(number) {
                known.settle(mine, State::Mine);
            }
        }
    }
    if known.active_numbers().iter().any(|&number| known.cells[number].need == 0) {
        found.insert(Pattern::B2);
    }
}

/// Adds the chains and counts that prove a `certain` cell which nothing easier does.
fn add_harder(
    known: &Knowledge,
    mut certain: Vec<(usize, State)>,
    found: &mut BTreeSet<Pattern>,
    budget: &mut Budget<'_>,
) -> Option<()> {
    let mut proved = known.clone();
    let mut prove_up_to = |rung, proved: &mut Knowledge, budget: &mut Budget<'_>| {
        proved.deduce(rung, budget, |_| false).ok()?;
        certain.retain(|&(cell, _)| proved.state(cell) == State::Unknown);
        // With nothing left to explain, the search is over.
        Some(certain.clone()).filter(|left| !left.is_empty())
    };
    prove_up_to(Rung::Pair, &mut proved, budget)?;
    let mut shapes = known.deductions(Rung::Chain, budget);
    shapes.retain(|shape| shape.cells().any(|cell| proved.state(cell) == State::Unknown));
    for shape in shapes {
        found.extend(shape.pattern);
        shape.settle_in(&mut proved);
    }
    let mut chained = prove_up_to(Rung::Pair, &mut proved, budget)?;
    let counted = prove_up_to(Rung::Chain, &mut proved, budget).unwrap_or_default();
    if proved.has_total {
        for &(cell, state) in counted.iter().take(CELLS_TRIED) {
            found.extend(counting::name(&proved, cell, state, budget));
        }
    }
    chained.retain(|&(cell, _)| proved.state(cell) != State::Unknown);
    let mut tried = chained.into_iter().take(CELLS_TRIED);
    found.extend(tried.find_map(|(cell, state)| cell::long_chain(known, cell, state, budget)));
    Some(())
}
