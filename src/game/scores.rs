//! The counts taken from a game, that lists, records and the scores line need.

use super::Game;
use crate::core::{Minefield, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    pub(crate) time_ms: u64,
    /// The board's 3BV: the fewest picks that clear it with no chord.
    pub(crate) bbbv: usize,
    /// The part of the 3BV that was cleared: all of it, in a win.
    pub(crate) cleared: usize,
    pub(crate) clicks: usize,
}

impl Scores {
    pub(super) fn seconds(self) -> f64 {
        self.time_ms as f64 / 1000.0
    }

    /// 3BV a second. A game that took no time has none.
    pub(crate) fn speed(self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.cleared as f64 * 1000.0 / self.time_ms as f64)
    }

    /// 3BV for every hundred clicks. Chords can lift it over 100.
    pub(crate) fn efficiency(self) -> f64 {
        self.cleared as f64 * 100.0 / self.clicks.max(1) as f64
    }

    /// The scores so far. This reads the whole board, so keep the result.
    pub(crate) fn of(game: &Game) -> Self {
        let time_ms = game.elapsed_ms();
        match game.field() {
            Some(field) => Self::after(game, game.moves().len(), field, time_ms),
            None => Self { time_ms, clicks: game.clicks(), ..Self::default() },
        }
    }

    /// The scores after `count` moves, which led to `field`. In a game that began at a position,
    /// what was open already is no part of the 3BV.
    pub(crate) fn after(game: &Game, count: usize, field: &Minefield, time_ms: u64) -> Self {
        let set_up = game.set_up_moves();
        let start = (set_up > 0).then(|| game.field_after(set_up)).flatten();
        let given = start.map_or(0, |start| start.bbbv_cleared());
        let bbbv = field.layout().bbbv();
        let cleared = if field.status() == Status::Won { bbbv } else { field.bbbv_cleared() };

        Self {
            time_ms,
            bbbv: bbbv - given,
            cleared: cleared.saturating_sub(given),
            clicks: game.clicks_after(count),
        }
    }
}
