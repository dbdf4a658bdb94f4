//! Why the database could not be used.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use rusqlite::ErrorCode;

use super::paths::{LOCK_FOLDER, with_suffix};
use crate::message::{Message, msg};

#[derive(Debug)]
pub(super) enum DatabaseError {
    /// Another program holds a lock. Trying again may work.
    Locked,
    Sqlite(rusqlite::Error),
    Other(Message),
}

impl DatabaseError {
    /// Whether it may come from the file's contents, and not from the disk or another copy.
    pub(super) fn suggests_damage(&self) -> bool {
        let Self::Sqlite(error) = self else { return false };
        matches!(
            error.sqlite_error_code(),
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
        )
    }

    pub(super) fn is_from_disk(&self) -> bool {
        matches!(self, Self::Sqlite(_)) && !self.suggests_damage()
    }

    /// What to tell the player, if it happened to the database at `path`.
    pub(super) fn explain(self, path: &Path) -> Message {
        let lock_folder = with_suffix(path, LOCK_FOLDER);
        let cause = match self {
            Self::Locked if lock_folder.is_dir() => {
                msg!("store.no_locks", lock = lock_folder.as_path())
            }
            Self::Locked => msg!("store.locked"),
            Self::Other(message) => message,
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => msg!("file.disk_full"),
                Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => msg!("file.denied"),
                Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen) => {
                    if is_disk_full(path) {
                        msg!("file.disk_full")
                    } else {
                        msg!("store.bad_folder", detail = error.to_string())
                    }
                }
                _ => msg!("file.failed", detail = error.to_string()),
            },
        };
        cause.in_file(path)
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.into())
    }
}

/// SQLite reports a full disk as such only for some of its writes, so this tries one.
fn is_disk_full(path: &Path) -> bool {
    /// As much as SQLite needs for the index of its log.
    const BYTES: usize = 32 * 1024;
    let write = || tempfile::tempfile_in(path.with_file_name(""))?.write_all(&[1; BYTES]);
    write().is_err_and(|error| {
        matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
    })
}
