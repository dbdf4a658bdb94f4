//! The wait before a move, and what is usual for a move of that length.

use super::topic::Topic;
use crate::game::MoveReview;
use crate::game::history::stats::median;
use crate::solver::Rung;

/// A move at most this many cells from the last stays in the same place.
pub(super) const NEAR: u16 = 2;
/// Up to this distance each cell takes about as long as the last. Longer moves are quicker by the cell.
const SHORT: u16 = 4;
/// A distance needs this many moves to have a usual time of its own.
const FEWEST_MOVES: usize = 5;
/// A wait longer than this, and than so many usual clicks, is an interruption. It counts as that long.
const LONGEST_THINK_MS: f64 = 15_000.0;
const LONGEST_THINK_CLICKS: f64 = 20.0;

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Pick,
    Flag,
    Chord,
    Guess,
    /// A flag with no proof, a question mark, or taking a mark off.
    OtherMark,
}

/// A move of the player's own that changed the board while the clock ran.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TimedMove {
    pub(crate) index: usize,
    pub(crate) wait_ms: u64,
    /// How many cells it is from the move before.
    pub(crate) distance: u16,
    pub(crate) act: Act,
    /// The steps beyond single numbers that it took, and that no earlier move had taken.
    pub(crate) used: Vec<Topic>,
    /// The patterns that stood nearer to the move before, and were left.
    pub(crate) passed: Vec<Topic>,
}

impl TimedMove {
    /// What the player had to work out last. A move that only uses an earlier proof is a single.
    pub(super) fn topic(&self) -> Option<Topic> {
        let is_proved = !matches!(self.act, Act::Guess | Act::OtherMark);
        is_proved.then(|| self.used.last().copied().unwrap_or(Topic::Rung(Rung::Single)))
    }

    pub(super) fn is_single(&self) -> bool {
        self.topic() == Some(Topic::Rung(Rung::Single))
    }
}

/// The usual wait before a move with one number, by its distance: a line with one bend, through medians.
#[derive(Clone, Copy, Debug)]
pub(super) struct UsualWait {
    /// For the next cell.
    near_ms: f64,
    /// For each further cell up to [`SHORT`], and for each beyond.
    short_ms: f64,
    long_ms: f64,
}

impl UsualWait {
    pub(super) fn of<'a>(moves: impl Iterator<Item = &'a TimedMove> + Clone) -> Self {
        let singles = moves.clone().filter(|timed| timed.is_single());
        let singles = Vec::from_iter(singles.map(|timed| (timed.distance, timed.wait_ms)));
        let typical = |values: Vec<u64>| {
            median(values.iter().copied()).filter(|_| values.len() >= FEWEST_MOVES)
        };
        let next = singles.iter().filter(|single| single.0 == 1).map(|single| single.1);
        let any = || {
            median(singles.iter().map(|single| single.1))
                .or_else(|| median(moves.map(|timed| timed.wait_ms)))
        };
        let near_ms = typical(next.collect()).or_else(any).unwrap_or(0);
        let by_cell = |from: u16, from_ms: u64, to: u16| {
            let within = singles.iter().filter(|single| single.0 > from && single.0 <= to);
            let each = |&(distance, ms): &(u16, u64)| {
                ms.saturating_sub(from_ms) / u64::from(distance - from)
            };
            typical(within.map(each).collect())
        };
        let short_ms = by_cell(1, near_ms, SHORT).unwrap_or(0);
        let bend_ms = near_ms.saturating_add(short_ms.saturating_mul((SHORT - 1).into()));
        let long_ms = by_cell(SHORT, bend_ms, u16::MAX).unwrap_or(short_ms);
        Self { near_ms: near_ms as f64, short_ms: short_ms as f64, long_ms: long_ms as f64 }
    }

    pub(super) fn at(self, distance: u16) -> f64 {
        let short = f64::from(distance.clamp(1, SHORT) - 1);
        let long = f64::from(distance.saturating_sub(SHORT));
        self.near_ms + self.short_ms * short + self.long_ms * long
    }

    /// The part of the usual wait that a move of no distance would not take.
    pub(super) fn moving_ms(self, distance: u16) -> f64 {
        let still_ms = (self.near_ms - self.short_ms).max(0.0);
        if distance == 0 { 0.0 } else { self.at(distance) - still_ms }
    }

    pub(super) fn capped_ms(self, timed: &TimedMove) -> f64 {
        let longest_ms = LONGEST_THINK_MS.max(LONGEST_THINK_CLICKS * self.at(timed.distance));
        longest_ms.min(timed.wait_ms as f64)
    }

    /// How much longer than usual the wait was. It is negative for a quick move.
    pub(super) fn extra_ms(self, timed: &TimedMove) -> f64 {
        self.capped_ms(timed) - self.at(timed.distance)
    }

    pub(super) fn is_pause(self, timed: &TimedMove) -> bool {
        MoveReview::is_long_wait(timed.wait_ms, self.at(timed.distance) as u64)
    }
}
