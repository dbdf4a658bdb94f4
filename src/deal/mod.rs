//! Dealing: a size, a seed and a first pick give a [`Layout`].

mod candidate;
mod daily;
#[cfg(test)]
mod graded_tests;
mod grading;
#[cfg(test)]
mod naive_grader;
mod redraw;
mod repair;
mod sampler;
mod search;
mod seeded_rng;
#[cfg(test)]
mod tests;

pub(crate) use daily::daily;
pub(crate) use grading::{Grade, MOST_GRADED_CELLS, grade};
pub(crate) use search::{graded, grades_that_work};
pub(crate) use seeded_rng::SeededRng;

use crate::core::{Layout, Pos, Spec};
use crate::solver::{Budget, JobControl};
use candidate::CandidateBoard;
use sampler::MineSampler;

/// Whole boards are drawn until they add up to this many cells, and then one is repaired instead.
/// That is 250 expert boards. At least one in nine needs no guess, so expert is almost never repaired.
const CELLS_TO_REDRAW: usize = 120_000;

/// What the first pick is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstPick {
    /// The cell and its neighbours are clear. On a board too full for that, the cell alone.
    #[default]
    Opening,
    /// The cell is clear.
    Safe,
    /// Nothing: the first pick may be a mine.
    Any,
}

/// Deals a board in which every layout that keeps the promise to `start` is equally likely.
///
/// The same arguments give the same board on every machine and in every release.
pub fn random(spec: Spec, seed: u64, start: Pos, first_pick: FirstPick) -> Layout {
    Layout::from_mines(
        spec,
        MineSampler::new(spec, start, first_pick).draw(&mut SeededRng::new(seed)),
    )
}

/// No board that needs no guess was found within the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no board that needs no guess was found; try fewer mines")]
#[non_exhaustive]
pub struct NotFound;

/// Deals a board that logic alone clears from `start`, which gets an opening.
///
/// Where such boards are common, as on the standard three, each is equally likely. Elsewhere a
/// random board is repaired. The same arguments give the same board on every machine, and in every
/// release with the same [`NO_GUESS_VERSION`].
///
/// # Errors
/// When the board is too full for one to be found, or `start` is not on it.
pub fn no_guess(spec: Spec, seed: u64, start: Pos) -> Result<Layout, NotFound> {
    no_guess_with_control(spec, seed, start, &JobControl::default())
}

/// Goes up whenever a seed may give [`no_guess`] another board.
pub const NO_GUESS_VERSION: u32 = 1;

/// Like [`no_guess`], but it reports its progress to `control`, and can be cancelled.
pub(crate) fn no_guess_with_control(
    spec: Spec,
    seed: u64,
    start: Pos,
    control: &JobControl,
) -> Result<Layout, NotFound> {
    if !spec.size().contains(start) {
        return Err(NotFound);
    }
    let mut rng = SeededRng::new(seed);
    let mut candidate = CandidateBoard::new(spec, start);
    let mut sampler = MineSampler::new(spec, start, FirstPick::Opening);
    let draws = CELLS_TO_REDRAW / spec.size().cells();
    let budget = Budget::new(Budget::COUNT, control);
    if !redraw::redraw(&mut candidate, &mut sampler, &mut rng, draws, budget) {
        candidate.set_mines(sampler.draw(&mut rng));
        if !repair::repair(&mut candidate, spec, &mut rng, control) {
            return Err(NotFound);
        }
    }
    Ok(candidate.layout())
}
