//! AVF, Arbiter's format.

use super::recording::{Gesture, Recording, unknown_event};
use crate::core::Size;
use crate::files::formats::bytes::{Bytes, cut_off, layout_with};
use crate::message::{Fault, Message, msg};

/// The version, and four bytes that we do not use.
const BYTES_BEFORE_LEVEL: usize = 5;
const BEGINNER: u8 = 3;
const INTERMEDIATE: u8 = 4;
const EXPERT: u8 = 5;
const CUSTOM: u8 = 6;
/// The value of the second byte before the summary, when question marks are on.
const QUESTION_MARKS_ON: u8 = 17;
const EVENT_BYTES: usize = 8;

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let mut bytes = Bytes(file);
    bytes.skip(BYTES_BEFORE_LEVEL)?;
    let (cols, rows, mines) = match bytes.byte()? {
        BEGINNER => (8, 8, 10),
        INTERMEDIATE => (16, 16, 40),
        EXPERT => (30, 16, 99),
        CUSTOM => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(msg!("format.level", level = level).into()),
    };
    let pairs = bytes
        .take(2 * mines)?
        .chunks(2)
        .map(|pair| (i64::from(pair[0]) - 1, i64::from(pair[1]) - 1));
    let layout = layout_with(Size::new(cols as u64, rows as u64)?, pairs)?;

    // What lies between the mines, the summary in brackets and the events has no fixed length.
    let summary = find(&bytes, |window| matches!(window, [b'[', b'0'..=b'3', b'|']))?;
    let question_marks = summary.checked_sub(2).is_some_and(|at| bytes.0[at] == QUESTION_MARKS_ON);
    bytes.skip(summary)?;
    let fields = bytes.take(find(&bytes, |window| window[0] == b']')? + 1)?;
    // The first event has an x under 512, and is in the first second.
    bytes.skip(find(&bytes, |window| window[1] <= 1 && window[2] == 1)?)?;

    let player = file.rsplit(|&byte| byte == b'\r').nth(1).unwrap_or_default();
    let mut recording = Recording { question_marks, ..Recording::new(layout, player) };
    // Other fields are bare numbers, which would be read as seconds since 1970.
    if let Some(date) = String::from_utf8_lossy(fields).split('|').find(|field| field.contains(':'))
    {
        recording.stated.read_start(date);
    }
    loop {
        let Some(&[kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low]) =
            bytes.take(EVENT_BYTES)?.first_chunk()
        else {
            return Err(cut_off().into());
        };
        let join = |high: u8, low: u8| i64::from(u16::from_be_bytes([high, low]));
        // Seconds count from 1, and 0 ends the events.
        let seconds = join(seconds_high, seconds_low);
        if seconds == 0 {
            return Ok(recording);
        }
        let ms = (seconds - 1) * 1000 + i64::from(hundredths) * 10;
        recording.push(gesture(kind)?, ms, join(x_high, x_low), join(y_high, y_low))?;
    }
}

/// Where the first three bytes that `fit` begin.
fn find(bytes: &Bytes<'_>, fit: impl Fn(&[u8]) -> bool) -> Result<usize, Message> {
    bytes.0.windows(3).position(fit).ok_or_else(cut_off)
}

fn gesture(code: u8) -> Result<Gesture, Message> {
    Ok(match code {
        1 => Gesture::Move,
        3 => Gesture::LeftDown,
        5 | 21 => Gesture::LeftUp,
        9 => Gesture::RightDown,
        17 | 145 => Gesture::RightUp,
        33 => Gesture::MiddleDown,
        65 | 193 => Gesture::MiddleUp,
        11 => Gesture::ShiftLeftDown,
        _ => return Err(unknown_event(code)),
    })
}
