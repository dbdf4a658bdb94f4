//! The form that asks for rows, columns and mines, and plays that board or saves it as a preset.

use super::play::Play;
use crate::core::{Size, Spec};
use crate::files::config::{Action, Choice, Direction, LastBoard, NewPreset};
use crate::message::{Message, msg};
use crate::text::{logic, phrases};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input, Item, KeyMode, Notice, Tone, list};

const MINES: usize = 2;
/// The last row, after the three fields and the row that plays.
const SAVE: usize = 4;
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
    /// The name typed for a preset.
    name: String,
}

impl Form {
    pub(super) fn new(spec: Spec) -> Self {
        let figures = [spec.size().rows().into(), spec.size().cols().into(), spec.mines() as u64];
        Self {
            fields: figures.map(Some),
            selected: 0,
            digit_replaces: true,
            as_dense_as: Some(spec),
            name: String::new(),
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let labels = [msg!("form.rows"), msg!("form.cols"), msg!("form.mines")];
        let text = |field: Option<u64>| field.map_or_else(String::new, |figure| figure.to_string());
        let fields = labels
            .into_iter()
            .zip(self.fields)
            .map(|(label, field)| Item { is_typed: true, ..Item::setting(label, text(field)) });
        let save = if self.is_naming() {
            msg!("preset.save_as", name = format!("{}_", self.name))
        } else {
            msg!("preset.save")
        };
        let save = Item { is_typed: true, ..Item::new(save) };
        fields.chain([Item::new(msg!("form.play")).first_of_group(), save]).collect()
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
        let [Some(rows), Some(cols), Some(mines)] = self.fields else {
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
            (Input::Char(character), _) => self.add_to_name(&character.to_string(), cx),
            (Input::Erase, _) if self.is_naming() => drop(self.name.pop()),
            (_, Some(Action::Choose)) if self.is_naming() => return self.save(cx),
            (Input::Digit(digit), _) if digit_replaces => self.edit(|_| Some(digit.into())),
            (Input::Digit(digit), _) => {
                self.edit(|n| Some(if n < FULL { n * 10 + u64::from(digit) } else { n }))
            }
            (Input::Erase, _) => self.edit(|n| (n >= 10).then_some(n / 10)),
            (_, Some(Action::Move(Direction::Left))) => {
                self.edit(|n| Some(n.saturating_sub(1).max(1)))
            }
            (_, Some(Action::Move(Direction::Right))) => self.edit(|n| Some(n + 1)),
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
