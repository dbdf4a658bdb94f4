//! Finds the replay files among the paths that were given.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::FailedFile;
use crate::formats;

/// How much of a file with another extension is read to see whether it is a replay.
const START_BYTES: u64 = 4096;

/// Each path that is no folder, whatever it holds, and the replays at any depth in the folders.
pub(super) fn files(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, FailedFile>> {
    paths.iter().flat_map(|path| {
        let is_folder = path.is_dir();
        let in_folder = is_folder.then(|| replays_in(path)).into_iter().flatten();
        in_folder.chain((!is_folder).then(|| Ok(path.clone())))
    })
}

fn replays_in(folder: &Path) -> impl Iterator<Item = Result<PathBuf, FailedFile>> {
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_map(|entry| {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_replay(entry.path()) => {
                Some(Ok(entry.into_path()))
            }
            Ok(_) => None,
            Err(error) => failure(error).map(Err),
        }
    })
}

/// A link back to a folder above it is no failure, nor is a broken link to something else.
fn failure(error: walkdir::Error) -> Option<FailedFile> {
    let path = error.path()?.to_owned();
    if !path.is_dir() && !is_replay(&path) {
        return None;
    }
    Some(FailedFile { path, fault: error.into_io_error()?.into() })
}

fn is_replay(path: &Path) -> bool {
    // Copies from macOS have a "._NAME" of attributes beside each file.
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) {
        return false;
    }
    let mut start = Vec::new();
    formats::is_replay(&formats::extension(path), &[])
        || (File::open(path)
            .and_then(|file| file.take(START_BYTES).read_to_end(&mut start))
            .is_ok()
            && formats::is_replay("", &start))
}
