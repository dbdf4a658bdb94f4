//! Every setting, and how one file changes them.

use std::collections::BTreeMap;

use super::document::{self, Entry, fold};
use super::{Depth, Keymap, Theme};
use crate::core::{SizeError, Spec};
use crate::deal::FirstPick;
use crate::game::{Habits, Recipe};
use crate::intake::whole_number;
use crate::message::{Fault, Language, Message, msg, quote};

const SIZE_KEYS: [&str; 3] = ["cols", "rows", "mines"];
const RULE_KEYS: [&str; 4] = ["first_pick", "pick_on_flag", "flag_from_number", "question_marks"];
const DISPLAY_KEYS: [&str; 4] = ["theme", "language", "colours", "mouse"];
const SECTIONS: [(&str, &[&str]); 5] = [
    ("board", &SIZE_KEYS),
    ("presets", &[]),
    ("rules", &RULE_KEYS),
    ("display", &DISPLAY_KEYS),
    ("keys", &[]),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) board: Spec,
    /// The user's own presets.
    pub(crate) presets: BTreeMap<String, Spec>,
    pub(crate) first_pick: FirstPick,
    pub(crate) habits: Habits,
    pub(crate) theme: Theme,
    pub(crate) language: Option<Language>,
    pub(crate) colours: Option<Depth>,
    pub(crate) mouse: bool,
    pub(crate) keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Spec::BEGINNER,
            presets: BTreeMap::new(),
            first_pick: FirstPick::default(),
            habits: Habits::default(),
            theme: Theme::default(),
            language: None,
            colours: None,
            mouse: true,
            keymap: Keymap::default(),
        }
    }
}

/// One of the three boards that need no config.
pub(crate) fn standard_preset(name: &str) -> Option<Spec> {
    match fold(name).as_str() {
        "beginner" | "easy" => Some(Spec::BEGINNER),
        "intermediate" | "medium" => Some(Spec::INTERMEDIATE),
        "expert" | "hard" => Some(Spec::EXPERT),
        _ => None,
    }
}

/// Finds the theme that a config file names.
pub(super) type FindTheme<'a> = &'a dyn Fn(&str) -> Result<Theme, Message>;

impl Settings {
    pub(crate) fn preset(&self, name: &str) -> Result<Spec, Message> {
        standard_preset(name).or(self.presets.get(&fold(name)).copied()).ok_or_else(|| {
            let own = self.presets.keys().map(String::as_str);
            let names: Vec<_> =
                ["beginner", "intermediate", "expert"].into_iter().chain(own).collect();
            msg!("config.unknown_preset", name = quote(name), choices = names.join(", "))
        })
    }

    /// How a board of `spec` is dealt under these rules.
    pub(crate) fn recipe(&self, spec: Spec, seed: u64) -> Recipe {
        Recipe { first_pick: self.first_pick, ..Recipe::ordinary(spec, seed) }
    }

    /// Lays one file over these settings, key by key.
    pub(super) fn apply(&mut self, text: &str, find_theme: FindTheme<'_>) -> Result<(), Fault> {
        let sections = document::parse(text)?;
        for section in &sections {
            match section.key.as_str() {
                "board" => self.board = resize(self.board, section)?,
                "presets" => {
                    section.table()?.iter().try_for_each(|entry| self.add_preset(entry))?
                }
                "rules" => section.table()?.iter().try_for_each(|entry| self.set_rule(entry))?,
                "display" => {
                    section
                        .table()?
                        .iter()
                        .try_for_each(|entry| self.set_display(entry, find_theme))?;
                }
                "keys" => self.keymap.rebind(section.table()?)?,
                _ => return Err(stray(section, SECTIONS.map(|section| section.0))),
            }
        }
        Ok(())
    }

    fn add_preset(&mut self, entry: &Entry) -> Result<(), Fault> {
        if standard_preset(&entry.key).is_some() {
            return Err(entry.fault(msg!("config.preset_taken", name = entry.key.as_str())));
        }
        let base = self.presets.get(&entry.key).copied().unwrap_or(Spec::BEGINNER);
        self.presets.insert(entry.key.clone(), resize(base, entry)?);
        Ok(())
    }

    fn set_rule(&mut self, entry: &Entry) -> Result<(), Fault> {
        match entry.key.as_str() {
            "first_pick" => self.first_pick = entry.choice()?,
            "pick_on_flag" => self.habits.pick_on_flag = entry.choice()?,
            "flag_from_number" => self.habits.flag_from_number = entry.choice()?,
            "question_marks" => self.habits.question_marks = entry.choice()?,
            _ => return Err(stray(entry, RULE_KEYS)),
        }
        Ok(())
    }

    fn set_display(&mut self, entry: &Entry, find_theme: FindTheme<'_>) -> Result<(), Fault> {
        match entry.key.as_str() {
            "theme" => self.theme = entry.read(find_theme)?,
            "language" => self.language = entry.choice()?,
            "colours" => self.colours = entry.choice()?,
            "mouse" => self.mouse = entry.choice()?,
            _ => return Err(stray(entry, DISPLAY_KEYS)),
        }
        Ok(())
    }
}

/// `base`, with the figures of a `[board]` or a preset.
fn resize(base: Spec, section: &Entry) -> Result<Spec, Fault> {
    let mut given = [None; 3];
    for entry in section.table()? {
        let slot = SIZE_KEYS.iter().position(|&key| key == entry.key);
        given[slot.ok_or_else(|| stray(entry, SIZE_KEYS))?] =
            Some((entry.read(whole_number)?, entry));
    }
    let [cols, rows, mines] = given.map(|figure| figure.map(|figure| figure.0));
    base.with(cols, rows, mines).map_err(|error| {
        let culprit = match error {
            SizeError::Cols(_) => given[0],
            SizeError::Rows(_) | SizeError::OneCell => given[1],
            SizeError::Mines { .. } => given[2],
        };
        culprit.map_or(section, |figure| figure.1).fault(error)
    })
}

/// The fault for a key that is not among `known`: it may only be under the wrong heading.
fn stray<const N: usize>(entry: &Entry, known: [&str; N]) -> Fault {
    match SECTIONS.iter().find(|section| section.1.contains(&entry.key.as_str())) {
        Some(home) => {
            entry.fault(msg!("config.misplaced", key = entry.key.as_str(), section = home.0))
        }
        None => entry.unknown(known),
    }
}
