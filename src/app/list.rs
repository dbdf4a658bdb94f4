//! What the screens that are lists have in common.

use super::Input;
use crate::config::{Action, Direction, wrapped_index};
use crate::message::Arg;

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) label: Arg,
    pub(crate) value: Option<Arg>,
    /// Whether left and right change the value.
    pub(crate) adjustable: bool,
    /// Whether the value is typed, so that a click only selects the row.
    pub(crate) is_typed: bool,
    /// Whether it begins a group, after a blank line.
    pub(crate) starts_group: bool,
}

impl Item {
    pub(super) fn new(label: impl Into<Arg>) -> Self {
        Self {
            label: label.into(),
            value: None,
            adjustable: false,
            is_typed: false,
            starts_group: false,
        }
    }

    pub(super) fn setting(label: impl Into<Arg>, value: impl Into<Arg>) -> Self {
        Self { adjustable: true, ..Self::new(label).with(value) }
    }

    pub(super) fn with(self, value: impl Into<Arg>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub(super) fn first_of_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

/// The row that is selected after `input`, in a list of `len` rows.
pub(super) fn selection_after(input: Input, selected: usize, len: usize) -> usize {
    let Some(last) = len.checked_sub(1) else { return 0 };
    if let Input::Select(row) = input {
        return row.min(last);
    }
    match input.action() {
        Some(Action::Move(Direction::Down) | Action::NextNumber) => {
            wrapped_index(selected, len, true)
        }
        Some(Action::Move(Direction::Up) | Action::PreviousNumber) => {
            wrapped_index(selected, len, false)
        }
        Some(Action::Edge(Direction::Up | Direction::Left)) => 0,
        Some(Action::Edge(_)) => last,
        _ => selected,
    }
}
