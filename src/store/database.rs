//! The file itself: opening it among other copies of the game, and what to do when it is damaged.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::{rows, schema};
use crate::message::{Message, msg};

pub(super) const FILE_NAME: &str = "games.db";
/// How long to wait for another copy of the game to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct Database {
    folder: Option<PathBuf>,
    connection: Option<Connection>,
    /// Goes up when a damaged file is replaced. Game ids from an earlier generation are not valid.
    pub(super) generation: u32,
    pub(super) warnings: Vec<Message>,
    pub(super) has_warned: bool,
}

enum DatabaseError {
    Sqlite(rusqlite::Error),
    Other(Message),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl From<std::io::Error> for DatabaseError {
    fn from(error: std::io::Error) -> Self {
        Self::Other(error.into())
    }
}

impl From<DatabaseError> for Message {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Other(message) => message,
            DatabaseError::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => msg!("file.disk_full"),
                Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => msg!("file.denied"),
                _ => msg!("file.failed", detail = error.to_string()),
            },
        }
    }
}

/// Whether `error` may come from the file's contents, and not from the disk or another copy.
fn suggests_damage(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_error_code();
    matches!(
        code,
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
    )
}

impl Database {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, connection: None, generation: 0, warnings: Vec::new(), has_warned: false }
    }

    /// Runs `query` in one transaction. If there is no file yet, it gives `T::default()`.
    pub(super) fn read<T: Default>(
        &mut self,
        query: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        let Some(path) = self.path().filter(|path| path.exists()) else { return Ok(T::default()) };
        self.transact(TransactionBehavior::Deferred, &|db, _| query(db)).or_else(|fault| {
            // A disk that cannot be written can still be read.
            let read_only =
                open_read_only(&path).ok().filter(|db| schema::version(db) == Ok(schema::VERSION));
            read_only.and_then(|db| query(&db).ok()).ok_or(fault)
        })
    }

    /// Makes `change` wholly or not at all.
    pub(super) fn write<T>(
        &mut self,
        change: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        self.write_to_generation(|db, _| change(db))
    }

    /// Like [`Self::write`], and also tells `change` the current generation of the file.
    pub(super) fn write_to_generation<T>(
        &mut self,
        change: impl Fn(&Connection, u32) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        self.transact(TransactionBehavior::Immediate, &change)
    }

    fn path(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(FILE_NAME))
    }

    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        work: &dyn Fn(&Connection, u32) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        let path = self.path().ok_or_else(|| msg!("config.no_home"))?;
        let attempt = |this: &mut Self| -> Result<T, DatabaseError> {
            let db = match &mut this.connection {
                Some(db) => db,
                closed => closed.insert(open(&path)?),
            };
            let transaction = db.transaction_with_behavior(behaviour)?;
            // A newer copy may have migrated the file since it was opened.
            refuse_newer(&transaction)?;
            let result = work(&transaction, this.generation)?;
            transaction.commit()?;
            Ok(result)
        };
        let outcome = match attempt(self) {
            Err(DatabaseError::Sqlite(error)) if suggests_damage(&error) => {
                self.recover(&path).and_then(|()| attempt(self))
            }
            outcome => outcome,
        };
        outcome.map_err(|error| Message::from(error).in_file(&path))
    }

    /// Renames the file if it really is damaged, so that a new one can be made. Another copy of
    /// the game may have done that already.
    fn recover(&mut self, path: &Path) -> Result<(), DatabaseError> {
        if let Some(db) = self.connection.take() {
            // Closing would otherwise write the log into the damaged file.
            db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            self.generation += 1;
        }
        let _lock = lock(path)?;
        if !path.exists() || !is_damaged(path) {
            return Ok(());
        }
        let mut names = (1..).map(|nth| path.with_file_name(format!("games.damaged-{nth}.db")));
        let new_path = names.find(|name| !name.exists()).unwrap_or_default();
        for suffix in ["-wal", "-shm", ""] {
            let from = with_suffix(path, suffix);
            if from.exists() {
                fs::rename(from, with_suffix(&new_path, suffix))?;
            }
        }
        self.warnings.push(msg!("store.set_aside", file = new_path.as_path()));
        Ok(())
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Stops other copies of the game from creating or renaming the database until it is dropped.
///
/// SQLite's own locks are not enough, as changing the journal mode fails instead of waiting.
/// The lock is a separate file so that it stays in place when the database is renamed.
fn lock(path: &Path) -> std::io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let file = File::options().create(true).append(true).open(path.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

fn open(path: &Path) -> Result<Connection, DatabaseError> {
    let _lock = lock(path)?;
    if path.exists() {
        // Checked read-only first, so that a newer or damaged file is left unchanged.
        refuse_newer(&open_read_only(path)?)?;
    }
    let mut db = Connection::open(path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    )?;
    schema::migrate(&mut db)?;
    Ok(db)
}

fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    let open = |name: &Path, flags: OpenFlags| {
        let db = Connection::open_with_flags(name, flags | OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        db.busy_timeout(BUSY_TIMEOUT)?;
        schema::version(&db).and(Ok(db))
    };
    // Even a reader creates files beside the database, which fails in a read-only folder.
    // Opening it as immutable needs no such files.
    open(path, OpenFlags::empty()).or_else(|_| {
        let escaped =
            path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
        open(Path::new(&format!("file:{escaped}?immutable=1")), OpenFlags::SQLITE_OPEN_URI)
    })
}

fn refuse_newer(db: &Connection) -> Result<(), DatabaseError> {
    match schema::version(db)? {
        found if found > schema::VERSION => {
            Err(DatabaseError::Other(msg!("store.newer", found = found, known = schema::VERSION)))
        }
        _ => Ok(()),
    }
}

fn is_damaged(path: &Path) -> bool {
    let is_sound = open_read_only(path).and_then(|db| {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        let has_tables: bool =
            db.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0))?;
        match schema::version(&db)? {
            schema::VERSION => rows::summaries(&db, "LIMIT 0", []).and(Ok(verdict == "ok")),
            ..=0 => Ok(!has_tables),
            found => Ok(found > schema::VERSION || verdict == "ok"),
        }
    });
    match is_sound {
        Ok(is_sound) => !is_sound,
        Err(error) => suggests_damage(&error),
    }
}
