//! The form that asks for rows, columns and mines.

use super::play::Play;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, Input, Item, KeyMode, Notice, Tone, list};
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
    digit_replaces: bool,
    /// The board whose density the mines keep, until the player sets them.
    as_dense_as: Option<Spec>,
}

impl Form {
    pub(super) fn new(spec: Spec) -> Self {
        let figures = [spec.size().rows().into(), spec.size().cols().into(), spec.mines() as u64];
        Self {
            fields: figures.map(Some),
            selected: 0,
            digit_replaces: true,
            as_dense_as: Some(spec),
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let labels = [msg!("form.rows"), msg!("form.cols"), msg!("form.mines")];
        let text = |field: Option<u64>| field.map_or_else(String::new, |figure| figure.to_string());
        let fields = labels
            .into_iter()
            .zip(self.fields)
            .map(|(label, field)| Item { is_typed: true, ..Item::setting(label, text(field)) });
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

    fn edit(&mut self, change: impl FnOnce(u64) -> Option<u64>) {
        let Some(field) = self.fields.get_mut(self.selected) else { return };
        *field = change(field.unwrap_or(0));
        if self.selected == MINES {
            self.as_dense_as = None;
        }
        let [rows, cols, _] = self.fields;
        if let Some(Ok(spec)) = self.as_dense_as.map(|spec| spec.with(cols, rows, None)) {
            self.fields[MINES] = Some(spec.mines() as u64);
        }
    }
}

impl Controller for Form {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let digit_replaces = self.digit_replaces;
        self.digit_replaces = !matches!(input, Input::Digit(_) | Input::Erase);
        match (input, input.action()) {
            (Input::Digit(digit), _) if digit_replaces => self.edit(|_| Some(digit.into())),
            (Input::Digit(digit), _) => {
                self.edit(|n| Some(if n < FULL { n * 10 + u64::from(digit) } else { n }))
            }
            (Input::Erase, _) => self.edit(|n| (n >= 10).then_some(n / 10)),
            (_, Some(Action::Move(Direction::Left))) => {
                self.edit(|n| Some(n.saturating_sub(1).max(1)))
            }
            (_, Some(Action::Move(Direction::Right))) => self.edit(|n| Some(n + 1)),
            (Input::Separator, _) | (_, Some(Action::Pick)) => match self.spec() {
                _ if self.selected < MINES => self.selected += 1,
                Ok(spec) => {
                    cx.settings.chosen_preset = None;
                    return Next::start(Play::on(cx.new_game(spec)));
                }
                Err(_) => {}
            },
            (_, Some(Action::Menu)) => return Next::Pop,
            _ => self.selected = list::selection_after(input, self.selected, PLAY + 1),
        }
        Next::Stay
    }

    fn key_mode(&self) -> KeyMode {
        KeyMode::Typing
    }
}
