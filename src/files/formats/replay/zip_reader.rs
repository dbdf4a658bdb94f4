//! Zip archives of replays, as tournaments and browser extensions hand them out.

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use jiff::civil::DateTime;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::{is_worth_reading, unreadable};
use crate::files::formats;
use crate::files::user_files::{self, DATA_LIMIT_MIB, MIB};
use crate::message::{Message, msg};

pub(crate) const ZIP_EXTENSION: &str = "zip";
/// A zip may hold zips, but those may hold no more.
const MOST_NESTED: usize = 2;
/// A zip may unpack to this many times its size, or else to this many bytes. Replays pack far less.
const MOST_GROWTH: u64 = 100;
const ALWAYS_ALLOWED_BYTES: u64 = 4 * DATA_LIMIT_MIB * MIB;

/// Whether a file starts as a zip does, with its first entry or with none.
pub(crate) fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

/// A replay, or a set of them, from a zip.
pub(crate) struct ZippedFile {
    /// Its path within the zip.
    pub(crate) name: String,
    /// In the local time of whoever packed it.
    pub(crate) modified: Option<DateTime>,
    pub(crate) packed_size: u64,
    pub(crate) bytes: Result<Vec<u8>, Message>,
}

pub(crate) trait ReadAndSeek: Read + Seek {}
impl<T: Read + Seek> ReadAndSeek for T {}

struct OpenZip<'a> {
    archive: ZipArchive<Box<dyn ReadAndSeek + 'a>>,
    /// What goes before the names of its files: nothing, or its own name in the outer zip.
    prefix: String,
    next_index: usize,
}

/// Unpacks one replay at a time, and passes over other files, as a search of a folder does.
pub(crate) struct ZipReader<'a> {
    /// The outermost first.
    open: Vec<OpenZip<'a>>,
    bytes_left: u64,
}

impl<'a> ZipReader<'a> {
    pub(crate) fn new(source: impl ReadAndSeek + 'a, size: u64) -> Result<Self, Message> {
        let bytes_left = size.saturating_mul(MOST_GROWTH).max(ALWAYS_ALLOWED_BYTES);
        let mut reader = Self { open: Vec::new(), bytes_left };
        reader.enter(source, String::new())?;
        Ok(reader)
    }

    pub(crate) fn in_memory(file: &'a [u8]) -> Result<Self, Message> {
        Self::new(Cursor::new(file), file.len() as u64)
    }

    fn enter(&mut self, source: impl ReadAndSeek + 'a, prefix: String) -> Result<(), Message> {
        if self.open.len() == MOST_NESTED {
            return Err(msg!("zip.nested"));
        }
        let archive = ZipArchive::new(Box::new(source) as Box<dyn ReadAndSeek>).map_err(cause)?;
        self.open.push(OpenZip { archive, prefix, next_index: 0 });
        Ok(())
    }
}

impl Iterator for ZipReader<'_> {
    type Item = ZippedFile;

    fn next(&mut self) -> Option<ZippedFile> {
        loop {
            let zip = self.open.last_mut()?;
            if zip.next_index == zip.archive.len() {
                let OpenZip { archive, prefix: name, .. } = self.open.pop()?;
                // Only one file of each name can be reached.
                if archive.has_duplicate_names() {
                    let bytes = Err(msg!("zip.same_names"));
                    return Some(ZippedFile { name, modified: None, packed_size: 0, bytes });
                }
                continue;
            }
            let Some(mut file) = zip.unpack_next(&mut self.bytes_left) else { continue };
            if self.bytes_left == 0 {
                self.open.clear();
                return Some(ZippedFile { bytes: Err(msg!("zip.too_large")), ..file });
            }
            let is_named_zip = formats::extension(Path::new(&file.name)) == ZIP_EXTENSION;
            file.bytes = match file.bytes {
                Ok(bytes) if is_named_zip || is_zip(&bytes) => {
                    match self.enter(Cursor::new(bytes), format!("{}/", file.name)) {
                        Ok(()) => continue,
                        Err(cause) => Err(cause),
                    }
                }
                other => other,
            };
            return Some(file);
        }
    }
}

impl OpenZip<'_> {
    /// The next entry, unless it is a folder or is no replay.
    fn unpack_next(&mut self, bytes_left: &mut u64) -> Option<ZippedFile> {
        let index = self.next_index;
        self.next_index += 1;
        let entry = self.archive.by_index_data(index).ok().filter(|entry| entry.is_file())?;
        let name = match entry.name() {
            Ok(name) => format!("{}{name}", self.prefix),
            Err(_) => format!("{}{}", self.prefix, String::from_utf8_lossy(entry.name_raw())),
        };
        let modified = entry.last_modified().and_then(local_time);
        let (packed_size, stated_size) = (entry.compressed_size(), entry.size());
        if !is_worth_reading(Path::new(&name), || self.archive.by_index(index).ok()) {
            return None;
        }
        let bytes = if stated_size > DATA_LIMIT_MIB * MIB {
            Err(msg!("file.too_large", limit = DATA_LIMIT_MIB))
        } else {
            self.unpack(index, bytes_left)
        };
        Some(ZippedFile { name, modified, packed_size, bytes })
    }

    /// The bytes are counted as they come, since the size that an entry states may be false.
    fn unpack(&mut self, index: usize, bytes_left: &mut u64) -> Result<Vec<u8>, Message> {
        let entry = self.archive.by_index(index).map_err(cause)?;
        if !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
            return Err(msg!("zip.unsupported"));
        }
        let mut entry = entry.take(*bytes_left);
        let bytes = user_files::read(&mut entry, DATA_LIMIT_MIB);
        *bytes_left = entry.limit();
        bytes
    }
}

fn local_time(time: zip::DateTime) -> Option<DateTime> {
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(u8::cast_signed);
    DateTime::new(time.year().cast_signed(), month, day, hour, minute, second, 0).ok()
}

fn cause(error: ZipError) -> Message {
    match error {
        ZipError::Io(error) => error.into(),
        ZipError::UnsupportedArchive(_) => msg!("zip.unsupported"),
        _ => unreadable("ZIP", formats::bytes::cut_off()),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn unpacking_stops_once_a_zip_has_given_all_that_it_may() {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["a.avf", "b.avf", "c.avf"] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&[7; 100]).unwrap();
        }
        let file = zip.finish().unwrap().into_inner();
        let reader = ZipReader { bytes_left: 150, ..ZipReader::in_memory(&file).unwrap() };
        assert_eq!(
            Vec::from_iter(reader.map(|file| file.bytes)),
            [Ok(vec![7; 100]), Err(msg!("zip.too_large"))]
        );
    }
}
