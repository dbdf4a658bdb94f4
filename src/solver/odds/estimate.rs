//! Odds for a position that is too large or too tangled to count.
//!
//! Its numbers are swept a piece at a time, with a density in place of the mine total. Leaving
//! numbers out can only hide a certainty, never make one up, so what is called safe still is.

use super::count::{Odds, uncertain};
use super::frontier::Frontier;
use super::interior::Interior;
use super::sweep::{MOST_NUMBERS, SolveError, Sweep};
use crate::solver::budget::Budget;
use crate::solver::state::Knowledge;

/// What one piece may cost, for each of its numbers.
const UNITS_PER_NUMBER: u64 = 30_000;
/// What it costs to choose the order of a piece's sweep, for each of its numbers.
const PLANNING_PER_NUMBER: usize = 100;
/// A piece may have to be cut and tried again, so one try gets only a part of its share.
const TRIES_PER_SHARE: u64 = 3;
/// No estimate is nearer than this to a certainty.
const RAREST: f64 = 1e-6;
/// The side of the squares that a costly piece is first cut into.
const FIRST_CUT: u16 = 32;

/// The chance at each index, as [`Odds::by_cell`] gives it. It fails only on a contradiction:
/// the numbers that the budget does not reach are left out.
pub(super) fn chances(known: &Knowledge, budget: &mut Budget<'_>) -> Result<Vec<f64>, SolveError> {
    let density =
        (known.mines_left as f64 / known.unknown.max(1) as f64).clamp(RAREST, 1.0 - RAREST);
    let mut chances = known.chances(density);
    // For each cell, how many pieces have given it a chance.
    let mut estimates = vec![0_u8; chances.len()];
    let mut numbers = known.active_numbers();
    numbers.truncate(MOST_NUMBERS);
    let mut numbers_left = numbers.len() as u64;
    let mut pieces = linked_parts(known, &numbers);
    // Pieces take what they need until only this is left. It is then shared out by their sizes.
    let reserve = budget.left() / 4 * 3;

    while let Some((mut numbers, cut)) = pieces.pop() {
        if budget.spend(numbers.len() * PLANNING_PER_NUMBER).is_err() {
            break;
        }
        let size = numbers.len() as u64;
        let share = budget.left() * size / numbers_left / TRIES_PER_SHARE;
        let on_offer = share.max(budget.left().saturating_sub(reserve));
        let limit = on_offer.min(size * UNITS_PER_NUMBER).min(Budget::COUNT / 8);
        let odds = budget.lend(limit, |budget| {
            Odds::new(Sweep::new(known, &numbers, budget)?, Interior::Density(density), budget)
        });
        match odds {
            Ok(odds) => {
                numbers_left -= size;
                for (cell, chance) in odds.frontier() {
                    estimates[cell] += 1;
                    chances[cell] = blend(chances[cell], chance, estimates[cell]);
                }
            }
            Err(SolveError::Exhausted) if cut > 0 => {
                let square = |&cell: &usize| {
                    let pos = known.grid.pos(cell);
                    (pos.row / cut, pos.col / cut)
                };
                numbers.sort_by_key(square);
                pieces.extend(
                    numbers
                        .chunk_by(|a, b| square(a) == square(b))
                        .map(|piece| (piece.to_vec(), cut / 2)),
                );
            }
            Err(SolveError::Exhausted) => numbers_left -= size,
            Err(halt) => return Err(halt),
        }
    }
    if known.has_total {
        // The cells that no number touches hold whatever mines the frontier does not.
        let interior = || known.unknown_cells().filter(|&cell| estimates[cell] == 0);
        let frontier = known.unknown_cells().filter(|&cell| estimates[cell] > 0);
        let left = known.mines_left as f64 - frontier.map(|cell| chances[cell]).sum::<f64>();
        let chance = (left / interior().count() as f64).clamp(RAREST, 1.0 - RAREST);
        for cell in interior() {
            chances[cell] = chance;
        }
    }
    Ok(chances)
}

/// `numbers` in pieces that share no cell, each with the size of its first cut.
fn linked_parts(known: &Knowledge, numbers: &[usize]) -> Vec<(Vec<usize>, u16)> {
    let (constraints, parts) = Frontier::new(known, numbers).parts();
    let numbers_of = |part: &[usize]| part.iter().map(|&constraint| numbers[constraint]).collect();
    parts.into_iter().map(|part| (numbers_of(&constraints[part]), FIRST_CUT)).collect()
}

/// The mean of a cell's estimates, given the mean `so_far` and the `nth` estimate. A certainty is a
/// proof, so it overrides the others.
fn blend(so_far: f64, estimate: f64, nth: u8) -> f64 {
    let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
    if is_certain(so_far) {
        so_far
    } else if is_certain(estimate) {
        estimate
    } else {
        uncertain(so_far + (estimate - so_far) / f64::from(nth))
    }
}
