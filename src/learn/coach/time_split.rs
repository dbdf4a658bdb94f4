//! Where the time went: moving, or thinking of each kind.

use std::collections::BTreeMap;

use super::timing::{Act, TimedMove, UsualWait};
use super::topic::Topic;

/// Some moves, and the time that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TimeSpent {
    pub(crate) moves: usize,
    pub(crate) ms: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TimeSplit {
    pub(crate) total_ms: f64,
    /// The part of all the waits that their distance explains. The other parts are what is left.
    pub(crate) moving_ms: f64,
    /// A pattern's time is also in that of its rung.
    pub(crate) thinking: BTreeMap<Topic, TimeSpent>,
    pub(crate) guessing_ms: f64,
    pub(crate) other_marks_ms: f64,
}

impl TimeSplit {
    pub(super) fn of<'a>(moves: impl Iterator<Item = &'a TimedMove>, usual: UsualWait) -> Self {
        let mut split = Self::default();
        for timed in moves {
            let wait_ms = timed.wait_ms as f64;
            let usually_ms = usual.moving_ms(timed.distance);
            let moving_ms = if timed.is_single() && !usual.is_pause(timed) {
                // An easy move that is slower or quicker than usual is so in all its parts.
                wait_ms * usually_ms / usual.at(timed.distance).max(1.0)
            } else {
                wait_ms.min(usually_ms)
            };
            let rest_ms = wait_ms - moving_ms;
            split.total_ms += wait_ms;
            split.moving_ms += moving_ms;
            match timed.topic() {
                Some(topic) => {
                    for topic in topic.with_rung() {
                        let spent = split.thinking.entry(topic).or_default();
                        spent.moves += 1;
                        spent.ms += rest_ms;
                    }
                }
                None if timed.act == Act::Guess => split.guessing_ms += rest_ms,
                None => split.other_marks_ms += rest_ms,
            }
        }
        split
    }

    /// `ms` as a share of all the time, from 0 to 1.
    pub(crate) fn share(&self, ms: f64) -> f64 {
        ms / self.total_ms.max(1.0)
    }
}
