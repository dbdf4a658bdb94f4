//! EVF, Metasweeper's format, versions 0 to 4.

use super::recording::{Gesture, Recording, check_mode, unknown_event};
use super::stated::{self, Stated};
use crate::core::{Layout, Size};
use crate::files::formats::bytes::Bytes;
use crate::message::{Fault, Message, msg};

const LATEST: u8 = 4;
/// The bit of the summary byte that marks a file converted from another format.
const TRANSCODED: u8 = 0x08;
/// The end of the events, with a checksum after it, and without.
const END_CHECKED: u8 = 0;
pub(super) const END: u8 = 255;
const CHECKSUM_BYTES: usize = 32;
/// In version 4, an event that only adds to the time.
const PAUSE: u8 = 255;
/// In version 4, the value of a custom metric, as a number or as text.
const NUMBER_METRIC: u8 = 200;
const TEXT_METRIC: u8 = 201;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    let version = bytes.byte()?;
    let summary = bytes.byte()?;
    if version > LATEST {
        return Err(msg!("format.version", version = version).into());
    }
    if version >= 3 {
        let _settings = bytes.byte()?;
    }
    let rows = bytes.byte()?;
    let cols = bytes.byte()?;
    let mines = bytes.number(2)?;
    let size = Size::new(cols.into(), rows.into())?;
    let cell_size = bytes.unsigned(1)?;
    let mut stated = Stated { mode: check_mode(bytes.number(2)? as u16)?, ..Stated::default() };
    // The 3BV and the time are worked out from the game itself.
    let _bbbv = bytes.number(2)?;
    let _time_ms = bytes.number(if version == LATEST { 4 } else { 3 })?;
    let player = if version == LATEST {
        player_in_version_4(&mut bytes, summary, &mut stated)?
    } else {
        player_before_version_4(&mut bytes, version, &mut stated)?
    };
    let layout = Layout::from_bitmap(size, bytes.take(size.cells().div_ceil(8))?)?;
    if layout.spec().mines() != mines {
        return Err(msg!("format.mine_count", stated = mines, found = layout.spec().mines()).into());
    }
    let mut recording = Recording { cell_size, stated, ..Recording::new(layout, player) };
    if version == LATEST {
        events_in_version_4(bytes, &mut recording)?
    } else {
        events_before_version_4(bytes, &mut recording)?
    };
    Ok(recording)
}

fn skip_texts(bytes: &mut Bytes<'_>, count: usize) -> Result<(), Message> {
    for _ in 0..count {
        bytes.until_zero()?;
    }
    Ok(())
}

/// Gives the player, and notes the dates in `stated`.
fn player_before_version_4<'a>(
    bytes: &mut Bytes<'a>,
    version: u8,
    stated: &mut Stated,
) -> Result<&'a [u8], Message> {
    let _software = bytes.until_zero()?;
    let player = bytes.until_zero()?;
    // The contest and the player's id.
    skip_texts(bytes, 2)?;
    // A converted file has the dates in the form of the program that recorded it.
    stated.read_start(&String::from_utf8_lossy(bytes.until_zero()?));
    stated.read_end(String::from_utf8_lossy(bytes.until_zero()?).trim().parse().unwrap_or(0));
    // The country and, from version 2, a device.
    skip_texts(bytes, if version >= 2 { 2 } else { 1 })?;
    Ok(player)
}

/// Gives the player, and notes the dates in `stated`.
fn player_in_version_4<'a>(
    bytes: &mut Bytes<'a>,
    summary: u8,
    stated: &mut Stated,
) -> Result<&'a [u8], Message> {
    let _country = bytes.take(2)?;
    stated.start_us = stated::date_of_count(bytes.signed_64()?);
    stated.read_end(bytes.signed_64()?);
    // The software, and two more texts in a converted file.
    skip_texts(bytes, if summary & TRANSCODED == 0 { 1 } else { 3 })?;
    let player = bytes.until_zero()?;
    let _contest = bytes.until_zero()?;
    let _player_id = bytes.until_zero()?;
    let _device = bytes.counted(2)?;
    Ok(player)
}

fn events_before_version_4(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    loop {
        match bytes.byte()? {
            END_CHECKED => return bytes.skip(CHECKSUM_BYTES),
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

/// Each event gives its time and position as a change from the event before.
fn events_in_version_4(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Message> {
    let metrics = bytes.number(2)?;
    skip_texts(&mut bytes, metrics)?;
    let mut ms = 0;
    let mut x = 0;
    let mut y = 0;
    loop {
        let code = bytes.byte()?;
        if code == END_CHECKED {
            return bytes.counted(2).map(drop);
        }
        ms += bytes.unsigned(if code == PAUSE { 2 } else { 1 })?;
        match code {
            1..=Gesture::LAST_CODE => {
                x += bytes.signed_16()?;
                y += bytes.signed_16()?;
                recording.push(Gesture::of_code(code)?, ms, x, y)?;
            }
            // A pause, and notes on the state of the game and the board.
            PAUSE | 81..=99 => {}
            100..=121 => bytes.skip(2)?,
            NUMBER_METRIC => bytes.skip(10)?,
            TEXT_METRIC => bytes.skip(2).and_then(|()| skip_texts(&mut bytes, 1))?,
            _ => return Err(unknown_event(code)),
        }
    }
}
