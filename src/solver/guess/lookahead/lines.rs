//! Scores a guess by following its likely lines of play for some more moves.

use super::candidates;
use super::position::{CountedPosition, PickOutcome};
use super::prospects::{Prospects, Scorer};
use crate::solver::budget::{Budget, Exhausted};

/// A line is followed while its weight is at least this. The weight is the chance of the line, cut
/// further at each move so that a line of near certainties ends too.
const LEAST_WEIGHT: f64 = 0.03;
const WEIGHT_AFTER_SAFE_PICK: f64 = 0.7;
const WEIGHT_AFTER_GUESS: f64 = 0.5;
/// With more safe cells than this, play is taken to go on freely.
const MOST_SAFE_CELLS: usize = 3;
/// A line of at least this weight tries twice as many second guesses.
const HEAVY: f64 = 0.1;
const SECOND_GUESSES: usize = 2;
/// How much the chance of a blank counts, beside safety, in choosing which second guesses to try.
const BLANK_SHARE: f64 = 0.1;
/// The best of a few scores is too high on average, and the best guess may not be among them. So a
/// second guess has only this share of its position's score, and the prospects have the rest.
const SECOND_GUESS_SHARE: f64 = 0.55;

#[derive(Clone, Copy)]
struct LineOfPlay {
    weight: f64,
    /// A line has at most one guess after the first.
    may_guess: bool,
}

pub(super) struct Lines<'a, 'job> {
    pub(super) scorer: Scorer,
    pub(super) budget: &'a mut Budget<'job>,
}

impl Lines<'_, '_> {
    /// The mean score of guessing `cell`, where a mine scores 0.
    pub(super) fn score(&mut self, start: &CountedPosition, cell: usize) -> Result<f64, Exhausted> {
        self.after_pick(start, cell, LineOfPlay { weight: 1.0, may_guess: true })
    }

    fn after_pick(
        &mut self,
        before: &CountedPosition,
        cell: usize,
        line: LineOfPlay,
    ) -> Result<f64, Exhausted> {
        let (mut total, mut tried) = (0.0, 0.0);
        let mut outcomes = before.outcomes(cell);
        while let Some(PickOutcome { position, chance }) = outcomes.next(self.budget)? {
            total += chance
                * self.follow(&position, LineOfPlay { weight: line.weight * chance, ..line })?;
            tried += chance;
        }
        Ok(if tried > 0.0 { before.safety(cell) * total / tried } else { 0.0 })
    }

    fn follow(&mut self, position: &CountedPosition, line: LineOfPlay) -> Result<f64, Exhausted> {
        let prospects = Prospects::of(position);
        let score = self.scorer.score(&prospects);
        if line.weight < LEAST_WEIGHT || prospects.safe.len() > MOST_SAFE_CELLS {
            return Ok(score);
        }
        if let Some(&(cell, _)) = prospects.safe.iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
            let weight = line.weight * WEIGHT_AFTER_SAFE_PICK;
            return self.after_pick(position, cell, LineOfPlay { weight, ..line });
        }
        if line.may_guess
            && let Some(cell) = self.second_guess(position, line)?
        {
            let line = LineOfPlay { weight: line.weight * WEIGHT_AFTER_GUESS, may_guess: false };
            let guessed = self.after_pick(position, cell, line)?;
            return Ok(score + SECOND_GUESS_SHARE * (guessed - score));
        }
        Ok(score)
    }

    /// Of a few likely guesses, the one whose outcomes have the best prospects.
    fn second_guess(
        &mut self,
        position: &CountedPosition,
        line: LineOfPlay,
    ) -> Result<Option<usize>, Exhausted> {
        self.budget.spend(position.chances.len())?;
        let promise = |cell: usize| {
            let blank = position.blank_chance(cell).filter(|_| position.is_undecided(cell))?;
            Some((position.safety(cell) * (1.0 + BLANK_SHARE * blank), cell))
        };
        let mut cells: Vec<(f64, usize)> =
            candidates::cells(&position.known).into_iter().filter_map(promise).collect();
        cells.sort_by(|a, b| b.0.total_cmp(&a.0));
        cells.truncate(if line.weight >= HEAVY { 2 * SECOND_GUESSES } else { SECOND_GUESSES });
        let (mut best_score, mut best) = (0.0, None);
        for (_, cell) in cells {
            let score =
                self.after_pick(position, cell, LineOfPlay { weight: 0.0, may_guess: false })?;
            if score > best_score {
                (best_score, best) = (score, Some(cell));
            }
        }
        Ok(best)
    }
}
