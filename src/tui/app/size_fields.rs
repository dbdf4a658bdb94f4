//! Three fields in which rows, columns and mines are typed.

use super::{Input, Item};
use crate::core::Size;
use crate::files::config::{Action, Direction};
use crate::message::{Message, msg};

/// The row of the mines, which is the last of the three.
pub(super) const MINES: usize = 2;
/// A field takes no more digits once it has nine.
const FULL: u64 = 100_000_000;

#[derive(Debug)]
pub(super) struct SizeFields {
    /// Rows, columns and mines.
    pub(super) values: [Option<u64>; 3],
    /// Whether the next digit replaces a field instead of joining it.
    digit_replaces: bool,
}

impl SizeFields {
    pub(super) fn new(size: Size, mines: Option<usize>) -> Self {
        let mines = mines.map(|mines| mines as u64);
        Self {
            values: [Some(size.rows().into()), Some(size.cols().into()), mines],
            digit_replaces: true,
        }
    }

    /// A row for each field. An empty one shows `blank`.
    pub(super) fn items(&self, blank: &str) -> Vec<Item> {
        let item = |(label, value): (Message, Option<u64>)| {
            let text = value.map_or_else(|| blank.to_owned(), |figure| figure.to_string());
            Item { is_typed: true, ..Item::setting(label, text) }
        };
        let labels = [msg!("form.rows"), msg!("form.cols"), msg!("form.mines")];
        labels.into_iter().zip(self.values).map(item).collect()
    }

    /// Edits the field on `row`, if there is one and `input` is for editing, and says whether it did.
    pub(super) fn edit(&mut self, row: usize, input: Input) -> bool {
        let is_typing = matches!(input, Input::Digit(_) | Input::Erase);
        let digit_replaces = std::mem::replace(&mut self.digit_replaces, !is_typing);
        let Some(field) = self.values.get_mut(row) else { return false };
        let figure = field.unwrap_or(0);
        *field = match (input, input.action()) {
            (Input::Digit(digit), _) if digit_replaces => Some(digit.into()),
            (Input::Digit(digit), _) if figure < FULL => Some(figure * 10 + u64::from(digit)),
            (Input::Digit(_), _) => *field,
            (Input::Erase, _) => (figure >= 10).then_some(figure / 10),
            (_, Some(Action::Delete)) => None,
            (_, Some(Action::Move(Direction::Left))) => Some(figure.saturating_sub(1).max(1)),
            (_, Some(Action::Move(Direction::Right))) => Some(figure + 1),
            _ => return false,
        };
        true
    }
}
