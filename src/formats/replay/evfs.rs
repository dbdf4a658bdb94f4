//! EVFS, Metasweeper's set of games: each is an EVF file with a name.

use crate::formats::bytes::Bytes;
use crate::message::{Message, msg};

/// A limit on memory.
const MOST_GAMES: usize = 100_000;

/// The EVF files in a set. There is at least one.
pub(super) fn split(file: &[u8]) -> Result<Vec<&[u8]>, Message> {
    let mut bytes = Bytes(file);
    let version = bytes.byte()?;
    if version != 0 {
        return Err(msg!("format.version", version = version));
    }
    let checksum_bytes = bytes.number(2)?;
    let mut games = Vec::new();
    while games.is_empty() || !bytes.0.is_empty() {
        if games.len() == MOST_GAMES {
            return Err(msg!("format.too_many_games", most = MOST_GAMES));
        }
        let _name = bytes.until_zero()?;
        games.push(bytes.counted(4)?);
        bytes.skip(checksum_bytes)?;
    }
    Ok(games)
}
