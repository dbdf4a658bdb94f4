//! Which files the settings come from.

use std::fs;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::document::{self, TomlEntry, normalise};
use super::writing::{self, TEMPLATE, make_folder_of};
use super::{Settings, Theme, reading};
use crate::files::config::{Change, NewPreset};
use crate::files::user_files::{self, SETTINGS_LIMIT_MIB, whole_file};
use crate::message::{Message, msg, quote};

const FILE_NAME: &str = "config.toml";
const SHIPPED: &str = include_str!("../../../config.toml");

/// Where to look for settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct ConfigPaths {
    /// The user's own folder for this game.
    pub(crate) user_folder: Option<PathBuf>,
    /// The folder that the game was started in.
    pub(crate) working_folder: PathBuf,
    /// The file given with `--config`, which replaces the other two.
    pub(crate) only: Option<PathBuf>,
}

/// Why a file is read, or is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileStatus {
    Read,
    Missing,
    /// A `./config.toml` that belongs to some other program.
    Foreign,
}

impl ConfigPaths {
    /// The file that changed settings are written to.
    pub(super) fn own_file(&self) -> Option<PathBuf> {
        self.only.clone().or_else(|| Some(self.user_folder.as_ref()?.join(FILE_NAME)))
    }

    /// The files that could hold settings. Later ones win.
    pub(crate) fn candidate_files(&self) -> Vec<(PathBuf, FileStatus)> {
        if let Some(only) = &self.only {
            return vec![(only.clone(), FileStatus::Read)];
        }
        let own = self.own_file().map(|path| {
            let status = if path.exists() { FileStatus::Read } else { FileStatus::Missing };
            (path, status)
        });
        let local = self.working_folder.join(FILE_NAME);
        let status = match local.is_file() {
            true if is_ours(&local) => FileStatus::Read,
            true => FileStatus::Foreign,
            false => FileStatus::Missing,
        };
        own.into_iter().chain([(local, status)]).collect()
    }

    /// Lays the files over `settings`. After a fault, `settings` holds what was read up to it.
    pub(crate) fn load(&self, settings: &mut Settings) -> Result<(), Message> {
        for (path, _) in
            self.candidate_files().iter().filter(|(_, status)| *status == FileStatus::Read)
        {
            let folder = path.parent().unwrap_or(Path::new(""));
            let find_theme = |name: &str| self.theme(name, folder);
            reading::apply(settings, &self.text_set_by_player(path)?, &find_theme)
                .map_err(|fault| fault.in_file(path))?;
        }
        Ok(())
    }

    /// Whether a file that is read has rows, columns or mines under `[board]`.
    pub(crate) fn names_a_size(&self) -> bool {
        let has_size = |section: &TomlEntry| {
            section.key == "board" && section.table().is_ok_and(|keys| !keys.is_empty())
        };
        self.candidate_files().iter().any(|(path, status)| {
            let sections = || document::parse(&self.text_set_by_player(path).ok()?).ok();
            *status == FileStatus::Read && sections().is_some_and(|all| all.iter().any(has_size))
        })
    }

    /// The text of a config file. The one that comes with the source shows a size as an example,
    /// which is left out until the player changes it.
    fn text_set_by_player(&self, path: &Path) -> Result<String, Message> {
        let text = read_text(path)?;
        let example: Vec<&str> =
            SHIPPED.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
        let is_untouched = example.iter().all(|size| text.lines().any(|line| line.trim() == *size));
        if !is_untouched || self.own_file().as_deref() == Some(path) {
            return Ok(text);
        }
        // Blank lines take its place, so that faults keep their line numbers.
        let mut to_blank = example;
        let lines = text.lines().map(|line| {
            let found = to_blank.iter().position(|size| line.trim() == *size);
            found.map(|index| to_blank.remove(index)).map_or(line, |_| "")
        });
        Ok(Vec::from_iter(lines).join("\n"))
    }

    /// A built-in theme, one in the user's `themes` folder, or a file seen from `folder`.
    pub(crate) fn theme(&self, name: &str, folder: &Path) -> Result<Theme, Message> {
        let name = name.trim();
        if let Some(theme) = Theme::built_in(name) {
            return Ok(theme);
        }
        let themes = self.user_folder.iter().map(|folder| folder.join("themes"));
        let spellings =
            [name.to_owned(), format!("{name}.toml"), format!("{}.toml", name.to_lowercase())];
        let path = themes
            .chain([folder.to_owned()])
            .flat_map(|folder| spellings.clone().map(|file| folder.join(file)))
            .find(|path| path.exists() && !path.is_dir())
            .ok_or_else(|| {
                msg!("theme.unknown", name = quote(name), choices = Theme::NAMES.join(", "))
            })?;
        // The name may be saved in the user's config and used from another working folder, so a
        // theme outside the user's folder is named by its absolute path.
        let in_own_folder = self.user_folder.as_ref().is_some_and(|own| path.starts_with(own));
        let name = match std::path::absolute(&path) {
            Ok(absolute) if !in_own_folder => absolute.display().to_string(),
            _ => name.to_owned(),
        };
        Theme::parse(&name, &read_text(&path)?).map_err(|fault| fault.in_file(&path))
    }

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
        let path = self.edit_own_file(|text| writing::edit(text, change))?;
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
    fn edit_own_file(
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

    /// Adds a preset to the user's file, and leaves the rest of it as it is.
    pub(crate) fn save_preset(&self, preset: &NewPreset) -> Result<(), Message> {
        self.edit_own_file(|text| preset.added_to(text)).map(drop)
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, Message> {
    let bytes = File::open(path)
        .map_err(Message::from)
        .and_then(|file| user_files::read(file, SETTINGS_LIMIT_MIB));
    Ok(user_files::decode(&bytes.map_err(|cause| cause.in_file(path))?))
}

/// A file that cannot be read has no sections.
pub(super) fn sections_of(path: &Path) -> Vec<TomlEntry> {
    read_text(path).ok().and_then(|text| document::parse(&text).ok()).unwrap_or_default()
}

/// Whether a file with the common name `config.toml` is meant for this game. That is judged
/// before parsing, so that a broken file of ours is reported and another program's is not.
fn is_ours(path: &Path) -> bool {
    let mut start = Vec::new();
    if File::open(path)
        .and_then(|file| file.take(SETTINGS_LIMIT_MIB * user_files::MIB).read_to_end(&mut start))
        .is_err()
    {
        return false;
    }
    let text = user_files::decode(&start).to_lowercase();
    let mut in_board = false;
    for (_, line) in user_files::lines(&text) {
        if let Some(heading) = line.strip_prefix('[') {
            in_board = heading.split(']').next().is_some_and(|name| name.trim() == "board");
        }
        let key = line.split_once('=').map(|(key, _)| normalise(key));
        if in_board && matches!(key.as_deref(), Some("rows" | "cols")) {
            return true;
        }
    }
    text.split(|c: char| !c.is_alphanumeric()).any(|word| matches!(word, "pescamines" | "mines"))
}

fn sets_same_key(path: &Path, change: &Change) -> bool {
    document::find(&sections_of(path), change.section, change.key).is_some()
}
