//! Every setting, and how one file changes them.

use std::collections::BTreeMap;

use super::document::{self, TomlEntry};
use super::preset::standard_preset;
use super::{Choice, Depth, Graphics, Keymap, Preset, SWITCHES, Symbols, Theme, TileCap};
use crate::core::{SizeError, Spec};
use crate::deal::FirstPick;
use crate::game::{BoardKind, DealPlan, MoveOptions};
use crate::message::{Fault, Language, Message, msg};
use crate::solver::Rung;
use crate::user_files::whole_number;

const SIZE_KEYS: [&str; 3] = ["cols", "rows", "mines"];
const NO_GUESS_KEY: &str = "no_guess";
const LOGIC_KEY: &str = "logic";
const SECTIONS: [&str; 5] = ["board", "presets", "rules", "display", "keys"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) board: Spec,
    /// The user's own presets.
    pub(crate) presets: BTreeMap<String, Preset>,
    /// The preset that was last chosen in this run. New boards of its size follow its rules.
    pub(crate) chosen_preset: Option<Preset>,
    pub(crate) first_pick: FirstPick,
    pub(crate) no_guess: bool,
    /// The grade of no-guess boards. It is `None` whenever `no_guess` is off.
    pub(crate) logic: Option<Rung>,
    pub(crate) move_options: MoveOptions,
    /// Whether a key that would cost the game its record takes a second press.
    pub(crate) ask_twice: bool,
    pub(crate) theme: Theme,
    pub(crate) language: Option<Language>,
    pub(crate) colours: Option<Depth>,
    pub(crate) symbols: Option<Symbols>,
    pub(crate) graphics: Graphics,
    pub(crate) tiles: TileCap,
    pub(crate) dim_finished: bool,
    pub(crate) motion: bool,
    /// Whether plain mode prints the board after each move.
    pub(crate) plain_board: bool,
    pub(crate) mouse: bool,
    pub(crate) keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Spec::BEGINNER,
            presets: BTreeMap::new(),
            chosen_preset: None,
            first_pick: FirstPick::default(),
            no_guess: false,
            logic: None,
            move_options: MoveOptions::default(),
            ask_twice: true,
            theme: Theme::default(),
            language: None,
            colours: None,
            symbols: None,
            graphics: Graphics::Auto,
            tiles: TileCap::Auto,
            dim_finished: false,
            motion: true,
            plain_board: true,
            mouse: true,
            keymap: Keymap::default(),
        }
    }
}

/// Finds the theme that a config file names.
pub(super) type FindTheme<'a> = &'a dyn Fn(&str) -> Result<Theme, Message>;

impl Settings {
    /// How a board of `spec` is dealt under these rules.
    pub(crate) fn plan(&self, spec: Spec, seed: u64) -> DealPlan {
        let preset = self.chosen_preset.filter(|preset| preset.spec == spec);
        let (no_guess, logic) = match preset {
            Some(Preset { logic: Some(rung), .. }) => (true, Some(rung)),
            Some(Preset { no_guess: Some(no_guess), .. }) => (no_guess, None),
            _ => (self.no_guess, self.logic),
        };
        DealPlan { spec, seed, first_pick: self.first_pick, no_guess, logic }
    }

    /// Makes new boards like a resumed game keep its grade, so that none is easier without a word.
    pub(crate) fn keep_grade_of(&mut self, kind: BoardKind) {
        if kind.logic.is_some() {
            self.chosen_preset = Some(Preset::with_rules(kind.spec, kind.no_guess, kind.logic));
        }
    }

    /// A rule of dealing that the player has changed since `before` wins over the chosen preset's.
    pub(crate) fn prefer_changed_rules(&mut self, before: &Self) {
        if (self.no_guess, self.logic) != (before.no_guess, before.logic) {
            self.chosen_preset = None;
        }
    }

    /// Lays one file over these settings, key by key.
    pub(super) fn apply(&mut self, text: &str, find_theme: FindTheme<'_>) -> Result<(), Fault> {
        let sections = document::parse(text)?;
        // The language is read first, so that a fault anywhere in the file is reported in it.
        let language = document::find(&sections, "display", "language");
        self.language = language.and_then(|entry| entry.choice().ok()).unwrap_or(self.language);
        for section in &sections {
            match section.key.as_str() {
                "board" => self.board = resize(self.board, section, &[])?,
                "presets" => {
                    for entry in section.table()? {
                        self.add_preset(entry)?;
                    }
                }
                "rules" | "display" => {
                    // A grade wins over `no_guess = false` in its own file, so it is set last.
                    let mut entries: Vec<&TomlEntry> = section.table()?.iter().collect();
                    entries.sort_by_key(|entry| entry.key == LOGIC_KEY);
                    for entry in entries {
                        self.set(&section.key, entry, find_theme)?;
                    }
                }
                "keys" => self.keymap.rebind(section.table()?)?,
                _ => return Err(unexpected_key(section, SECTIONS)),
            }
        }
        Ok(())
    }

    fn add_preset(&mut self, entry: &TomlEntry) -> Result<(), Fault> {
        if standard_preset(&entry.key).is_some() {
            return Err(entry.fault(msg!("config.preset_taken", name = entry.key.as_str())));
        }
        let mut preset = self.presets.get(&entry.key).copied().unwrap_or(Spec::BEGINNER.into());
        preset.spec = resize(preset.spec, entry, &[NO_GUESS_KEY, LOGIC_KEY])?;
        if let Some(rule) = entry.table()?.iter().find(|rule| rule.key == NO_GUESS_KEY) {
            preset.no_guess = Some(rule.read(bool::parse)?);
            if preset.no_guess == Some(false) {
                preset.logic = None;
            }
        }
        if let Some(rule) = entry.table()?.iter().find(|rule| rule.key == LOGIC_KEY) {
            preset.logic = Some(rule.read(Rung::parse)?);
        }
        self.presets.insert(entry.key.clone(), preset);
        Ok(())
    }

    fn set(
        &mut self,
        section: &str,
        entry: &TomlEntry,
        find_theme: FindTheme<'_>,
    ) -> Result<(), Fault> {
        if section == "display" && entry.key == "theme" {
            self.theme = entry.read(find_theme)?;
            return Ok(());
        }
        match SWITCHES.iter().find(|switch| switch.section == section && switch.key == entry.key) {
            Some(switch) => entry.read(|word| switch.set(self, word)),
            None => {
                let in_section = sections_and_keys().filter(|&(name, _)| name == section);
                Err(unexpected_key(entry, in_section.map(|(_, key)| key)))
            }
        }
    }
}

/// `base`, with the figures of a `[board]` or a preset. The section may have `other_keys` too.
fn resize(base: Spec, section: &TomlEntry, other_keys: &[&str]) -> Result<Spec, Fault> {
    let mut given = [None; 3];
    for entry in section.table()? {
        if let Some(index) = SIZE_KEYS.iter().position(|&key| key == entry.key) {
            given[index] = Some((entry.read(whole_number)?, entry));
        } else if !other_keys.contains(&entry.key.as_str()) {
            return Err(unexpected_key(entry, SIZE_KEYS.iter().chain(other_keys).copied()));
        }
    }
    let [cols, rows, mines] = given.map(|figure| figure.map(|figure| figure.0));
    base.with(cols, rows, mines).map_err(|error| {
        let wrong_figure = match error {
            SizeError::Cols(_) => given[0],
            SizeError::Rows(_) | SizeError::OneCell => given[1],
            SizeError::Mines { .. } => given[2],
        };
        wrong_figure.map_or(section, |figure| figure.1).fault(error)
    })
}

/// The fault for a key that is not among `known`. If the key belongs in another section,
/// the fault names that section.
fn unexpected_key<'a>(entry: &TomlEntry, known: impl IntoIterator<Item = &'a str>) -> Fault {
    match sections_and_keys().find(|&(_, key)| key == entry.key) {
        Some((section, key)) => entry.fault(msg!("config.misplaced", key = key, section = section)),
        None => entry.unknown_key(known),
    }
}

/// Every key with a fixed name, as `(section, key)`.
fn sections_and_keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    let switches = SWITCHES.iter().map(|switch| (switch.section, switch.key));
    SIZE_KEYS.map(|key| ("board", key)).into_iter().chain([("display", "theme")]).chain(switches)
}
