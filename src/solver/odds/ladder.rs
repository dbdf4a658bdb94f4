//! Climbs the ladder of logic to settle cells, with no record of why.

use super::count::Odds;
use super::interior::Interior;
use super::sweep::{SolveError, Sweep};
use crate::solver::budget::Budget;
use crate::solver::state::{Attempt, CellState, Knowledge, Rung, climb, pairs};

/// Deduces until some cell is proved safe and not yet opened. Returns the rung that it took.
pub(crate) fn find_safe(
    known: &mut Knowledge,
    highest: Rung,
    budget: &mut Budget<'_>,
) -> Result<Option<Rung>, SolveError> {
    deduce(known, highest, budget, |known| !known.safe.is_empty())
}

/// Settles cells until `is_answered`. Only the chain and count rungs spend from the budget.
pub(crate) fn deduce(
    known: &mut Knowledge,
    highest: Rung,
    budget: &mut Budget<'_>,
    is_answered: impl Fn(&Knowledge) -> bool,
) -> Result<Option<Rung>, SolveError> {
    // The count rung reuses the sweep that the chain rung has just made.
    let mut swept = None;
    climb(highest, |rung| {
        match rung {
            Rung::Single => known.apply_singles()?,
            Rung::Pair => {
                if pairs::apply_one(known) {
                    return Ok(Attempt::Progressed);
                }
            }
            Rung::Chain => swept = Some(apply_chains(known, budget)?),
            Rung::Count => {
                if let Some((sweep, interior)) = swept.take() {
                    let mut proved = proved_by_total(known, sweep, interior, budget)?;
                    proved.retain(|&(_, state)| state == CellState::Safe);
                    known.settle_all(proved);
                }
            }
        }
        Ok(if is_answered(known) { Attempt::Answered } else { Attempt::Stuck })
    })
}

/// One round of logic, as a board's grade counts them. It settles all that the lowest useful rung
/// proves, and returns that rung, if one up to `highest` proves anything. No safe cell may be
/// waiting to be opened.
pub(crate) fn settle_round(
    known: &mut Knowledge,
    highest: Rung,
    budget: &mut Budget<'_>,
) -> Result<Option<Rung>, SolveError> {
    let unknown = known.unknown;
    let mut swept = None;
    climb(highest, |rung| {
        match rung {
            Rung::Single => known.apply_singles()?,
            Rung::Pair => pairs::apply_all(known, budget)?,
            Rung::Chain => {
                known.forget_finished();
                swept = Some(apply_chains(known, budget)?);
            }
            Rung::Count => {
                if let Some((sweep, interior)) = swept.take() {
                    known.settle_all(proved_by_total(known, sweep, interior, budget)?);
                }
            }
        }
        Ok(if known.unknown < unknown { Attempt::Answered } else { Attempt::Stuck })
    })
}

/// Settles every cell that the numbers prove together. Returns the sweep that did it, and the
/// cells and mines that it started from.
fn apply_chains(
    known: &mut Knowledge,
    budget: &mut Budget<'_>,
) -> Result<(Sweep, Interior), SolveError> {
    let sweep = Sweep::new(known, &known.active_numbers(), budget)?;
    let interior = Interior::of(known, &sweep);
    known.settle_all(sweep.settled());
    Ok((sweep, interior))
}

/// The unknown cells that the mine total proves, together with the numbers of `sweep`.
fn proved_by_total(
    known: &Knowledge,
    sweep: Sweep,
    interior: Interior,
    budget: &mut Budget<'_>,
) -> Result<Vec<(usize, CellState)>, SolveError> {
    if !known.has_total || interior.allows_every_count(sweep.end()) {
        return Ok(Vec::new());
    }
    let chances = Odds::new(sweep, interior, budget)?.by_cell(known);
    let proved = |cell: usize| Some((cell, CellState::proved_by(chances[cell])?));
    Ok(known.unknown_cells().filter_map(proved).collect())
}
