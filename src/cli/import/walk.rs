//! Finds the replay files among the paths that were given.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::FailedFile;
use crate::files::formats;

/// Gives each path that is no folder, whatever it holds, and the replays at any depth in the folders.
pub(super) struct Walk<'a> {
    given: std::slice::Iter<'a, PathBuf>,
    /// What has been seen in folders and not yet looked at, the next last.
    found: Vec<PathBuf>,
    /// By their real paths, so that each is searched once however many links lead to it.
    searched_folders: HashSet<PathBuf>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(paths: &'a [PathBuf]) -> Self {
        Self { given: paths.iter(), found: Vec::new(), searched_folders: HashSet::new() }
    }

    /// Tells whether `path` is a file to import. If it is a folder, its contents come next.
    fn look_at(&mut self, path: &Path) -> io::Result<bool> {
        let kind = path.metadata()?;
        if kind.is_dir() {
            self.search(path)?;
        }
        Ok(kind.is_file() && formats::is_worth_reading(path, || File::open(path).ok()))
    }

    fn search(&mut self, folder: &Path) -> io::Result<()> {
        let real = folder.canonicalize()?;
        if self.searched_folders.insert(real.clone()) {
            // The system follows only so many links in one path.
            let entries = fs::read_dir(if folder.is_symlink() { &real } else { folder })?;
            let mut paths: Vec<PathBuf> =
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
            paths.sort_unstable();
            self.found.extend(paths.into_iter().rev());
        }
        Ok(())
    }
}

impl Iterator for Walk<'_> {
    type Item = Result<PathBuf, FailedFile>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let path = match self.found.pop() {
                Some(path) => path,
                None => match self.given.next()?.clone() {
                    folder if folder.is_dir() => folder,
                    file => return Some(Ok(file)),
                },
            };
            match self.look_at(&path) {
                Ok(true) => return Some(Ok(path)),
                Ok(false) => {}
                Err(error) => return Some(Err(FailedFile::new(&path, error))),
            }
        }
    }
}
