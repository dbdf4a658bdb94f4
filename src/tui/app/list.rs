//! What the screens that are lists have in common.

use std::ops::Range;

use super::Input;
use crate::files::config::{Action, Direction, wrapped_index};
use crate::message::{Arg, Label};

/// One row of a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) label: Arg,
    /// A short name after the label, which is cut to make room for it.
    pub(crate) code: Option<Arg>,
    pub(crate) value: Option<Arg>,
    /// Whether left and right change the value.
    pub(crate) adjustable: bool,
    /// Whether the value is typed, so that a click only selects the row.
    pub(crate) is_typed: bool,
    /// Whether it begins a group, after a blank line.
    pub(crate) starts_group: bool,
    /// The name of the group that it begins.
    pub(crate) heading: Option<Label>,
}

impl Item {
    pub(super) fn new(label: impl Into<Arg>) -> Self {
        Self {
            label: label.into(),
            code: None,
            value: None,
            adjustable: false,
            is_typed: false,
            starts_group: false,
            heading: None,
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

    pub(super) fn under(self, heading: Label) -> Self {
        Self { heading: Some(heading), ..self.first_of_group() }
    }

    /// The rows of each group of `items`.
    pub(crate) fn groups(items: &[Self]) -> Vec<Range<usize>> {
        let mut groups: Vec<Range<usize>> = Vec::new();
        for (index, item) in items.iter().enumerate() {
            match groups.last_mut() {
                Some(group) if !item.starts_group => group.end += 1,
                _ => groups.push(index..index + 1),
            }
        }
        groups
    }
}

/// The row that is selected after `input`, in a list of `len` rows.
pub(super) fn selection_after(input: Input, selected: usize, len: usize) -> usize {
    let Some(last) = len.checked_sub(1) else { return 0 };
    if let Input::Select(row) = input {
        return row.min(last);
    }
    match input.action() {
        Some(Action::Move(Direction::Down) | Action::NextPage) => {
            wrapped_index(selected, len, true)
        }
        Some(Action::Move(Direction::Up) | Action::PreviousPage) => {
            wrapped_index(selected, len, false)
        }
        Some(Action::Edge(Direction::Up | Direction::Left)) => 0,
        Some(Action::Edge(_)) => last,
        _ => selected,
    }
}

/// The page that `input` turns to, of `count` pages, if it is for that.
pub(super) fn page_after(input: Input, current: usize, count: usize) -> Option<usize> {
    match input.action()? {
        Action::NextPage => Some(wrapped_index(current, count, true)),
        Action::PreviousPage => Some(wrapped_index(current, count, false)),
        Action::ShowPage(page) => Some(page.min(count - 1)),
        _ => None,
    }
}

/// The choice after `current` or the one before, going round at the ends.
pub(super) fn neighbour<T: Copy + PartialEq>(
    choices: &[T],
    current: T,
    forward: bool,
) -> Option<T> {
    let index = choices.iter().position(|&choice| choice == current)?;
    Some(choices[wrapped_index(index, choices.len(), forward)])
}
