//! The names of the database's files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(super) const FILE_NAME: &str = "games.db";

// Each of these is added to the name of the database.

/// SQLite's log of the newest changes.
pub(super) const LOG: &str = "-wal";
pub(super) const LOG_INDEX: &str = "-shm";
/// Where there can be no log: what undoes a change that was cut short.
pub(super) const JOURNAL: &str = "-journal";
/// Where there are no locks: the folder that SQLite makes in place of one.
pub(super) const LOCK_FOLDER: &str = ".lock";
/// What was salvaged from a damaged file, until it takes its place.
pub(super) const REPLACEMENT: &str = "-salvaged";

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The files that SQLite may keep beside the database.
pub(super) fn companions(path: &Path) -> [PathBuf; 3] {
    [LOG, LOG_INDEX, JOURNAL].map(|suffix| with_suffix(path, suffix))
}

/// Whether there may be games at `path`. A fault other than a missing file is left for opening
/// it to report.
pub(super) fn may_exist(path: &Path) -> bool {
    let is_missing = path
        .metadata()
        .is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory));
    !is_missing || with_suffix(path, REPLACEMENT).exists()
}
