//! The database's files: opening them among other copies of the game, and replacing damaged ones.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::error::DatabaseError;
use super::paths::{LOG, REPLACEMENT, companions, with_suffix};
use super::platform::{self, FileId};
use super::{salvage, schema};
use crate::files::user_files::whole_file;
use crate::message::{Message, msg};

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
    pub(super) fn open(path: &Path, warnings: &mut Vec<Message>) -> Result<Self, DatabaseError> {
        make_companions_writable(path);
        let lock = lock(path)?;
        if !path.exists() {
            move_replacement_in(path)?;
        }
        let mut connection = if lock.is_none() {
            let flags = OpenFlags::default();
            with_journal(Connection::open_with_flags_and_vfs(path, flags, platform::LOCKLESS_VFS)?)?
        } else {
            match open_with_log(path) {
                Err(error) if error.is_from_disk() => with_journal(Connection::open(path)?)?,
                opened => opened?,
            }
        };
        connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
        let told = copy_if_older(&connection, path)?;
        schema::migrate(&mut connection)?;
        warnings.extend(told);
        Ok(Self { connection, ids: file_ids(path) })
    }

    /// Whether what is written to the connection still ends up at `path`.
    pub(super) fn is_at(&self, path: &Path) -> bool {
        let [database, log] = file_ids(path);
        database == self.ids[0] && (log == self.ids[1] || self.ids[1].is_none())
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

fn open_with_log(path: &Path) -> Result<Connection, DatabaseError> {
    if path.exists() {
        // Checked read-only first, so that a newer or damaged file is left unchanged.
        schema::refuse_newer(&salvage::open_read_only(path)?)?;
    }
    let db = Connection::open(path)?;
    db.busy_timeout(Duration::ZERO)?;
    db.execute_batch("PRAGMA journal_mode = WAL")?;
    // Only a read shows whether the log works here.
    schema::version(&db)?;
    Ok(db)
}

/// A log needs shared memory, which network folders lack. A journal is slower, but does not.
fn with_journal(db: Connection) -> Result<Connection, DatabaseError> {
    db.busy_timeout(Duration::ZERO)?;
    // A connection that has the file to itself can empty an old log without shared memory.
    db.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    schema::refuse_newer(&db)?;
    db.execute_batch("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL")?;
    // The next read lets go of the file.
    schema::version(&db)?;
    Ok(db)
}

/// The files made beside a read-only database are read-only too, and would outlast that state.
fn make_companions_writable(path: &Path) {
    let permissions = |file: &Path| Some(file.metadata().ok()?.permissions());
    let Some(writable) = permissions(path).filter(|found| !found.readonly()) else { return };
    for file in companions(path).into_iter().chain([path.with_extension("lock")]) {
        if permissions(&file).is_some_and(|found| found.readonly()) {
            fs::set_permissions(file, writable.clone()).ok();
        }
    }
}

/// Copies a file that is about to be migrated, unless an earlier try did. Gives what to tell the
/// player once it has been migrated.
fn copy_if_older(db: &Connection, path: &Path) -> Result<Option<Message>, DatabaseError> {
    let version = schema::version(db)?;
    if !(1..schema::VERSION).contains(&version) || db.is_readonly("main")? {
        return Ok(None);
    }
    let copy = path.with_file_name(format!("games.format-{version}.db"));
    if !copy.exists() {
        write_copy(db, &copy)?;
    }
    Ok(Some(msg!("store.migrated", file = copy.as_path())))
}

fn write_copy(db: &Connection, to: &Path) -> Result<(), DatabaseError> {
    whole_file::create_with(to, |draft| {
        db.execute("VACUUM INTO CAST(?1 AS TEXT)", [draft.as_os_str().as_encoded_bytes()])?;
        Ok(())
    })
}

/// Gives `path`, which has no database yet, all that can be read of the one at `former`.
pub(super) fn carry_over(former: &Path, path: &Path) -> Result<(), DatabaseError> {
    let _lock = lock(path)?;
    write_copy(&salvage::read(former)?.games, path)
}

/// Stops other copies of the game from creating or renaming the database until it is dropped.
///
/// The lock is a separate file so that it stays in place when the database is renamed.
/// `None` means that the folder has no locks.
fn lock(path: &Path) -> Result<Option<File>, DatabaseError> {
    if let Some(folder) = path.parent() {
        platform::make_private_folder(folder)?;
    }
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().create(true).read(true).append(true).open(path.with_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::Locked),
        Err(TryLockError::Error(_)) => Ok(None),
    }
}

/// If the file really is damaged, replaces it with one that holds all that can be read, and gives
/// what to tell the player. Another copy of the game may have done that already.
pub(super) fn replace_if_damaged(path: &Path) -> Result<Option<Message>, DatabaseError> {
    let lock = lock(path)?;
    // With no locks the file cannot be checked in place, so only its salvage tells.
    if !path.exists() || (lock.is_some() && !salvage::is_damaged(path)) {
        return Ok(None);
    }
    let salvaged = salvage::read(path)?;
    if !salvaged.is_damaged {
        return Ok(None);
    }
    let replacement = with_suffix(path, REPLACEMENT);
    fs::remove_file(&replacement).ok();
    write_copy(&salvaged.games, &replacement)?;

    let mut names = (1..).map(|nth| path.with_file_name(format!("games.damaged-{nth}.db")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &kept)?;
    for (from, to) in companions(path).into_iter().zip(companions(&kept)) {
        if from.exists() {
            fs::rename(from, to)?;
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
    for leftover in companions(path) {
        if leftover.exists() {
            fs::remove_file(leftover)?;
        }
    }
    fs::rename(replacement, path)
}
