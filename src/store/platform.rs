//! What the store does differently on each system.

use std::fs::DirBuilder;
use std::io;
use std::path::Path;

/// Tells a file from another that later takes its name.
pub(super) type FileId = (u64, u64);

/// `None` if there is no such file. It does not open the file: closing it again would drop
/// SQLite's locks.
#[cfg(unix)]
pub(super) fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    let metadata = path.metadata().ok()?;
    Some((metadata.dev(), metadata.ino()))
}

/// Windows lets nobody remove or replace a file that SQLite has open.
#[cfg(not(unix))]
pub(super) fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some((0, 0))
}

/// Makes the folder and any missing above it, for the user alone, as the XDG specification asks.
pub(super) fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// SQLite's way to share a file in a folder that has no locks. It has none for Windows.
pub(super) const LOCKLESS_VFS: &str = if cfg!(unix) { "unix-dotfile" } else { "win32" };
