//! Reads the value of a flag.

use super::failure::Failure;
use crate::files::user_files::whole_number;
use crate::message::{Message, msg};

/// The value of the flag `name`, if it was given, as `parse` reads it.
pub(super) fn flag<T>(
    name: &str,
    value: Option<&String>,
    parse: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<Option<T>, Failure> {
    let parsed = value.map(|text| parse(text)).transpose();
    parsed.map_err(|cause| Failure::usage(msg!("error.at", place = name, cause = cause)))
}

/// Reads a count, which is at least 1 and at most `most`.
pub(super) fn from_one_to(most: u64, text: &str) -> Result<u64, Message> {
    match whole_number(text)? {
        0 => Err(msg!("value.zero")),
        number if number > most => Err(msg!("value.at_most", most = most)),
        number => Ok(number),
    }
}
