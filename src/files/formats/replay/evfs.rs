//! EVFS, Metasweeper's set of games: each is an EVF file with a name.

use std::io::{BufRead, Read};

use crate::files::formats::bytes::{Bytes, cut_off};
use crate::files::user_files::{self, DATA_LIMIT_MIB};
use crate::message::{Message, msg};

/// Reads a set one game at a time, so that it need not fit in memory.
pub(crate) struct SetReader<R> {
    source: R,
    /// From the header, once that has been read.
    checksum_bytes: Option<usize>,
}

impl<R: BufRead> SetReader<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, checksum_bytes: None }
    }

    /// The next EVF file, or `None` at the end. A set has at least one.
    pub(crate) fn next_game(&mut self) -> Result<Option<Vec<u8>>, Message> {
        let checksum_bytes = match self.checksum_bytes {
            Some(_) if self.source.fill_buf()?.is_empty() => return Ok(None),
            Some(count) => count,
            None => self.read_header()?,
        };
        let has_name = self.source.skip_until(0)? > 1;
        let size = self.number(4)?;
        // A stretch of zeros would read as millions of games with no name and no bytes.
        if !has_name && size == 0 {
            return Err(cut_off());
        }
        let game = self.take(size)?;
        self.take(checksum_bytes)?;
        Ok(Some(game))
    }

    fn read_header(&mut self) -> Result<usize, Message> {
        let version = self.number(1)?;
        if version != 0 {
            return Err(msg!("format.version", version = version));
        }
        let checksum_bytes = self.number(2)?;
        self.checksum_bytes = Some(checksum_bytes);
        Ok(checksum_bytes)
    }

    fn number(&mut self, bytes: usize) -> Result<usize, Message> {
        Bytes(&self.take(bytes)?).number(bytes)
    }

    fn take(&mut self, count: usize) -> Result<Vec<u8>, Message> {
        let bytes = user_files::read(self.source.by_ref().take(count as u64), DATA_LIMIT_MIB)?;
        if bytes.len() < count { Err(cut_off()) } else { Ok(bytes) }
    }
}
