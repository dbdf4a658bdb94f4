//! The date and the time of day.

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::deal::Day;

/// The date in UTC.
pub(crate) fn today() -> Day {
    let now = Offset::UTC.to_datetime(Timestamp::now());
    Day(now.year().max(0) as u32 * 10_000 + now.month() as u32 * 100 + now.day() as u32)
}
