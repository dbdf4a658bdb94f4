//! The form for the rows, the columns and the mine total of a position.

use crate::core::{Size, Spec, View};
use crate::files::config::Action;
use crate::game::edited::EditedPosition;
use crate::message::{Message, msg};
use crate::tui::app::size_fields::{MINES, SizeFields};
use crate::tui::app::{Input, Item, Notice, Tone, list};

/// The row under the three fields.
const DONE: usize = 3;

#[derive(Debug)]
pub(crate) struct SizeForm {
    fields: SizeFields,
    pub(crate) selected: usize,
}

impl SizeForm {
    pub(super) fn new(view: &View) -> Self {
        let selected = if view.total().is_some() { 0 } else { MINES };
        Self { fields: SizeFields::new(view.size(), view.total()), selected }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let mut items = self.fields.items("?");
        items.push(Item::new(msg!("analysis.size_done")).first_of_group());
        items
    }

    pub(crate) fn notice(&self) -> Notice {
        match self.size() {
            Ok(_) => Tone::Quiet.say(msg!("analysis.size_prompt")),
            Err(fault) => Tone::Bad.say(fault),
        }
    }

    /// The size, if all three fields are right.
    fn size(&self) -> Result<Size, Message> {
        let [rows, cols, mines] = self.fields.values;
        let size = Size::new(cols.unwrap_or(0), rows.unwrap_or(0))?;
        Ok(Spec::new(size, mines.unwrap_or(1))?.size())
    }

    /// The form, unless `input` closes it. Confirming it changes `position`.
    pub(super) fn after(mut self, input: Input, position: &mut EditedPosition) -> Option<Self> {
        if self.fields.edit(self.selected, input) {
            return Some(self);
        }
        match (input, input.action()) {
            (Input::Separator, _) | (_, Some(Action::Choose)) if self.selected < MINES => {
                self.selected += 1
            }
            (Input::Separator, _) | (_, Some(Action::Choose)) => {
                if self
                    .size()
                    .is_ok_and(|size| position.resize(size, self.fields.values[MINES]).is_ok())
                {
                    return None;
                }
            }
            (_, Some(Action::Back)) => return None,
            _ => self.selected = list::selection_after(input, self.selected, DONE + 1),
        }
        Some(self)
    }
}
