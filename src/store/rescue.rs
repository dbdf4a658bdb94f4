//! Games that were still unsaved at exit: into a rescue file, and from it into the database.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::rescued_game::{RescuedGame, write_rescued};
use super::{Store, platform};
use crate::message::{Message, msg};
use crate::user_files;

const PREFIX: &str = "rescued-";
const SUFFIX: &str = ".json";

/// What is left to tell the player once the store is closed.
#[derive(Debug, Default)]
pub(crate) struct ClosingReport {
    pub(crate) warnings: Vec<Message>,
    /// Set if games are unsaved: why, and how to get them back.
    pub(crate) failure: Option<Message>,
    /// The contents of the rescue file, if it could not be written.
    pub(crate) rescue_text: Option<String>,
}

impl Store {
    /// Names a folder for rescue files, in case the data folder cannot be written.
    pub(crate) fn set_spare_folder(&mut self, folder: Option<PathBuf>) {
        self.database.spare_folder = folder;
    }

    /// Tries once more to write what is unsaved, and rescues what still is. It works out no scores.
    pub(crate) fn close(mut self, now_ms: i64) -> ClosingReport {
        self.quit_signal().raise();
        self.database.notice_moved_file();
        let outcome = self.write_moves(now_ms);
        // Practice that is lost now is warned of once more.
        self.has_warned_of_practice = false;
        self.write_practice();
        let mut report = ClosingReport { warnings: self.take_warnings(), ..Default::default() };
        let Err(cause) = outcome else { return report };

        self.live_games.retain(|live| live.unwritten.is_some());
        let unsaved = msg!("store.unsaved", count = self.live_games.len(), cause = cause);
        report.failure = Some(match self.rescue_text(now_ms) {
            Ok(text) => {
                let name = format!("{PREFIX}{now_ms}{SUFFIX}");
                let folders = self.rescue_folders();
                let written = folders.iter().find_map(|folder| write(folder, now_ms, &text).ok());
                if let Some(file) = written {
                    unsaved.then(msg!("store.rescued", file = file.as_path()))
                } else {
                    report.rescue_text = Some(text);
                    let file = self.database.folder.unwrap_or_default().join(name);
                    unsaved.then(msg!("store.printed", file = file.as_path()))
                }
            }
            Err(error) => unsaved.then(msg!("file.failed", detail = error.to_string())),
        });
        report
    }

    /// Moves the games in any rescue files into the database. A file stays until that has worked.
    pub(crate) fn take_in_rescued(&mut self) {
        for file in self.rescue_folders().iter().flat_map(|folder| rescue_files(folder)) {
            match self.take_in(&file) {
                Ok(count) => {
                    fs::remove_file(&file).ok();
                    if count > 0 {
                        self.database.warnings.push(msg!("store.taken_in", count = count));
                    }
                }
                // Another copy of the game has just taken it in.
                Err(_) if !file.exists() => {}
                Err(cause) => {
                    let warning = msg!("store.not_taken_in", file = file.as_path(), cause = cause);
                    self.database.warnings.push(warning);
                }
            }
        }
    }

    fn rescue_folders(&self) -> Vec<PathBuf> {
        self.database.folder.iter().chain(&self.database.spare_folder).cloned().collect()
    }

    fn rescue_text(&mut self, now_ms: i64) -> Result<String, Box<dyn std::error::Error>> {
        let mut games = Vec::new();
        // Each gets a time of its own, by which `take_in` knows it again.
        for (live, played_at) in self.live_games.drain(..).zip(now_ms..) {
            games.push(RescuedGame::of(live, played_at)?);
        }
        Ok(serde_json::to_string(&games)?)
    }

    /// Gives how many of the file's games the database did not have yet.
    fn take_in(&mut self, file: &Path) -> Result<usize, Message> {
        let bytes = user_files::read(File::open(file)?, user_files::DATA_LIMIT_MIB)?;
        // Text that was copied from a terminal may have gained line breaks.
        let text: String = user_files::decode(&bytes).split_whitespace().collect();
        let games: Vec<RescuedGame> =
            serde_json::from_str(&text).map_err(|_| msg!("store.bad_rescue"))?;
        let mut count = 0;
        for mut rescued in games {
            let (loaded, state) =
                rescued.load().ok().flatten().ok_or_else(|| msg!("store.bad_rescue"))?;
            let write = |db: &Connection, generation| {
                write_rescued(db, generation, &rescued, &loaded, &state)
            };
            if self.database.write_to_generation(write)? {
                count += 1;
            }
        }
        Ok(count)
    }
}

/// The oldest first.
fn rescue_files(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX) && name.ends_with(SUFFIX) && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    files
}

/// The file gets its name only when it is whole, and never takes the name of another.
fn write(folder: &Path, now_ms: i64, text: &str) -> io::Result<PathBuf> {
    platform::make_private_folder(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    let mut number = now_ms;
    loop {
        let file = folder.join(format!("{PREFIX}{number}{SUFFIX}"));
        match draft.persist_noclobber(&file) {
            Ok(_) => return Ok(file),
            Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
                draft = failed.file;
                number += 1;
            }
            Err(failed) => return Err(failed.error),
        }
    }
}
