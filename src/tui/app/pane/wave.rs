//! The motion after a win: the board's new tone spreads from the last move.

use crate::core::{Pos, Size};

/// Each tile changes once, so more frames would cost no more bytes, only wake-ups.
const FRAMES: u64 = 7;
const FRAME_MS: u64 = 60;
/// How many cells it travels at most. The rest of a larger board changes with the last frame.
const FARTHEST: u16 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wave {
    from: Pos,
    /// How many cells it travels in all.
    distance: u16,
    age_ms: u64,
}

impl Wave {
    pub(in crate::tui::app) fn new(from: Pos, size: Size) -> Self {
        let rows = from.row.max(size.rows() - from.row);
        let cols = from.col.max(size.cols() - from.col);
        Self { from, distance: rows.max(cols).min(FARTHEST), age_ms: 0 }
    }

    /// The wave `passed_ms` later, unless it has ended by then.
    pub(in crate::tui::app) fn after(self, passed_ms: u64) -> Option<Self> {
        let age_ms = self.age_ms.saturating_add(passed_ms);
        (age_ms < FRAMES * FRAME_MS).then_some(Self { age_ms, ..self })
    }

    /// How many milliseconds until its next frame.
    pub(in crate::tui::app) fn next_tick(self) -> u64 {
        FRAME_MS - self.age_ms % FRAME_MS
    }

    pub(crate) fn has_reached(self, pos: Pos) -> bool {
        let radius = u64::from(self.distance) * (self.age_ms / FRAME_MS + 1) / FRAMES;
        let rows = u64::from(pos.row.abs_diff(self.from.row));
        let cols = u64::from(pos.col.abs_diff(self.from.col));
        rows.pow(2) + cols.pow(2) <= radius.pow(2)
    }
}
