//! The form that asks for rows, columns and mines.

use super::{App, Input, Item, Notice, Screen, Tone, list};
use crate::config::{Action, Direction};
use crate::core::{Size, Spec};
use crate::message::{Message, msg};
use crate::text::phrases;

const MINES: usize = 2;
/// The row after the three fields.
const PLAY: usize = 3;
/// A field takes no more digits once it has nine.
const FULL: u64 = 100_000_000;

#[derive(Debug)]
pub(crate) struct Form {
    /// Rows, columns and mines.
    fields: [Option<u64>; 3],
    pub(crate) selected: usize,
    /// Whether the next digit replaces the field instead of joining it.
    fresh: bool,
    /// The board whose density the mines keep, until the player sets them.
    as_dense_as: Option<Spec>,
}

impl Form {
    pub(super) fn new(spec: Spec) -> Self {
        let figures = [spec.size().rows().into(), spec.size().cols().into(), spec.mines() as u64];
        Self { fields: figures.map(Some), selected: 0, fresh: true, as_dense_as: Some(spec) }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let labels = [msg!("form.rows"), msg!("form.cols"), msg!("form.mines")];
        let text = |field: Option<u64>| field.map_or_else(String::new, |figure| figure.to_string());
        let fields = labels
            .into_iter()
            .zip(self.fields)
            .map(|(label, field)| Item::setting(label, text(field)));
        fields.chain([Item::new(msg!("form.play")).first_of_group()]).collect()
    }

    /// The board as typed so far, or what is wrong with it.
    pub(crate) fn notice(&self) -> Notice {
        match self.spec() {
            Ok(spec) => {
                let density =
                    phrases::percent(spec.mines() as f64 * 100.0 / spec.size().cells() as f64, 0);
                Tone::Quiet.say(msg!(
                    "form.summary",
                    board = phrases::dimensions(spec),
                    density = density
                ))
            }
            Err(fault) => Tone::Bad.say(fault),
        }
    }

    fn spec(&self) -> Result<Spec, Message> {
        let [Some(rows), Some(cols), Some(mines)] = self.fields else {
            return Err(msg!("form.incomplete"));
        };
        Ok(Spec::new(Size::new(cols, rows)?, mines)?)
    }

    pub(super) fn focus(&mut self, row: usize) {
        (self.selected, self.fresh) = (row.min(PLAY), true);
    }

    fn edit(&mut self, change: impl FnOnce(u64) -> Option<u64>) {
        let Some(field) = self.fields.get_mut(self.selected) else { return };
        *field = change(field.unwrap_or(0));
        self.as_dense_as = self.as_dense_as.filter(|_| self.selected != MINES);
        let [rows, cols, _] = self.fields;
        if let Some(Ok(spec)) = self.as_dense_as.map(|spec| spec.with(cols, rows, None)) {
            self.fields[MINES] = Some(spec.mines() as u64);
        }
    }

    /// Takes a key, and gives the board when the player asks to play it.
    fn handle(&mut self, input: Input) -> Option<Spec> {
        let fresh =
            std::mem::replace(&mut self.fresh, !matches!(input, Input::Digit(_) | Input::Erase));
        match input {
            Input::Digit(digit) if fresh => self.edit(|_| Some(digit.into())),
            Input::Digit(digit) => {
                self.edit(|n| Some(if n < FULL { n * 10 + u64::from(digit) } else { n }))
            }
            Input::Erase => self.edit(|n| (n >= 10).then_some(n / 10)),
            Input::Action(Action::Move(Direction::Left)) => {
                self.edit(|n| Some(n.saturating_sub(1).max(1)))
            }
            Input::Action(Action::Move(Direction::Right)) => self.edit(|n| Some(n + 1)),
            Input::Action(Action::Pick) | Input::Separator if self.selected >= MINES => {
                return self.spec().ok();
            }
            Input::Action(Action::Pick) | Input::Separator => self.selected += 1,
            Input::Action(action) => self.selected = list::moved(self.selected, PLAY + 1, action)?,
            _ => {}
        }
        None
    }
}

impl App {
    pub(super) fn on_form(&mut self, input: Input) {
        let Some(Screen::Form(form)) = self.screens.last_mut() else { return };
        if input == Input::Action(Action::Menu) {
            self.back();
        } else if let Some(spec) = form.handle(input) {
            self.start_new(spec);
        }
    }
}
