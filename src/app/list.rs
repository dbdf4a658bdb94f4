//! What the screens that are lists have in common.

use crate::config::{Action, Direction, turned};
use crate::message::{Arg, Message};

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) label: Arg,
    pub(crate) value: Option<Arg>,
    /// Whether left and right change the value.
    pub(crate) adjustable: bool,
    /// Whether it begins a group, after a blank line.
    pub(crate) starts_group: bool,
}

impl Item {
    pub(super) fn new(label: impl Into<Arg>) -> Self {
        Self { label: label.into(), value: None, adjustable: false, starts_group: false }
    }

    pub(super) fn setting(label: Message, value: impl Into<Arg>) -> Self {
        Self { adjustable: true, ..Self::new(label).with(value) }
    }

    pub(super) fn with(self, value: impl Into<Arg>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub(super) fn first_of_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

/// The row that `action` selects in a list of `len`, if it is a key that moves in lists.
pub(super) fn moved(selected: usize, len: usize, action: Action) -> Option<usize> {
    match action {
        _ if len == 0 => None,
        Action::Move(Direction::Down) | Action::NextNumber => Some(turned(selected, len, true)),
        Action::Move(Direction::Up) | Action::PreviousNumber => Some(turned(selected, len, false)),
        Action::Edge(Direction::Up | Direction::Left) => Some(0),
        Action::Edge(_) => Some(len - 1),
        _ => None,
    }
}
