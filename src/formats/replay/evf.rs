//! EVF, Metasweeper's format, versions 0 to 4.

use super::recording::{Gesture, Recording, check_mode, unknown_event};
use crate::core::{Layout, Size};
use crate::formats::bytes::Bytes;
use crate::message::{Fault, Message, msg};

const LATEST: u8 = 4;
const TRANSCODED: u8 = 0x08;
/// The end of the events, with a checksum after it, and without.
const END_CHECKED: u8 = 0;
pub(super) const END: u8 = 255;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    let (version, summary) = (bytes.byte()?, bytes.byte()?);
    if version > LATEST {
        return Err(msg!("format.version", version = version).into());
    }
    bytes.skip(usize::from(version >= 3))?;
    let (rows, cols, mines) = (bytes.byte()?, bytes.byte()?, bytes.number(2)?);
    let (size, cell_size) = (Size::new(cols.into(), rows.into())?, bytes.unsigned(1)?);
    check_mode(bytes.number(2)?)?;
    // The 3BV and the time are worked out from the game itself.
    bytes.skip(if version == LATEST { 6 } else { 5 })?;
    let player = if version == LATEST {
        new_names(&mut bytes, summary)?
    } else {
        old_names(&mut bytes, version)?
    };
    let layout = Layout::from_bitmap(size, bytes.take(size.cells().div_ceil(8))?)?;
    if layout.spec().mines() != mines {
        return Err(msg!("format.mine_count", stated = mines, found = layout.spec().mines()).into());
    }
    let mut recording = Recording { cell_size, ..Recording::new(layout, player) };
    if version == LATEST {
        new_events(bytes, &mut recording)?
    } else {
        old_events(bytes, &mut recording)?
    };
    Ok(recording)
}

fn skip_texts(bytes: &mut Bytes<'_>, count: usize) -> Result<(), Message> {
    (0..count).try_for_each(|_| bytes.until_zero().map(drop))
}

fn old_names<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<&'a [u8], Message> {
    skip_texts(bytes, 1)?;
    let player = bytes.until_zero()?;
    skip_texts(bytes, if version >= 2 { 6 } else { 5 })?;
    Ok(player)
}

fn new_names<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<&'a [u8], Message> {
    // The country, the start and the end.
    bytes.skip(2 + 8 + 8)?;
    skip_texts(bytes, if summary & TRANSCODED == 0 { 1 } else { 3 })?;
    let player = bytes.until_zero()?;
    skip_texts(bytes, 2)?;
    bytes.counted(2)?;
    Ok(player)
}

fn old_events(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    loop {
        match bytes.byte()? {
            END_CHECKED => return bytes.skip(32),
            END => return Ok(()),
            code => recording.push(
                Gesture::of_code(code)?,
                bytes.unsigned(3)?,
                bytes.unsigned(2)?,
                bytes.unsigned(2)?,
            )?,
        }
    }
}

/// Each of these adds to a running time and position.
fn new_events(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    let metrics = bytes.number(2)?;
    skip_texts(&mut bytes, metrics)?;
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        let code = bytes.byte()?;
        if code == END_CHECKED {
            return bytes.counted(2).map(drop);
        }
        ms += bytes.unsigned(if code == 255 { 2 } else { 1 })?;
        match code {
            1..=12 => {
                (x, y) = (x + bytes.signed_16()?, y + bytes.signed_16()?);
                recording.push(Gesture::of_code(code)?, ms, x, y)?;
            }
            // A pause, and notes on the state of the game and the board.
            255 | 81..=99 => {}
            100..=121 => bytes.skip(2)?,
            200 => bytes.skip(10)?,
            201 => bytes.skip(2).and_then(|()| skip_texts(&mut bytes, 1))?,
            _ => return Err(unknown_event(code)),
        }
    }
}
