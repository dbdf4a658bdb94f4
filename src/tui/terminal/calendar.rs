//! The date and the time of day.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

use crate::learn::practice::Day;
use crate::tui::app::Calendar;

pub(crate) fn calendar() -> Calendar {
    Calendar { today: today(), local_day: local_day(), zone: zone() }
}

/// The date in UTC.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

/// The date where the player is.
pub(crate) fn local_date() -> Date {
    zone().to_datetime(Timestamp::now()).date()
}

/// The same, in days since 1970.
pub(crate) fn local_day() -> Day {
    local_date().duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24
}

/// Milliseconds since 1970.
pub(crate) fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

pub(crate) fn zone() -> TimeZone {
    TimeZone::system()
}
