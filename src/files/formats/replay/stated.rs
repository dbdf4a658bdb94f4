//! What a replay file says of its game beyond the moves: the mode, and when it was played.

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
pub(super) const MODE_STRICT_NO_GUESS: u16 = 6;
pub(super) const MODE_STRICT: u16 = 7;
pub(super) const MODE_FAIR: u16 = 8;
/// As seconds this is after the year 5000, and as milliseconds it is in 1973.
const MOST_SECONDS: i64 = 100_000_000_000;
const MOST_MILLISECONDS: i64 = 1000 * MOST_SECONDS;

/// It is kept so that an export says the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stated {
    /// As EVF numbers the modes.
    pub(super) mode: u16,
    /// In microseconds since 1970.
    pub(super) start_us: Option<i64>,
    pub(super) end_us: Option<i64>,
    /// Whether the dates were given with no time zone. They stand as UTC until a zone is set.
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

    /// Takes the end from a count of microseconds, once the start is known. Converters leave other
    /// things in its place, and then the game's length gives the end.
    pub(super) fn read_end(&mut self, microseconds: i64) {
        let is_usable = |&end: &i64| !self.lacks_zone && Some(end) >= self.start_us;
        self.end_us = date(microseconds).filter(is_usable);
    }

    pub(super) fn set_local_end(&mut self, time: DateTime) {
        self.end_us = as_if_utc(time);
        self.lacks_zone = true;
    }

    pub(super) fn set_zone(&mut self, zone: &TimeZone) {
        let in_zone = |us: i64| {
            let time = Offset::UTC.to_datetime(Timestamp::from_microsecond(us).ok()?);
            date(zone.to_timestamp(time).ok()?.as_microsecond())
        };
        if self.lacks_zone {
            self.start_us = self.start_us.and_then(in_zone);
            self.end_us = self.end_us.and_then(in_zone);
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

/// A date in microseconds, from a count of seconds, milliseconds or microseconds since 1970.
pub(super) fn date_of_count(count: i64) -> Option<i64> {
    match count {
        ..MOST_SECONDS => date(count.checked_mul(1_000_000)?),
        MOST_SECONDS..MOST_MILLISECONDS => date(count * 1000),
        _ => date(count),
    }
}

/// A date in microseconds, from a count or from ISO 8601 with a zone.
fn parse_moment(text: &str) -> Option<i64> {
    if let Ok(count) = text.parse() {
        return date_of_count(count);
    }
    date(text.parse::<Timestamp>().ok()?.as_microsecond())
}

/// ISO 8601 with no zone, or Arbiter's `day.month.year.hour:minute:second`, as if it were UTC.
fn parse_local_time(text: &str) -> Option<i64> {
    // Arbiter adds a fraction after a third colon.
    let to_the_second = text.split(':').take(3).collect::<Vec<_>>().join(":");
    let time = DateTime::strptime("%d.%m.%Y.%H:%M:%S", to_the_second).or_else(|_| text.parse());
    as_if_utc(time.ok()?)
}

fn as_if_utc(time: DateTime) -> Option<i64> {
    date(Offset::UTC.to_timestamp(time).ok()?.as_microsecond())
}
