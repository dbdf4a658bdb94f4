//! What the database has refused is kept in a rescue file, until this run or a later one stores it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

use super::database::Database;
use super::platform;
use super::practice_rows::PracticeRow;
use super::rescued_game::RescuedGame;
use crate::files::user_files::{self, whole_file};
use crate::message::{Message, msg};

const PREFIX: &str = "rescued-";
const SUFFIX: &str = ".json";

/// The contents of a rescue file.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Unsaved {
    /// When it was written. It tells apart two files that would otherwise be alike.
    pub(super) at: i64,
    pub(super) games: Vec<RescuedGame>,
    pub(super) practice: Vec<PracticeRow>,
}

impl Unsaved {
    /// It has no white space, so whatever a copy from a terminal adds can be dropped again.
    pub(super) fn to_text(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string(self)?.replace(' ', "\\u0020"))
    }

    fn from_text(text: &str) -> serde_json::Result<Self> {
        // Release 1.1 wrote only the list of games.
        let games_alone = serde_json::from_str(text).map(|games| Self { games, ..Self::default() });
        games_alone.or_else(|_| serde_json::from_str(text))
    }
}

/// This run's rescue file, and the folders in which any run may have left one.
pub(super) struct Rescue {
    pub(super) folders: Vec<PathBuf>,
    /// Whether the file holds all that is unsaved.
    pub(super) is_current: bool,
    file: Option<OwnFile>,
}

struct OwnFile {
    path: PathBuf,
    hash: i64,
    /// Tells other runs to leave the file alone, for as long as this one lives.
    lock: Option<File>,
}

impl Rescue {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folders: Vec::from_iter(folder), is_current: false, file: None }
    }

    /// Puts `text` in place of what was kept before, and gives the file if any could be written.
    pub(super) fn keep(&mut self, text: &str, now_ms: i64) -> Option<&Path> {
        let replaced = self.file.as_mut().and_then(|file| {
            // Windows replaces no file that is locked.
            file.lock = None;
            let outcome = whole_file::replace(&file.path, text.as_bytes());
            file.lock = lock(&file.path);
            outcome.is_ok().then(|| file.hash = hash(text))
        });
        if replaced.is_none() {
            let path = self.folders.iter().find_map(|folder| create(folder, now_ms, text).ok())?;
            self.remove();
            self.file = Some(OwnFile { lock: lock(&path), path, hash: hash(text) });
        }
        self.is_current = true;
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// For the transaction that stores what the file holds: a kill may come before [`Self::remove`].
    pub(super) fn mark_as_stored(&self, db: &Connection) -> rusqlite::Result<()> {
        self.file.as_ref().map_or(Ok(()), |file| mark(db, file.hash).map(drop))
    }

    pub(super) fn remove(&mut self) {
        if let Some(file) = self.file.take() {
            fs::remove_file(file.path).ok();
        }
    }

    /// Moves the files of runs that have ended into the database. Each stays until that has worked.
    pub(super) fn take_in_all(&self, database: &mut Database) {
        for file in self.folders.iter().flat_map(|folder| rescue_files(folder)) {
            // If the file is gone, another copy of the game has just taken it in.
            if let Err(cause) = take_in(&file, database)
                && file.exists()
            {
                let warning = msg!("store.not_taken_in", file = file.as_path(), cause = cause);
                database.warnings.push(warning);
            }
        }
    }
}

pub(super) fn path_in(folder: &Path, number: i64) -> PathBuf {
    folder.join(format!("{PREFIX}{number}{SUFFIX}"))
}

/// Writes a new file, under the first free number from `number` on.
fn create(folder: &Path, mut number: i64, text: &str) -> io::Result<PathBuf> {
    platform::make_private_folder(folder)?;
    loop {
        let path = path_in(folder, number);
        match whole_file::create(&path, text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            outcome => return outcome.and(Ok(path)),
        }
    }
}

fn lock(path: &Path) -> Option<File> {
    File::options().write(true).open(path).ok().filter(|file| file.try_lock().is_ok())
}

fn hash(text: &str) -> i64 {
    let digest = Sha1::digest(text);
    i64::from_be_bytes(std::array::from_fn(|index| digest[index])) & i64::MAX
}

/// Notes that the file with this `hash` is stored, and tells whether that is news.
fn mark(db: &Connection, hash: i64) -> rusqlite::Result<bool> {
    Ok(db.execute("INSERT OR IGNORE INTO rescues VALUES (?1)", [hash])? > 0)
}

fn take_in(path: &Path, database: &mut Database) -> Result<(), Message> {
    let file = File::open(path)?;
    if matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)) {
        return Ok(());
    }
    let bytes = user_files::read(file, user_files::DATA_LIMIT_MIB)?;
    let text: String = user_files::decode(&bytes).split_whitespace().collect();
    let unsaved = Unsaved::from_text(&text).map_err(|_| msg!("store.bad_rescue"))?;
    let games = unsaved.games.into_iter().map(|game| game.load().ok().flatten());
    let games: Vec<_> = games.collect::<Option<_>>().ok_or_else(|| msg!("store.bad_rescue"))?;
    let is_new = database.write_to_generation(|db, generation| {
        let is_new = mark(db, hash(&text))?;
        if is_new {
            games.iter().try_for_each(|game| game.write(db, generation))?;
            unsaved.practice.iter().try_for_each(|row| row.write(db).map(drop))?;
        }
        Ok(is_new)
    })?;
    fs::remove_file(path).ok();
    if is_new && !games.is_empty() {
        database.warnings.push(msg!("store.taken_in", count = games.len()));
    }
    if is_new && !unsaved.practice.is_empty() {
        database.warnings.push(msg!("store.practice_taken_in"));
    }
    Ok(())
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
