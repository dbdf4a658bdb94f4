//! Game IDs from Simon Tatham's Mines: `WxH[nCOUNT][a]:[X,Y,][m|u]HEX`.

use sha1::{Digest, Sha1};

use super::{Board, bytes};
use crate::core::{Layout, Size};
use crate::message::{Message, msg};

const CELLS_PER_DIGIT: usize = 4;

/// Whether `word` is meant as a game ID, right or wrong.
pub(super) fn is_id(word: &str) -> bool {
    let settings = word.split_once([':', '#']).map_or("", |parts| parts.0);
    settings.starts_with(|c: char| c.is_ascii_digit())
        && settings.chars().all(|c| c.is_ascii_alphanumeric())
        && !word.contains(['*', '\n'])
}

pub(super) fn read(id: &str) -> Result<Board, Message> {
    let id = id.to_ascii_lowercase();
    let (settings, rest) = id
        .split_once(':')
        .filter(|(_, rest)| !rest.starts_with('r'))
        .ok_or_else(|| msg!("mines_id.no_layout"))?;
    let malformed = || msg!("mines_id.malformed");
    let sides =
        settings.split(|c: char| c != 'x' && !c.is_ascii_digit()).next().unwrap_or_default();
    let (cols, rows) = sides.split_once('x').unwrap_or((sides, sides));
    let number = |digits: &str| digits.trim().parse::<u64>().map_err(|_| malformed());
    let size = Size::new(number(cols)?, number(rows)?)?;
    let (start, rest) = match rest.split(',').take(4).collect::<Vec<_>>()[..] {
        [rest] => (None, rest),
        [col, row, rest] => {
            (Some(size.checked(number(row)?, number(col)?).ok_or_else(malformed)?), rest)
        }
        _ => return Err(malformed()),
    };
    let rest = rest.trim();
    let digits =
        bytes::hex_digits(rest.strip_prefix(['m', 'u']).unwrap_or(rest)).ok_or_else(malformed)?;
    if digits.len() != size.cells().div_ceil(CELLS_PER_DIGIT) {
        return Err(msg!(
            "mines_id.length",
            found = digits.len(),
            expected = size.cells().div_ceil(CELLS_PER_DIGIT)
        ));
    }
    let mut bitmap = bytes::pack(&digits);
    if rest.starts_with('m') {
        unmask(&mut bitmap, size.cells());
    }
    Ok(Board { layout: Layout::from_bitmap(size, &bitmap)?, start })
}

/// Mines masks each half of the bitmap with hashes of the other, so that it cannot be read off.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask_with(second, first);
    if let Some(last) = second.last_mut() {
        // The bits after the last cell must be zero when this half is hashed.
        let unused_bits = (8 - cells % 8) % 8;
        *last &= 0xff << unused_bits;
    }
    mask_with(first, second);
}

fn mask_with(half: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::new_with_prefix(seed);
    let stream =
        (0_u64..).flat_map(|counter| seeded.clone().chain_update(counter.to_string()).finalize());
    for (byte, mask) in half.iter_mut().zip(stream) {
        *byte ^= mask;
    }
}
