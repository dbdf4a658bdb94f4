//! Writes a file whole or not at all. A full disk or a crash leaves the old file, or none.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::NamedTempFile;

/// Fails if the file exists.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_with(path, |draft| fs::write(draft, bytes))
}

/// Like [`create`], for contents that `fill` writes into the empty file whose path it is given.
pub(crate) fn create_with<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<(), E> {
    if path.exists() {
        return Err(io::Error::from(ErrorKind::AlreadyExists).into());
    }
    draft(path, None, fill)?.persist_noclobber(path).map_err(io::Error::from)?;
    Ok(())
}

/// An existing file keeps its permissions, and a symbolic link keeps pointing to it.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        // A pipe or a device has no contents to lose, and must stay what it is.
        if !old.is_file() {
            return fs::write(path, bytes);
        }
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
    }
    let target = fs::canonicalize(path)
        .or_else(|_| fs::read_link(path).map(|missing| path.with_file_name("").join(missing)))
        .unwrap_or_else(|_| path.to_owned());
    draft(&target, old.map(|old| old.permissions()), |draft| fs::write(draft, bytes))?
        .persist(&target)?;
    Ok(())
}

/// A temporary file beside `path`, with its contents safely on disk.
fn draft<E: From<io::Error>>(
    path: &Path,
    permissions: Option<fs::Permissions>,
    fill: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<NamedTempFile, E> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary one would be for its owner alone.
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    fill(draft.path())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
