//! RMV, Viennasweeper's format, versions 1 and 2.

use super::recording::{Gesture, Recording, check_mode, unknown_event};
use super::stated;
use crate::files::formats::bytes::{Bytes, cut_off};
use crate::message::{Fault, Message, msg};

pub(super) const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts pixels from the corner of the window.
const WINDOW_CORNER: (i64, i64) = (12, 56);

/// Indexes into the properties section.
const QUESTION_MARKS_PROPERTY: usize = 0;
const MODE_PROPERTY: usize = 2;
const CELL_SIZE_PROPERTY: usize = 6;
/// Event codes. Those from 1 to `LAST_MOUSE_EVENT` are the same as EVF's.
const LAST_MOUSE_EVENT: u8 = 7;
const LOST: u8 = 15;
const WON: u8 = 16;
const ABANDONED: u8 = 17;
const SHORT_MOVE: u8 = 28;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    if bytes.take(MAGIC.len())? != MAGIC {
        return Err(msg!("format.start").into());
    }
    let is_first_version = match bytes.number(2)? {
        1 => true,
        2 => {
            let _program_id = bytes.number(2)?;
            false
        }
        version => return Err(msg!("format.version", version = version).into()),
    };
    if bytes.number(4)? > file.len() {
        return Err(cut_off().into());
    }
    // Six sections follow the header, and it gives the size of each in two bytes.
    let mut sizes = Bytes(bytes.take(6 * 2)?);
    // The sizes of the events and the checksum.
    bytes.skip(4 + 2)?;
    let mut section = |is_there: bool| {
        Ok::<_, Message>(Bytes(if is_there { bytes.take(sizes.number(2)?)? } else { &[] }))
    };
    let _result = section(is_first_version)?;
    let _program = section(true)?;
    let mut player = section(true)?;
    let mut board = section(true)?;
    let early_flags = section(true)?;
    let Bytes(properties) = section(true)?;
    let _extensions = section(!is_first_version)?;

    let name = player.skip(2).and_then(|()| player.counted(1)).unwrap_or_default();
    let start_seconds = board.unsigned(4)?;
    let mut recording = Recording::new(board.mine_list(0)?, name);
    let property = |index: usize| properties.get(index).copied();
    recording.question_marks = property(QUESTION_MARKS_PROPERTY).is_some_and(|switch| switch != 0);
    if !is_first_version && let Some(cell_size) = property(CELL_SIZE_PROPERTY) {
        recording.cell_size = cell_size.into();
    }
    recording.stated.start_us = stated::date(start_seconds * 1_000_000);
    recording.stated.mode = check_mode(property(MODE_PROPERTY).unwrap_or(0).into())?;
    read_early_flags(early_flags, &mut recording)?;
    read_events(bytes, if is_first_version { WINDOW_CORNER } else { (0, 0) }, &mut recording)?;
    Ok(recording)
}

fn read_early_flags(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    let count = if bytes.0.is_empty() { 0 } else { bytes.number(2)? };
    let cell_size = recording.cell_size;
    for _ in 0..count {
        let x = bytes.unsigned(1)? * cell_size;
        let y = bytes.unsigned(1)? * cell_size;
        recording.push(Gesture::EarlyFlag, 0, x, y)?;
    }
    Ok(())
}

fn read_events(
    mut bytes: Bytes<'_>,
    corner: (i64, i64),
    recording: &mut Recording,
) -> Result<(), Message> {
    let mut ms = 0;
    let mut x = 0;
    let mut y = 0;
    let early_flags = recording.events.len();
    loop {
        match bytes.byte()? {
            code @ 1..=LAST_MOUSE_EVENT => {
                ms = bytes.unsigned(3)?;
                bytes.skip(1)?;
                x = bytes.signed_16()? - corner.0;
                y = bytes.signed_16()? - corner.1;
                let gesture = Gesture::of_code(code)?;
                // The press that starts the game is not stored.
                if gesture == Gesture::LeftUp && recording.events.len() == early_flags {
                    recording.push(Gesture::LeftDown, ms, x, y)?;
                }
                recording.push(gesture, ms, x, y)?;
            }
            SHORT_MOVE => {
                ms += bytes.unsigned(1)?;
                let by = bytes.byte()?.cast_signed();
                // The high four bits move x and the low four move y. Both are signed.
                x += i64::from(by >> 4);
                y += i64::from(by << 4 >> 4);
                recording.push(Gesture::Move, ms, x, y)?;
            }
            // A cell was redrawn.
            9..=14 | 18..=27 => bytes.skip(2)?,
            0 => bytes.skip(4)?,
            LOST | WON | ABANDONED => return bytes.skip(3),
            code => return Err(unknown_event(code)),
        }
    }
}
