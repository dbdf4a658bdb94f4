//! Reads the value of a flag.

use super::failure::Failure;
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
