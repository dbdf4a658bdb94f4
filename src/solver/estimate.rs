//! Odds for a position that is too large or too tangled to count.
//!
//! Its numbers are swept a piece at a time, with a density in place of the mine total. Leaving
//! numbers out can only hide a certainty, never make one up, so what is called safe still is.

use super::count::{Odds, uncertain};
use super::frontier::Frontier;
use super::interior::Interior;
use super::sweep::{SolveError, Sweep};
use super::{Budget, Knowledge};

/// What one piece may cost, for each of its numbers.
const UNITS_PER_NUMBER: u64 = 30_000;
/// No estimate is nearer than this to a certainty.
const RAREST: f64 = 1e-6;
/// The side of the squares that a costly piece is first cut into.
const FIRST_CUT: u16 = 32;

/// The chance at each index, as [`Odds::by_cell`] gives it.
pub(super) fn chances(known: &Knowledge, budget: Budget<'_>) -> Result<Vec<f64>, SolveError> {
    let density =
        (known.mines_left as f64 / known.unknown.max(1) as f64).clamp(RAREST, 1.0 - RAREST);
    let mut chances = known.chances(density);
    // For each cell, how many pieces have given it a chance.
    let mut estimates = vec![0_u8; chances.len()];
    let frontier = Frontier::new(known, &known.active_numbers());
    let (clues, parts) = frontier.parts();
    let numbers_of = |part: &[usize]| part.iter().map(|&clue| frontier.clues[clue].cell).collect();
    let mut pieces: Vec<(Vec<usize>, u16)> =
        parts.into_iter().map(|part| (numbers_of(&clues[part]), FIRST_CUT)).collect();

    while let Some((mut numbers, cut)) = pieces.pop() {
        let mut budget =
            budget.renewed((numbers.len() as u64 * UNITS_PER_NUMBER).min(Budget::POSITION / 8));
        budget.spend(0)?;
        let odds = Sweep::new(known, &numbers, &mut budget)
            .and_then(|sweep| Odds::new(sweep, Interior::Density(density), &mut budget));
        match odds {
            Ok(odds) => {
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
            Err(halt) => return Err(halt),
        }
    }
    // The cells that no number touches hold whatever mines the frontier does not.
    let (interior, on_frontier): (Vec<usize>, Vec<usize>) =
        known.unknown_cells().partition(|&cell| estimates[cell] == 0);
    let left =
        known.mines_left as f64 - on_frontier.into_iter().map(|cell| chances[cell]).sum::<f64>();
    if known.has_total {
        for &cell in &interior {
            chances[cell] = (left / interior.len() as f64).clamp(RAREST, 1.0 - RAREST);
        }
    }
    Ok(chances)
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
