//! Settings as TOML.

use std::fs;
use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use super::document::{self, normalise};
use super::{BINDINGS, Choice, Preset, SWITCHES, Settings};
use crate::core::Spec;
use crate::files::config::Change;
use crate::game::Dealing;
use crate::message::{Message, msg};

pub(super) const TEMPLATE: &str = include_str!("../../../assets/config.toml");

fn value(word: &str) -> Value {
    word.parse::<bool>().map_or_else(|_| word.into(), Value::from)
}

fn board_table(spec: Spec) -> Table {
    let figures = [
        ("rows", spec.size().rows().into()),
        ("cols", spec.size().cols().into()),
        ("mines", spec.mines() as i64),
    ];
    Table::from_iter::<[(&str, i64); 3]>(figures)
}

pub(super) fn preset_table(preset: Preset) -> Table {
    let mut table = board_table(preset.spec);
    match preset.dealing {
        Some(Dealing::Graded(rung)) => table["logic"] = rung.word().into(),
        Some(dealing) => table["no_guess"] = dealing.is_no_guess().into(),
        None => {}
    }
    if let Some(guesses) = preset.guesses {
        table["guesses"] = guesses.word().into();
    }
    table
}

/// A config file that gives just these settings.
pub(crate) fn to_toml(settings: &Settings) -> String {
    let mut file = DocumentMut::new();
    file["board"] = board_table(settings.board).into();
    let mut presets = Table::new();
    for (name, preset) in &settings.presets {
        presets[name] = preset_table(*preset).into();
    }
    presets.set_implicit(true);
    file["presets"] = presets.into();
    for section in ["rules", "display", "keys"] {
        file[section] = toml_edit::table();
    }
    file["display"]["theme"] = settings.theme.name.as_str().into();
    for switch in SWITCHES {
        file[switch.section][switch.key] = value(switch.word(settings)).into();
    }
    for binding in BINDINGS {
        file["keys"][binding.name] = settings
            .keymap
            .keys(binding.action)
            .map(|key| key.to_string())
            .collect::<Array>()
            .into();
    }
    file.to_string()
}

pub(super) fn parse_for_editing(text: &str) -> Result<DocumentMut, Message> {
    document::repair(text)
        .parse()
        .map_err(|error: toml_edit::TomlError| msg!("config.syntax", detail = error.message()))
}

/// How `table` spells the key `name`, if it has it.
pub(super) fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|entry| entry.0).find(|&key| normalise(key) == name).unwrap_or(name).to_owned()
}

pub(super) fn edit(text: &str, change: &Change) -> Result<String, Message> {
    let mut file = parse_for_editing(text)?;
    let section = spelling(file.as_table(), change.section);
    if !file.contains_key(&section) {
        // The comments at the end of the file stay above the new section.
        let comments = file.trailing().as_str().unwrap_or_default().to_owned();
        let mut table = Table::new();
        table.decor_mut().set_prefix(if text.is_empty() { comments } else { comments + "\n" });
        file.set_trailing("");
        file[&section] = table.into();
    }
    let table = file[&section]
        .as_table_like_mut()
        .ok_or_else(|| msg!("config.needs_section", key = change.section))?;
    let mut new = value(&change.word);
    let key = spelling(table, change.key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => {
            table.insert(&key, new.into());
        }
    }
    Ok(file.to_string())
}

pub(super) fn make_folder_of(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
