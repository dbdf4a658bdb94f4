//! The database's files: opening them among other copies of the game, and replacing damaged ones.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::error::DatabaseError;
use super::platform::{self, FileId};
use super::{rows, salvage, schema};
use crate::message::{Message, msg};

/// SQLite keeps the newest changes in a log, whose name is the database's with this added.
pub(super) const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";
/// What was salvaged from a damaged file has this added to its name, until it takes its place.
const REPLACEMENT: &str = "-salvaged";

/// A connection, and which files it was opened on.
pub(super) struct OpenFile {
    pub(super) connection: Connection,
    ids: [Option<FileId>; 2],
}

fn file_ids(path: &Path) -> [Option<FileId>; 2] {
    [platform::file_id(path), platform::file_id(&with_suffix(path, LOG))]
}

impl OpenFile {
    /// Makes the file if there is none, and brings its format up to date.
    pub(super) fn open(path: &Path) -> Result<Self, DatabaseError> {
        let _lock = lock(path)?;
        if path.exists() {
            // Checked read-only first, so that a newer or damaged file is left unchanged.
            refuse_newer(&open_read_only(path)?)?;
        } else {
            move_replacement_in(path)?;
        }
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::ZERO)?;
        rows::add_packing(&connection)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
        )?;
        schema::migrate(&mut connection)?;
        Ok(Self { connection, ids: file_ids(path) })
    }

    /// Whether what is written to the connection still ends up at `path`.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.ids == file_ids(path)
    }

    /// Closes a file that is no longer at `path`. If the database and its log have been parted,
    /// the log is emptied into the database first, so that it is neither lost nor applied to another.
    pub(super) fn close_moved(self, path: &Path) {
        let [database, log] = file_ids(path);
        if database == self.ids[0] || log == self.ids[1] {
            self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").ok();
        }
        self.close_unchanged();
    }

    /// Closes the file without writing the log into it.
    pub(super) fn close_unchanged(self) {
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok();
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether there may be games at `path`. A fault other than a missing file is left for opening
/// it to report.
pub(super) fn may_exist(path: &Path) -> bool {
    let is_missing = match path.metadata() {
        Ok(_) => false,
        Err(error) => {
            matches!(error.kind(), std::io::ErrorKind::NotFound | std::io::ErrorKind::NotADirectory)
        }
    };
    !is_missing || with_suffix(path, REPLACEMENT).exists()
}

/// Stops other copies of the game from creating or renaming the database until it is dropped.
///
/// The lock is a separate file so that it stays in place when the database is renamed.
fn lock(path: &Path) -> Result<File, DatabaseError> {
    if let Some(folder) = path.parent() {
        platform::make_private_folder(folder)?;
    }
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().create(true).read(true).append(true).open(path.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::Locked),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    db.busy_timeout(Duration::ZERO)?;
    rows::add_packing(&db)?;
    Ok(db)
}

pub(super) fn refuse_newer(db: &Connection) -> Result<(), DatabaseError> {
    match schema::version(db)? {
        found if found > schema::VERSION => {
            Err(DatabaseError::Other(msg!("store.newer", found = found, known = schema::VERSION)))
        }
        _ => Ok(()),
    }
}

pub(super) fn is_damaged(path: &Path) -> bool {
    let is_sound = open_read_only(path).and_then(|db| {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        match schema::version(&db)? {
            ..=0 => Ok(schema::tables(&db)?.is_empty()),
            found if found > schema::VERSION => Ok(true),
            found => {
                if found == schema::VERSION {
                    rows::summaries(&db, "LIMIT 0", [])?;
                }
                let tables = schema::tables(&db)?;
                let expected = schema::tables(&schema::in_memory(found)?)?;
                Ok(verdict == "ok" && expected.iter().all(|table| tables.contains(table)))
            }
        }
    });
    match is_sound {
        Ok(is_sound) => !is_sound,
        Err(error) => DatabaseError::from(error).suggests_damage(),
    }
}

/// If the file really is damaged, replaces it with one that holds all that can be read, and gives
/// what to tell the player. Another copy of the game may have done that already.
pub(super) fn replace_if_damaged(path: &Path) -> Result<Option<Message>, DatabaseError> {
    let _lock = lock(path)?;
    if !path.exists() || !is_damaged(path) {
        return Ok(None);
    }
    let salvaged = salvage::read(path)?;
    let draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    let draft_name = draft.path().as_os_str().as_encoded_bytes();
    salvaged.games.execute("VACUUM INTO CAST(?1 AS TEXT)", [draft_name])?;
    draft.as_file().sync_all()?;
    draft.persist(with_suffix(path, REPLACEMENT)).map_err(|failed| failed.error)?;

    let mut names = (1..).map(|nth| path.with_file_name(format!("games.damaged-{nth}.db")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    for suffix in ["", LOG, LOG_INDEX] {
        let from = with_suffix(path, suffix);
        if from.exists() {
            fs::rename(from, with_suffix(&kept, suffix))?;
        }
    }
    move_replacement_in(path)?;
    Ok(Some(msg!("store.set_aside", saved = salvaged.report(), file = kept.as_path())))
}

/// The last step of replacing a damaged file. If a kill came before it, the next launch takes it.
fn move_replacement_in(path: &Path) -> std::io::Result<()> {
    let replacement = with_suffix(path, REPLACEMENT);
    if !replacement.exists() {
        return Ok(());
    }
    for suffix in [LOG, LOG_INDEX] {
        let leftover = with_suffix(path, suffix);
        if leftover.exists() {
            fs::remove_file(leftover)?;
        }
    }
    fs::rename(replacement, path)
}
