//! What a replay file says of its game beyond the moves: the mode, and when it was played.

use jiff::civil::DateTime;
use jiff::tz::Offset;

/// EVF's number for a game dealt and played in the usual way.
pub(super) const MODE_STANDARD: u16 = 0;
pub(super) const MODE_KNOWN_BOARD: u16 = 1;
pub(super) const MODE_DENSITY: u16 = 3;
/// As seconds this is after the year 5000, and as microseconds in the first days of 1970.
const MOST_SECONDS: i64 = 100_000_000_000;

/// It is kept so that an export says the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated {
    /// As EVF numbers the modes.
    pub(super) mode: u16,
    /// In microseconds since 1970.
    pub(super) start_us: Option<i64>,
    pub(super) end_us: Option<i64>,
}

impl Stated {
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
    (microseconds > 0 && jiff::Timestamp::from_microsecond(microseconds).is_ok())
        .then_some(microseconds)
}

/// A date in microseconds, from a count of seconds or microseconds, from ISO 8601, or from
/// Arbiter's `day.month.year.hour:minute:second`. A time with no zone is taken as UTC.
pub(super) fn parse_date(text: &str) -> Option<i64> {
    let text = text.trim();
    if let Ok(count) = text.parse::<i64>() {
        return date(if count < MOST_SECONDS { count.checked_mul(1_000_000)? } else { count });
    }
    if let Ok(moment) = text.parse::<jiff::Timestamp>() {
        return date(moment.as_microsecond());
    }
    // Arbiter adds a fraction after a third colon.
    let to_the_second = text.split(':').take(3).collect::<Vec<_>>().join(":");
    let time = DateTime::strptime("%d.%m.%Y.%H:%M:%S", to_the_second).or_else(|_| text.parse());
    date(Offset::UTC.to_timestamp(time.ok()?).ok()?.as_microsecond())
}
