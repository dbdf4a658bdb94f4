//! The form for the rows, the columns and the mine total of a position.

use crate::core::{Size, Spec, View};
use crate::files::config::{Action, Direction};
use crate::game::edited::EditedPosition;
use crate::message::{Message, msg};
use crate::tui::app::{Input, Item, Notice, Tone, list};

const MINES: usize = 2;
/// The row under the three fields.
const DONE: usize = 3;
/// No board has a figure of more digits.
const MOST_DIGITS: u32 = 8;

#[derive(Debug)]
pub(crate) struct SizeForm {
    /// Rows, columns and mines.
    fields: [Option<u64>; 3],
    pub(crate) selected: usize,
    /// Whether the next digit replaces the field instead of joining it.
    digit_replaces: bool,
}

impl SizeForm {
    pub(super) fn new(view: &View) -> Self {
        let (size, total) = (view.size(), view.total().map(|total| total as u64));
        Self {
            fields: [Some(size.rows().into()), Some(size.cols().into()), total],
            selected: if total.is_some() { 0 } else { MINES },
            digit_replaces: true,
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let labels = [msg!("form.rows"), msg!("form.cols"), msg!("form.mines")];
        let field = |(label, field): (Message, Option<u64>)| {
            let text = field.map_or_else(|| "?".to_owned(), |figure| figure.to_string());
            Item { is_typed: true, ..Item::setting(label, text) }
        };
        let done = Item::new(msg!("analysis.size_done")).first_of_group();
        labels.into_iter().zip(self.fields).map(field).chain([done]).collect()
    }

    pub(crate) fn notice(&self) -> Notice {
        match self.size() {
            Ok(_) => Tone::Quiet.say(msg!("analysis.size_prompt")),
            Err(fault) => Tone::Bad.say(fault),
        }
    }

    /// The size, if all three fields are right.
    fn size(&self) -> Result<Size, Message> {
        let [rows, cols, mines] = self.fields;
        let size = Size::new(cols.unwrap_or(0), rows.unwrap_or(0))?;
        Ok(Spec::new(size, mines.unwrap_or(1))?.size())
    }

    /// The form, unless `input` closes it. Confirming it changes `position`.
    pub(super) fn after(mut self, input: Input, position: &mut EditedPosition) -> Option<Self> {
        let replaces = std::mem::replace(
            &mut self.digit_replaces,
            !matches!(input, Input::Digit(_) | Input::Erase),
        );
        match (input, input.action()) {
            (Input::Digit(digit), _) if replaces => self.edit(|_| Some(digit.into())),
            (Input::Digit(digit), _) => {
                self.edit(|n| Some((n * 10 + u64::from(digit)) % 10_u64.pow(MOST_DIGITS)))
            }
            (Input::Erase, _) => self.edit(|n| (n >= 10).then_some(n / 10)),
            (_, Some(Action::Delete)) => self.edit(|_| None),
            (_, Some(Action::Move(Direction::Left))) => {
                self.edit(|n| Some(n.saturating_sub(1).max(1)))
            }
            (_, Some(Action::Move(Direction::Right))) => self.edit(|n| Some(n + 1)),
            (Input::Separator, _) | (_, Some(Action::Choose)) if self.selected < MINES => {
                self.selected += 1
            }
            (Input::Separator, _) | (_, Some(Action::Choose)) => {
                if self.size().is_ok_and(|size| position.resize(size, self.fields[MINES]).is_ok()) {
                    return None;
                }
            }
            (_, Some(Action::Back)) => return None,
            _ => self.selected = list::selection_after(input, self.selected, DONE + 1),
        }
        Some(self)
    }

    fn edit(&mut self, change: impl FnOnce(u64) -> Option<u64>) {
        if let Some(field) = self.fields.get_mut(self.selected) {
            *field = change(field.unwrap_or(0));
        }
    }
}
