//! MVF, Minesweeper Clone's format. It stores the state of the mouse, and not what changed.

use jiff::civil::DateTime;

use super::recording::{Gesture, Recording};
use super::stated::{MODE_ASSISTED, MODE_DENSITY, MODE_KNOWN_BOARD, MODE_STANDARD, Stated};
use crate::files::formats::bytes::{Bytes, cut_off};
use crate::message::{Fault, Message, msg};

pub(super) const MAGIC: &[u8] = &[0x11, 0x4d];
const VERSION_OFFSET: usize = 27;
/// Where the date begins in version 0.97, and in the versions of 2006 and 2007.
const DATE_OFFSET_0_97: usize = 74;
const DATE_OFFSET_2006: usize = 71;
/// The size of one state of the mouse in version 0.97, and in the versions of 2006 and 2007.
const STATE_BYTES_0_97: usize = 5;
const STATE_BYTES_2006: usize = 6;
/// The versions of 2006 and 2007 add this to both coordinates.
const PIXEL_OFFSET_2006: i64 = 32;
/// The size of one state before version 0.97.
const OLD_STATE_BYTES: usize = 8;
/// The bits of the left, right and middle buttons in such a state.
const OLD_BUTTON_BITS: [u8; 3] = [1, 4, 2];
/// The shortest trailer of an old file, and the length of the player's name in the longer ones.
const SHORT_TRAILER_BYTES: usize = 13;
const NAME_BYTES: usize = 100;
/// The left, right and middle buttons: going down, and going up.
const BUTTONS: [(Gesture, Gesture); 3] = [
    (Gesture::LeftDown, Gesture::LeftUp),
    (Gesture::RightDown, Gesture::RightUp),
    (Gesture::MiddleDown, Gesture::MiddleUp),
];

#[derive(Clone, Copy, Default)]
struct MouseState {
    down: [bool; 3],
    ms: i64,
    x: i64,
    y: i64,
}

impl MouseState {
    /// Becomes `next`, and records what changed: the presses, then the releases.
    fn change(&mut self, next: Self, recording: &mut Recording) -> Result<(), Message> {
        let mut record = |gesture| recording.push(gesture, next.ms, next.x, next.y);
        for (button, (press, _)) in BUTTONS.into_iter().enumerate() {
            if next.down[button] && !self.down[button] {
                record(press)?;
            }
        }
        for (button, (_, release)) in BUTTONS.into_iter().enumerate() {
            if self.down[button] && !next.down[button] {
                record(release)?;
            }
        }
        record(Gesture::Move)?;
        *self = next;
        Ok(())
    }
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    // Each header length is the offset of the time and counts, plus their size. They are skipped,
    // as we work them out from the game itself.
    let (state_len, header_len, date_offset) = match file {
        _ if file.starts_with(MAGIC) => match *file.get(VERSION_OFFSET).ok_or_else(cut_off)? {
            b'5' | b'8' => (STATE_BYTES_0_97, 83 + 13, Some(DATE_OFFSET_0_97)),
            b'6' | b'7' => (STATE_BYTES_2006, 80 + 3, Some(DATE_OFFSET_2006)),
            version => return Err(msg!("format.version", version = version).into()),
        },
        [0, 0, ..] => (STATE_BYTES_0_97, 16 + 13, None),
        _ => return Ok(read_old(file)?),
    };
    let mut bytes = Bytes(file);
    let header = bytes.take(header_len)?;
    let question_marks = bytes.byte()? != 0;
    let mut recording =
        Recording { question_marks, ..Recording::new(bytes.mine_list(1)?, bytes.counted(1)?) };
    if let Some(offset) = date_offset {
        recording.stated = date_and_mode(Bytes(&header[offset..]))?;
    }
    let order = bit_order(bytes.number(2)?, state_len);
    let count = bytes.number(3)?;
    let mut state = MouseState::default();
    for packed in bytes.take(count * state_len)?.chunks(state_len) {
        state.change(unpack(packed, &order), &mut recording)?;
    }
    Ok(recording)
}

fn date_and_mode(mut bytes: Bytes<'_>) -> Result<Stated, Message> {
    let month = bytes.byte()?.cast_signed();
    let day = bytes.byte()?.cast_signed();
    let year = bytes.signed_16()? as i16;
    let hour = bytes.byte()?.cast_signed();
    let minute = bytes.byte()?.cast_signed();
    let second = bytes.byte()?.cast_signed();
    let _level = bytes.byte()?;
    let mode = match bytes.byte()? {
        // None is stated, or it is the classic one.
        0 | 1 => MODE_STANDARD,
        2 => MODE_DENSITY,
        3 => MODE_KNOWN_BOARD,
        // The cheat mode, or one that we do not know.
        _ => MODE_ASSISTED,
    };
    let mut stated = Stated { mode, ..Stated::default() };
    if let Ok(time) = DateTime::new(year, month, day, hour, minute, second, 0) {
        stated.set_local_end(time);
    }
    Ok(stated)
}

/// The bits of a state are stored shuffled. This gives the stored position of each, in order.
/// The format derives the shuffle from `key`, by sorting the digits of six sines and cosines.
pub(super) fn bit_order(key: usize, state_len: usize) -> Vec<usize> {
    let (a, b) = ((key as f64).sqrt(), (key as f64 + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String =
        values.iter().map(|value| format!("{:08}", (value.abs() * 1e8).round() as u64)).collect();
    let mut order: Vec<usize> = (0..8 * state_len).collect();
    order.sort_by_key(|&place| digits.as_bytes()[place]);
    order
}

fn unpack(packed: &[u8], order: &[usize]) -> MouseState {
    let mut bits = order.iter().map(|&place| i64::from(packed[place / 8] >> (place % 8) & 1));
    // Takes the next `width` bits, the lowest first.
    let mut take_bits = |width: usize| {
        bits.by_ref().take(width).enumerate().map(|(place, bit)| bit << place).sum::<i64>()
    };
    let right = take_bits(1) == 1;
    let middle = take_bits(1) == 1;
    let left = take_bits(1) == 1;
    let (y, x, ms) = match packed.len() {
        STATE_BYTES_0_97 => (take_bits(9), take_bits(9), take_bits(7) * 10 + take_bits(10) * 1000),
        _ => (take_bits(11) - PIXEL_OFFSET_2006, take_bits(11) - PIXEL_OFFSET_2006, take_bits(22)),
    };
    MouseState { down: [left, right, middle], ms, x, y }
}

/// Version 0.96 and before: plain states, up to a trailer whose length depends on the version.
fn read_old(file: &[u8]) -> Result<Recording, Message> {
    let (trailer_len, name_len) =
        match file.rchunks_exact(SHORT_TRAILER_BYTES).next().ok_or_else(cut_off)? {
            [.., 0] => (125, NAME_BYTES),
            [b' ', b' ', b' ', ..] => (113, NAME_BYTES),
            _ => (SHORT_TRAILER_BYTES, 0),
        };
    let (body, trailer) = file.split_at(file.len().checked_sub(trailer_len).ok_or_else(cut_off)?);
    let (mut bytes, mut trailer) = (Bytes(body), Bytes(trailer));
    let end_ms = trailer.unsigned(2)? * 1000 + trailer.unsigned(1)? * 10;

    let mut recording = Recording::new(bytes.mine_list(0)?, trailer.take(name_len)?);
    recording.question_marks = bytes.take(2)?[0] != 0;
    // The program saves only finished games, which is the one way to notice a file that is cut off.
    recording.must_end = true;
    let mut state = MouseState::default();
    for mut record in bytes.0.chunks_exact(OLD_STATE_BYTES).map(Bytes) {
        let ms = record.unsigned(1)? * 1000 + record.unsigned(1)? * 10;
        let buttons = record.byte()?;
        if ms < state.ms || ms > end_ms {
            break;
        }
        let down = OLD_BUTTON_BITS.map(|bit| buttons & bit != 0);
        state.change(
            MouseState { down, ms, x: record.unsigned(2)?, y: record.unsigned(2)? },
            &mut recording,
        )?;
    }
    state.change(MouseState { down: [false; 3], ms: end_ms, ..state }, &mut recording)?;
    Ok(recording)
}
