//! The name of the proof of one cell.

use super::deductions::Deduction;
use super::{LONG_CHAIN, Pattern, counting};
use crate::solver::proof::ProofSearch;
use crate::solver::{Budget, Knowledge, Rung, State};

impl Pattern {
    /// The name of the proof that `cell` is in `state`, which takes `rung`. `known` holds all that
    /// the lower rungs prove. Where one deduction leads to another, the last on `rung` is named.
    pub(in crate::solver) fn of_cell(
        known: &Knowledge,
        cell: usize,
        state: State,
        rung: Rung,
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        match rung {
            Rung::Single if state == State::Mine => Some(Self::B1),
            Rung::Single => Some(Self::B2),
            Rung::Pair => last_pair(&mut known.clone(), cell, budget)?.pattern,
            Rung::Chain => {
                let shapes = nearest_first(known, cell, rung, budget);
                match leading_to(known, cell, &shapes, Rung::Pair, budget) {
                    Some(shape) => shape.pattern,
                    None => long_chain(known, cell, state, budget),
                }
            }
            Rung::Count => counting::name(known, cell, state, budget),
        }
    }
}

/// A dependency chain, if the proof that we can find of `cell` is that long.
pub(super) fn long_chain(
    known: &Knowledge,
    cell: usize,
    state: State,
    budget: &mut Budget<'_>,
) -> Option<Pattern> {
    let numbers = ProofSearch { known, cell, state, with_total: false }.find(budget)?;
    // A search that was cut short may have kept numbers that the proof does not need.
    budget.spend(0).ok()?;
    (numbers.len() >= LONG_CHAIN).then_some(Pattern::DependencyChain)
}

/// Applies the pairs nearest to `cell` until one leads to it, and returns that one.
pub(super) fn last_pair(
    known: &mut Knowledge,
    cell: usize,
    budget: &mut Budget<'_>,
) -> Option<Deduction> {
    loop {
        let pairs = nearest_first(known, cell, Rung::Pair, budget);
        if let Some(pair) = leading_to(known, cell, &pairs, Rung::Single, budget) {
            return Some(pair.clone());
        }
        pairs.first()?.settle_in(known);
        known.apply_singles().ok()?;
    }
}

/// The deductions on `rung`, by how near to `cell` they prove something, and then the easiest first.
pub(super) fn nearest_first(
    known: &Knowledge,
    cell: usize,
    rung: Rung,
    budget: &mut Budget<'_>,
) -> Vec<Deduction> {
    let at = known.grid.pos(cell);
    let mut found = known.deductions(rung, budget);
    found.sort_by_cached_key(|deduction| {
        let distance = deduction.cells().map(|proved| known.grid.pos(proved).distance(at)).min();
        (distance, deduction.pattern.is_none(), deduction.pattern)
    });
    found
}

/// The first of `deductions` that settles `cell`, with the help of the rungs up to `lower`.
pub(super) fn leading_to<'a>(
    known: &Knowledge,
    cell: usize,
    deductions: &'a [Deduction],
    lower: Rung,
    budget: &mut Budget<'_>,
) -> Option<&'a Deduction> {
    for deduction in deductions {
        budget.spend(known.cells.len()).ok()?;
        let mut after = known.clone();
        deduction.settle_in(&mut after);
        let is_settled = |known: &Knowledge| known.state(cell) != State::Unknown;
        if after.deduce(lower, budget, is_settled).ok()?.is_some() {
            return Some(deduction);
        }
    }
    None
}
