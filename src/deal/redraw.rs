//! No-guess boards by drawing whole boards until logic clears one.
//! Every board that needs no guess is then equally likely.

use super::SeededRng;
use super::candidate::CandidateBoard;
use super::sampler::MineSampler;
use crate::solver::{self, Budget, Rung};

/// Draws until `candidate` holds a board that complete logic clears, and tells whether one came.
pub(super) fn redraw(
    candidate: &mut CandidateBoard,
    sampler: &mut MineSampler,
    rng: &mut SeededRng,
    draws: usize,
    mut budget: Budget<'_>,
) -> bool {
    for _ in 0..draws {
        if budget.spend(0).is_err() {
            break;
        }
        candidate.set_mines(sampler.draw(rng));
        if !candidate.has_toss() && logic_clears(candidate, &mut budget) {
            return true;
        }
    }
    false
}

fn logic_clears(candidate: &mut CandidateBoard, budget: &mut Budget<'_>) -> bool {
    candidate.compute_numbers();
    candidate.begin();
    while candidate.open_safe() > 0 {
        if candidate.is_cleared() {
            return true;
        }
        if solver::find_safe(&mut candidate.known, Rung::Count, budget).is_err() {
            return false;
        }
    }
    candidate.is_cleared()
}
