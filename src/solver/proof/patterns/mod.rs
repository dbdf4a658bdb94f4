//! Gives a deduction the name that players know it by.
//!
//! A number's *need* is its value less the known mines around it. Its *own* cells are the unknown
//! ones that the other numbers of the deduction do not touch.

pub(super) mod counting;
mod names;
pub(super) mod shapes;
pub(super) mod two_numbers;

pub(crate) use names::Pattern;
