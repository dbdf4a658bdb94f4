//! The counts taken from a game, that lists, records and the scores line need.

use super::Game;
use crate::core::Status;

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
        let bbbv = game.field().map_or(0, |field| field.layout().bbbv());
        let cleared = match game.field() {
            Some(field) if field.status() != Status::Won => field.bbbv_cleared(),
            _ => bbbv,
        };
        Self { time_ms: game.elapsed_ms(), bbbv, cleared, clicks: game.clicks() }
    }
}
