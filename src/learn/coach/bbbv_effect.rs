//! Times with the luck of the board taken out: a board with more 3BV takes longer.

use crate::game::Scores;
use crate::game::history::stats::mean;

/// Time grows with 3BV, and at most in proportion to it.
const MOST_POWER: f64 = 1.0;

/// How a player's time grows with the 3BV of the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct BbbvEffect {
    /// Time goes as 3BV to this power.
    power: f64,
    typical_log_bbbv: f64,
}

fn logs(win: Scores) -> (f64, f64) {
    ((win.bbbv.max(1) as f64).ln(), (win.time_ms.max(1) as f64).ln())
}

impl BbbvEffect {
    /// Each of `wins` is set against the next, so that a change of skill is not taken for the effect.
    pub(super) fn of(wins: &[Scores]) -> Self {
        let logs = Vec::from_iter(wins.iter().copied().map(logs));
        let (mut products, mut squares) = (0.0, 0.0);
        for (one, next) in logs.iter().zip(logs.iter().skip(1)) {
            products += (next.0 - one.0) * (next.1 - one.1);
            squares += (next.0 - one.0).powi(2);
        }
        let power = if squares > 0.0 { (products / squares).clamp(0.0, MOST_POWER) } else { 0.0 };
        let typical = mean(&Vec::from_iter(logs.iter().map(|win| win.0)));
        Self { power, typical_log_bbbv: typical.unwrap_or(0.0) }
    }

    /// The logarithm of the milliseconds that `win` would have taken on a board of typical 3BV.
    pub(super) fn log_ms(self, win: Scores) -> f64 {
        let (log_bbbv, log_ms) = logs(win);
        log_ms - self.power * (log_bbbv - self.typical_log_bbbv)
    }
}
