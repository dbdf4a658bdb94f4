//! RMV, Viennasweeper's format, versions 1 and 2.

use super::recording::{Gesture, Recording, check_mode, unknown_event};
use crate::formats::bytes::{Bytes, cut_off};
use crate::message::{Fault, Message, msg};

pub(super) const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts pixels from the corner of the window.
const WINDOW_CORNER: (i64, i64) = (12, 56);

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    if bytes.take(MAGIC.len())? != MAGIC {
        return Err(msg!("format.start").into());
    }
    let is_first_version = match bytes.number(2)? {
        1 => true,
        2 => bytes.skip(2).and(Ok(false))?,
        version => return Err(msg!("format.version", version = version).into()),
    };
    if bytes.number(4)? > file.len() {
        return Err(cut_off().into());
    }
    let mut sizes = Bytes(bytes.take(6 * 2)?);
    // The sizes of the events and the checksum.
    bytes.skip(4 + 2)?;
    let mut section = |is_there: bool| {
        Ok::<_, Message>(Bytes(if is_there { bytes.take(sizes.number(2)?)? } else { &[] }))
    };
    let (_result, _program, mut player) =
        (section(is_first_version)?, section(true)?, section(true)?);
    let (mut board, early_flags, Bytes(properties)) =
        (section(true)?, section(true)?, section(true)?);
    section(!is_first_version)?;

    let name = player.skip(2).and_then(|()| player.counted(1)).unwrap_or_default();
    board.skip(4)?;
    let mut recording = Recording::new(board.mine_list(0)?, name);
    let property = |index: usize| properties.get(index).copied();
    recording.question_marks = property(0).is_some_and(|switch| switch != 0);
    recording.cell_size =
        property(6).filter(|_| !is_first_version).map_or(recording.cell_size, i64::from);
    check_mode(property(2).unwrap_or(0).into())?;
    read_early_flags(early_flags, &mut recording)?;
    read_events(bytes, if is_first_version { WINDOW_CORNER } else { (0, 0) }, &mut recording)?;
    Ok(recording)
}

fn read_early_flags(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    let count = if bytes.0.is_empty() { 0 } else { bytes.number(2)? };
    let cell_size = recording.cell_size;
    (0..count).try_for_each(|_| {
        recording.push(
            Gesture::EarlyFlag,
            0,
            bytes.unsigned(1)? * cell_size,
            bytes.unsigned(1)? * cell_size,
        )
    })
}

fn read_events(
    mut bytes: Bytes<'_>,
    corner: (i64, i64),
    recording: &mut Recording,
) -> Result<(), Message> {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    let early_flags = recording.events.len();
    loop {
        match bytes.byte()? {
            code @ 1..=7 => {
                ms = bytes.unsigned(3)?;
                bytes.skip(1)?;
                (x, y) = (bytes.signed_16()? - corner.0, bytes.signed_16()? - corner.1);
                let gesture = Gesture::of_code(code)?;
                // The press that starts the game is not stored.
                if gesture == Gesture::LeftUp && recording.events.len() == early_flags {
                    recording.push(Gesture::LeftDown, ms, x, y)?;
                }
                recording.push(gesture, ms, x, y)?;
            }
            // A short move: two signed halves of a byte.
            28 => {
                ms += bytes.unsigned(1)?;
                let by = bytes.byte()?.cast_signed();
                (x, y) = (x + i64::from(by >> 4), y + i64::from(by << 4 >> 4));
                recording.push(Gesture::Move, ms, x, y)?;
            }
            // A cell was redrawn.
            9..=14 | 18..=27 => bytes.skip(2)?,
            0 => bytes.skip(4)?,
            15..=17 => return bytes.skip(3),
            code => return Err(unknown_event(code)),
        }
    }
}
