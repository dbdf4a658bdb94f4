//! The form in which the date of a daily board is stored and seeds it.

use jiff::civil::Date;

/// A date as the digits YYYYMMDD. Seeds and stored games depend on this form.
pub(crate) fn date_digits(date: Date) -> u32 {
    date.year().max(0) as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
}

/// The inverse of [`date_digits`].
pub(crate) fn date_from_digits(digits: u32) -> Option<Date> {
    Date::new((digits / 10_000).try_into().ok()?, (digits / 100 % 100) as i8, (digits % 100) as i8)
        .ok()
}
