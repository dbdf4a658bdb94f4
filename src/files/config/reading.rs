//! How one file changes the settings.

use super::document::{self, TomlEntry};
use super::preset::standard_preset;
use super::{Choice, SWITCHES, Settings, Theme};
use crate::core::{SizeError, Spec};
use crate::files::user_files::whole_number;
use crate::game::Dealing;
use crate::message::{Fault, Message, msg};
use crate::solver::Rung;

const SIZE_KEYS: [&str; 3] = ["cols", "rows", "mines"];
const NO_GUESS_KEY: &str = "no_guess";
const LOGIC_KEY: &str = "logic";
const GUESSES_KEY: &str = "guesses";
const SECTIONS: [&str; 5] = ["board", "presets", "rules", "display", "keys"];

/// Finds the theme that a config file names.
pub(super) type FindTheme<'a> = &'a dyn Fn(&str) -> Result<Theme, Message>;

/// Lays one file over `settings`, key by key.
pub(super) fn apply(
    settings: &mut Settings,
    text: &str,
    find_theme: FindTheme<'_>,
) -> Result<(), Fault> {
    let sections = document::parse(text)?;
    // The language is read first, so that a fault anywhere in the file is reported in it.
    let language = document::find(&sections, "display", "language");
    settings.language = language.and_then(|entry| entry.choice().ok()).unwrap_or(settings.language);
    for section in &sections {
        match section.key.as_str() {
            "board" => settings.board = resize(settings.board, section, &[])?,
            "presets" => {
                for entry in section.table()? {
                    add_preset(settings, entry)?;
                }
            }
            "rules" | "display" => {
                // A grade wins over `no_guess = false` in its own file, so it is set last.
                let mut entries: Vec<&TomlEntry> = section.table()?.iter().collect();
                entries.sort_by_key(|entry| entry.key == LOGIC_KEY);
                for entry in entries {
                    set(settings, &section.key, entry, find_theme)?;
                }
            }
            "keys" => settings.keymap.rebind(section.table()?)?,
            _ => return Err(unexpected_key(section, SECTIONS)),
        }
    }
    Ok(())
}

fn add_preset(settings: &mut Settings, entry: &TomlEntry) -> Result<(), Fault> {
    if standard_preset(&entry.key).is_some() {
        return Err(entry.fault(msg!("config.preset_taken", name = entry.key.as_str())));
    }
    let mut preset = settings.presets.get(&entry.key).copied().unwrap_or(Spec::BEGINNER.into());
    preset.spec = resize(preset.spec, entry, &[NO_GUESS_KEY, LOGIC_KEY, GUESSES_KEY])?;
    if let Some(rule) = entry.table()?.iter().find(|rule| rule.key == NO_GUESS_KEY) {
        let no_guess = rule.read(bool::parse)?;
        preset.dealing = Some(Dealing::new(no_guess, preset.grade().filter(|_| no_guess)));
    }
    if let Some(rule) = entry.table()?.iter().find(|rule| rule.key == LOGIC_KEY) {
        preset.dealing = Some(Dealing::Graded(rule.read(Rung::parse)?));
    }
    if let Some(rule) = entry.table()?.iter().find(|rule| rule.key == GUESSES_KEY) {
        preset.guesses = Some(rule.read(Choice::parse)?);
    }
    settings.presets.insert(entry.key.clone(), preset);
    Ok(())
}

fn set(
    settings: &mut Settings,
    section: &str,
    entry: &TomlEntry,
    find_theme: FindTheme<'_>,
) -> Result<(), Fault> {
    if section == "display" && entry.key == "theme" {
        settings.theme = entry.read(find_theme)?;
        return Ok(());
    }
    match SWITCHES.iter().find(|switch| switch.section == section && switch.key == entry.key) {
        Some(switch) => entry.read(|word| switch.set(settings, word)),
        None => {
            let in_section = sections_and_keys().filter(|&(name, _)| name == section);
            Err(unexpected_key(entry, in_section.map(|(_, key)| key)))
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
