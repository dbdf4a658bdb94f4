//! Settings as TOML, and into the user's file.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use super::BINDINGS;
use super::document::{self, normalise};
use super::files::{FileStatus, read_text, sections_of};
use super::{Choice, ConfigPaths, Preset, SWITCHES, Settings};
use crate::core::Spec;
use crate::message::{Message, msg};
use crate::user_files::whole_file;

pub(super) const TEMPLATE: &str = include_str!("../../assets/config.toml");

/// One setting that the player changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    pub(crate) word: String,
}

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
    if let Some(no_guess) = preset.no_guess {
        table["no_guess"] = no_guess.into();
    }
    if let Some(rung) = preset.logic {
        table["logic"] = rung.word().into();
    }
    table
}

impl Settings {
    /// A config file that gives just these settings.
    pub(crate) fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["board"] = board_table(self.board).into();
        let mut presets = Table::new();
        for (name, preset) in &self.presets {
            presets[name] = preset_table(*preset).into();
        }
        presets.set_implicit(true);
        file["presets"] = presets.into();
        for section in ["rules", "display", "keys"] {
            file[section] = toml_edit::table();
        }
        file["display"]["theme"] = self.theme.name.as_str().into();
        for switch in SWITCHES {
            file[switch.section][switch.key] = value(switch.word(self)).into();
        }
        for binding in BINDINGS {
            file["keys"][binding.name] = self
                .keymap
                .keys(binding.action)
                .map(|key| key.to_string())
                .collect::<Array>()
                .into();
        }
        file.to_string()
    }
}

impl ConfigPaths {
    /// Writes the commented default config, unless there is a file already.
    pub(crate) fn init(&self) -> Result<PathBuf, Message> {
        let path = self.own_file().ok_or_else(|| msg!("config.no_home"))?;
        let created =
            make_folder_of(&path).and_then(|()| whole_file::create(&path, TEMPLATE.as_bytes()));
        created.map_err(|error| Message::from(error).in_file(&path))?;
        Ok(path)
    }

    /// Writes one setting to the user's file, and leaves the rest of it as it is.
    /// A file that is read later and sets the same key is reported, as that one will win.
    pub(crate) fn save(&self, change: &Change) -> Result<(), Message> {
        let path = self.edit_own_file(|text| edit(text, change))?;
        match self.candidate_files().get(1) {
            Some((later, FileStatus::Read))
                if sets_same_key(later, change) && fs::canonicalize(later).ok() != Some(path) =>
            {
                Err(msg!("settings.overruled", file = later.as_path()))
            }
            _ => Ok(()),
        }
    }

    /// Rewrites the user's file with its own line ends, and gives its path.
    pub(super) fn edit_own_file(
        &self,
        edit: impl FnOnce(&str) -> Result<String, Message>,
    ) -> Result<PathBuf, Message> {
        let path = self.own_file().ok_or_else(|| msg!("config.no_home"))?;
        // Links are followed, so that one file under two names is not taken for two.
        let path = fs::canonicalize(&path).unwrap_or(path);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        let mut edited = edit(&text).map_err(|cause| cause.in_file(&path))?;
        if fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r')) {
            edited = edited.replace('\n', "\r\n");
        }
        make_folder_of(&path)
            .and_then(|()| whole_file::replace(&path, edited.as_bytes()))
            .map_err(|error| Message::from(error).in_file(&path))?;
        Ok(path)
    }
}

fn sets_same_key(path: &Path, change: &Change) -> bool {
    document::find(&sections_of(path), change.section, change.key).is_some()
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

fn edit(text: &str, change: &Change) -> Result<String, Message> {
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
