//! Why the database could not be used.

use rusqlite::ErrorCode;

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
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error),
        }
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
            DatabaseError::Locked => msg!("store.locked"),
            DatabaseError::Other(message) => message,
            DatabaseError::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => msg!("file.disk_full"),
                Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => msg!("file.denied"),
                _ => msg!("file.failed", detail = error.to_string()),
            },
        }
    }
}
