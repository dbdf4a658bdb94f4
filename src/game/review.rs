//! A verdict on every move of a game.

use super::{Game, Verdict};
use crate::core::Pos;
use crate::solver::{Analysis, Guess, GuessReason, JobControl};

/// A long think is at least this long, and this many times the game's usual pause.
const LONG_THINK: (u64, u64) = (2500, 5);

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
    /// A remark for each move.
    pub(crate) fn review(&self, control: &JobControl) -> Vec<MoveReview> {
        let Some(mut field) = self.field_after(0) else { return Vec::new() };
        let mut last_ms = 0;
        // Idle clicks do not interrupt a think.
        let mut pause = |ms: u64| ms.saturating_sub(std::mem::replace(&mut last_ms, ms));
        let pauses: Vec<Option<u64>> =
            self.moves.iter().map(|played| played.changed.then(|| pause(played.ms))).collect();
        let mut sorted: Vec<u64> = pauses.iter().copied().flatten().collect();
        sorted.sort_unstable();
        let long = LONG_THINK.0.max(
            sorted.get(sorted.len() / 2).map_or(0, |usual| usual.saturating_mul(LONG_THINK.1)),
        );

        let mut remarks = Vec::with_capacity(self.moves.len());
        for (played, pause) in self.moves.iter().zip(pauses) {
            let is_judged = played.opened > 0 && !control.is_cancelled();
            let judge =
                || Verdict::with_odds(field.view(), played.step, self.promised_start(), control);
            let (verdict, odds) = is_judged.then(judge).flatten().unzip();
            let best = match (verdict, odds.flatten()) {
                (Some(Verdict::Forced { risk, .. }), Some(odds)) => {
                    better_guess(&odds, played.step.at, risk, control)
                }
                _ => None,
            };
            remarks.push(MoveReview { verdict, best, long_think: pause.filter(|&ms| ms >= long) });
            field = played.step.made_on(field);
        }
        remarks
    }
}

/// The solver's guess, unless it is the one made `at` this `risk`, or has nothing to show over it.
fn better_guess(odds: &Analysis, at: Pos, risk: f64, control: &JobControl) -> Option<Guess> {
    let best = odds.best_guess(control)?;
    (best.at != at && (best.reason != GuessReason::Safest || best.is_safer_than(risk)))
        .then_some(best)
}
