//! What a replay file says of its game beyond the moves: the mode, and when it was played.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

/// EVF's number for a game dealt and played in the usual way.
pub(super) const MODE_STANDARD: u16 = 0;
pub(super) const MODE_KNOWN_BOARD: u16 = 1;
pub(super) const MODE_ASSISTED: u16 = 2;
pub(super) const MODE_DENSITY: u16 = 3;
pub(super) const MODE_FIRST_PICK_OPENS: u16 = 4;
pub(super) const MODE_NO_GUESS: u16 = 5;
/// In these the program, and not the board, decides how a guess turns out.
pub(super) const OTHER_GUESS_MODES: RangeInclusive<u16> = 6..=10;
/// As seconds this is after the year 5000, and as microseconds in the first days of 1970.
const MOST_SECONDS: i64 = 100_000_000_000;

/// It is kept so that an export says the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stated {
    /// As EVF numbers the modes.
    pub(super) mode: u16,
    /// In microseconds since 1970.
    pub(super) start_us: Option<i64>,
    pub(super) end_us: Option<i64>,
    /// Whether the start was given with no time zone. It stands as UTC until a zone is set.
    pub(super) lacks_zone: bool,
}

impl Stated {
    /// Takes the start from `text`, if that is a date.
    pub(super) fn read_start(&mut self, text: &str) {
        let text = text.trim();
        if let Some(start) = parse_moment(text) {
            self.start_us = Some(start);
        } else if let Some(start) = parse_local_time(text) {
            self.start_us = Some(start);
            self.lacks_zone = true;
        }
    }

    pub(super) fn set_zone(&mut self, zone: &TimeZone) {
        let in_zone = |start_us: i64| {
            let time = Offset::UTC.to_datetime(Timestamp::from_microsecond(start_us).ok()?);
            date(zone.to_timestamp(time).ok()?.as_microsecond())
        };
        if self.lacks_zone {
            self.start_us = self.start_us.and_then(in_zone);
            self.lacks_zone = false;
        }
    }

    /// When a game that took `elapsed_ms` ended, in milliseconds since 1970.
    pub(super) fn ended_at(self, elapsed_ms: u64) -> Option<i64> {
        match self.end_us {
            Some(end) => Some(end / 1000),
            None => Some((self.start_us? / 1000).saturating_add_unsigned(elapsed_ms)),
        }
    }
}

/// `microseconds`, if it is a date. Programs write 0 for none.
pub(super) fn date(microseconds: i64) -> Option<i64> {
    (microseconds > 0 && Timestamp::from_microsecond(microseconds).is_ok()).then_some(microseconds)
}

/// A date in microseconds, from a count of seconds or microseconds, or ISO 8601 with a zone.
fn parse_moment(text: &str) -> Option<i64> {
    if let Ok(count) = text.parse::<i64>() {
        return date(if count < MOST_SECONDS { count.checked_mul(1_000_000)? } else { count });
    }
    date(text.parse::<Timestamp>().ok()?.as_microsecond())
}

/// ISO 8601 with no zone, or Arbiter's `day.month.year.hour:minute:second`, as if it were UTC.
fn parse_local_time(text: &str) -> Option<i64> {
    // Arbiter adds a fraction after a third colon.
    let to_the_second = text.split(':').take(3).collect::<Vec<_>>().join(":");
    let time = DateTime::strptime("%d.%m.%Y.%H:%M:%S", to_the_second).or_else(|_| text.parse());
    date(Offset::UTC.to_timestamp(time.ok()?).ok()?.as_microsecond())
}
