//! The form that asks for rows, columns and mines, and plays that board or saves it as a preset.

use super::play::Play;
use crate::core::{Size, Spec};
use crate::files::config::{Action, Choice, LastBoard, NewPreset};
use crate::message::{Message, msg};
use crate::text::{logic, phrases};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::size_fields::{MINES, SizeFields};
use crate::tui::app::{Context, Input, Item, KeyMode, Notice, Tone, list};

/// The last row, after the three fields and the row that plays.
const SAVE: usize = 4;

#[derive(Debug)]
pub(crate) struct Form {
    fields: SizeFields,
    pub(crate) selected: usize,
    /// The board whose density the mines keep, until the player sets them.
    as_dense_as: Option<Spec>,
    /// The name typed for a preset.
    name: String,
}

impl Form {
    pub(super) fn new(spec: Spec) -> Self {
        Self {
            fields: SizeFields::new(spec.size(), Some(spec.mines())),
            selected: 0,
            as_dense_as: Some(spec),
            name: String::new(),
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let save = if self.is_naming() {
            msg!("preset.save_as", name = format!("{}_", self.name))
        } else {
            msg!("preset.save")
        };
        let save = Item { is_typed: true, ..Item::new(save) };
        let mut items = self.fields.items("");
        items.extend([Item::new(msg!("form.play")).first_of_group(), save]);
        items
    }

    pub(crate) fn is_naming(&self) -> bool {
        self.selected == SAVE
    }

    /// The board as typed so far, or what is wrong with it.
    pub(crate) fn notice(&self) -> Notice {
        match self.spec() {
            Ok(_) if self.is_naming() => Tone::Quiet.say(msg!("preset.prompt")),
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
        let [Some(rows), Some(cols), Some(mines)] = self.fields.values else {
            return Err(msg!("form.incomplete"));
        };
        Ok(Spec::new(Size::new(cols, rows)?, mines)?)
    }

    fn add_to_name(&mut self, text: &str, cx: &mut Context) {
        if self.name.chars().count() + text.chars().count() > NewPreset::LONGEST_NAME {
            cx.tell(Tone::Bad, msg!("preset.too_long", most = NewPreset::LONGEST_NAME));
        } else {
            self.name += text;
        }
    }

    fn preset(&self, cx: &Context) -> Result<NewPreset, Message> {
        let name = self.name.trim();
        // The menu shows the built-in boards under their translated names.
        if logic::preset_shown_as(name, cx.text).is_some() {
            return Err(msg!("preset.taken", name = name));
        }
        NewPreset::named(name, self.spec()?, &cx.settings)
    }

    fn save(&self, cx: &mut Context) -> Next {
        match self.preset(cx) {
            Ok(preset) => {
                let mut saved = msg!("preset.saved", name = preset.name.as_str());
                if let Some(rung) = preset.board.grade() {
                    saved = saved.then(msg!("logic.kept", name = rung.label()));
                }
                cx.tell(Tone::Good, saved);
                cx.add_preset(preset);
                Next::Pop
            }
            Err(fault) => {
                cx.tell(Tone::Bad, fault);
                Next::Stay
            }
        }
    }

    fn keep_density(&mut self) {
        if self.selected == MINES {
            self.as_dense_as = None;
        }
        let [rows, cols, _] = self.fields.values;
        if let Some(Ok(spec)) = self.as_dense_as.map(|spec| spec.with(cols, rows, None)) {
            self.fields.values[MINES] = Some(spec.mines() as u64);
        }
    }
}

impl Controller for Form {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.fields.edit(self.selected, input) {
            self.keep_density();
            return Next::Stay;
        }
        match (input, input.action()) {
            (Input::Char(character), _) => self.add_to_name(&character.to_string(), cx),
            (Input::Erase, _) if self.is_naming() => drop(self.name.pop()),
            (_, Some(Action::Choose)) if self.is_naming() => return self.save(cx),
            (Input::Separator, _) | (_, Some(Action::Choose)) => match self.spec() {
                _ if self.selected < MINES => self.selected += 1,
                Ok(spec) => {
                    let game = cx.chosen_game(LastBoard { spec, preset: None });
                    return Next::start(Play::on(game));
                }
                Err(_) => {}
            },
            (_, Some(Action::Back)) => return Next::Pop,
            _ => self.selected = list::selection_after(input, self.selected, SAVE + 1),
        }
        Next::Stay
    }

    fn key_mode(&self) -> KeyMode {
        if self.is_naming() { KeyMode::Text } else { KeyMode::Typing }
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Next {
        if self.is_naming() {
            self.add_to_name(text.trim(), cx);
        }
        Next::Stay
    }
}
