//! A verdict on every move of a game.

use super::{Game, Played, Verdict};
use crate::core::Pos;
use crate::solver::{Analysis, Guess, GuessReason, JobControl};

/// A long think lasts at least this long, and [`LONG_THINK_FACTOR`] times the game's median pause.
const LONG_THINK_MS: u64 = 2500;
const LONG_THINK_FACTOR: u64 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MoveReview {
    /// For a move that opened something.
    pub(crate) verdict: Option<Verdict>,
    /// For a forced guess, the solver's own choice, if that was better.
    pub(crate) best: Option<Guess>,
    /// The milliseconds before it, if that was a long think.
    pub(crate) long_think: Option<u64>,
}

impl MoveReview {
    pub(crate) fn is_mistake(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_mistake)
    }

    /// Whether it shows on the timeline.
    pub(crate) fn is_notable(&self) -> bool {
        self.long_think.is_some()
            || self
                .verdict
                .is_some_and(|verdict| !matches!(verdict, Verdict::First | Verdict::Safe))
    }
}

impl Game {
    /// A review of each move. Once `control` is cancelled, the remaining moves get no verdict.
    pub(crate) fn review(&self, control: &JobControl) -> Vec<MoveReview> {
        let Some(mut field) = self.field_after(0) else { return Vec::new() };
        let mut reviews = Vec::with_capacity(self.moves.len());
        for (played, long_think) in self.moves.iter().zip(long_thinks(&self.moves)) {
            let mut review = MoveReview { long_think, ..MoveReview::default() };
            if played.opened > 0
                && !control.is_cancelled()
                && let Some((verdict, odds)) =
                    Verdict::with_odds(field.view(), played.step, self.promised_start(), control)
            {
                review.verdict = Some(verdict);
                if let (Verdict::Forced { risk, .. }, Some(odds)) = (verdict, odds) {
                    review.best = better_guess(&odds, played.step.at, risk, control);
                }
            }
            reviews.push(review);
            field = played.step.made_on(field);
        }
        reviews
    }
}

/// For each move, the milliseconds before it, if that was a long think.
fn long_thinks(moves: &[Played]) -> Vec<Option<u64>> {
    let mut pauses = Vec::with_capacity(moves.len());
    let mut last_ms = 0;
    for played in moves {
        if played.changed {
            pauses.push(Some(played.ms.saturating_sub(last_ms)));
            last_ms = played.ms;
        } else {
            // A click that changes nothing does not interrupt a think.
            pauses.push(None);
        }
    }
    let mut sorted: Vec<u64> = pauses.iter().copied().flatten().collect();
    sorted.sort_unstable();
    let median = sorted.get(sorted.len() / 2).copied().unwrap_or(0);
    let threshold = LONG_THINK_MS.max(median.saturating_mul(LONG_THINK_FACTOR));
    pauses.into_iter().map(|pause| pause.filter(|&ms| ms >= threshold)).collect()
}

/// The solver's guess, if it is better than the one that the player made `at` this `risk`.
fn better_guess(odds: &Analysis, at: Pos, risk: f64, control: &JobControl) -> Option<Guess> {
    let best = odds.best_guess(control)?;
    let is_better = best.reason != GuessReason::Safest || best.is_safer_than(risk);
    (best.at != at && is_better).then_some(best)
}
