//! What every command starts from: the settings, the language and the user's folders.

use std::io::Write;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::Failure;
use super::args::GlobalArgs;
use super::flag::flag;
use crate::files::config::{Choice, ConfigPaths, LastBoard, Preset, Settings};
use crate::message::{Language, Message};
use crate::store::{ClosingReport, Store};
use crate::text::Catalogue;

const FOLDER: &str = "pescamines";

pub(super) struct CommandContext {
    pub(super) config_paths: ConfigPaths,
    pub(super) settings: Settings,
    data_folder: Option<PathBuf>,
    /// On Windows, release 1.1 kept the games here even if `XDG_DATA_HOME` was set.
    system_data_folder: Option<PathBuf>,
    pub(super) system_language: Language,
}

impl CommandContext {
    pub(super) fn new(args: &GlobalArgs) -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let config_paths = ConfigPaths {
            user_folder: base.as_ref().map(|base| base.config_dir().join(FOLDER)),
            working_folder: PathBuf::from("."),
            only: args.config.clone(),
        };
        let system_data_folder = base.map(|base| base.data_dir().join(FOLDER));
        let chosen = std::env::var_os("XDG_DATA_HOME").map(|home| Path::new(&home).join(FOLDER));
        Self {
            config_paths,
            data_folder: chosen
                .filter(|folder| folder.is_absolute())
                .or(system_data_folder.clone()),
            system_data_folder,
            settings: Settings::default(),
            system_language: crate::tui::terminal::language(),
        }
    }

    /// Reads the config files, and lays the flags over them.
    pub(super) fn configure(&mut self, args: &GlobalArgs) -> Result<(), Failure> {
        let loaded = self.config_paths.load(&mut self.settings);
        if let Some(language) = flag("--lang", args.lang.as_ref(), Choice::parse)? {
            self.settings.language = language;
        }
        loaded.map_err(Failure::usage)?;
        if let Some(graphics) = flag("--graphics", args.graphics.as_ref(), Choice::parse)? {
            self.settings.graphics = graphics;
        }
        if let Some(name) = &args.theme {
            self.settings.theme =
                self.config_paths.theme(name, Path::new("")).map_err(Failure::usage)?;
        }
        Ok(())
    }

    pub(super) fn last_board_file(&self) -> Option<PathBuf> {
        Some(self.data_folder.as_ref()?.join("last-board"))
    }

    /// The board last chosen in the menu, unless a config file names a size.
    pub(super) fn last_board(&self) -> Option<Preset> {
        let last = LastBoard::read(&self.last_board_file()?)?;
        (!self.config_paths.names_a_size()).then(|| last.in_settings(&self.settings))
    }

    /// The stored games, with any that an earlier run had to leave in a rescue file.
    pub(super) fn store(&self) -> Store {
        let mut store = Store::new(self.data_folder.clone());
        if let Some(former) = &self.system_data_folder {
            store.carry_over_from(former);
        }
        store.take_in_rescued(self.config_paths.user_folder.clone());
        store
    }

    /// Prints what the store had left to say, and fails if anything is unsaved.
    pub(super) fn tell_of_closing(&self, report: ClosingReport) -> Result<(), Failure> {
        for warning in &report.warnings {
            self.warn(warning);
        }
        if let Some(text) = report.rescue_text {
            writeln!(std::io::stderr(), "{text}").ok();
        }
        report.failure.map_or(Ok(()), |failure| Err(failure.into()))
    }

    /// Runs `work` on the store, and prints any warnings that the store raises.
    pub(super) fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = self.store();
        let result = work(&mut store);
        for warning in store.take_warnings() {
            self.warn(&warning);
        }
        result
    }

    /// Writes to standard error. If that is closed too, there is nobody to tell.
    pub(super) fn warn(&self, message: &Message) {
        writeln!(std::io::stderr(), "pescamines: {}", self.say(message)).ok();
    }

    pub(super) fn text(&self) -> Catalogue {
        Catalogue::new(self.settings.language.unwrap_or(self.system_language))
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.text().say(message)
    }
}
