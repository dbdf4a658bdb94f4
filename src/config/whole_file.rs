//! Writes a file whole or not at all. A full disk or a crash leaves the old file, or none.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Fails if the file exists.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    draft(path, bytes, None)?.persist_noclobber(path)?;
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
    draft(&target, bytes, old.map(|old| old.permissions()))?.persist(&target)?;
    Ok(())
}

/// A temporary file beside `path`, with `bytes` safely on disk.
fn draft(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary one would be for its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
