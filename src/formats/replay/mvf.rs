//! MVF, Minesweeper Clone's format. It stores the state of the mouse, and not what changed.

use super::recording::{Gesture, Recording};
use crate::formats::bytes::{Bytes, cut_off};
use crate::message::{Fault, Message, msg};

pub(super) const MAGIC: &[u8] = &[0x11, 0x4d];
/// The left, right and middle buttons: going down, and going up.
const BUTTONS: [(Gesture, Gesture); 3] = [
    (Gesture::LeftDown, Gesture::LeftUp),
    (Gesture::RightDown, Gesture::RightUp),
    (Gesture::MiddleDown, Gesture::MiddleUp),
];

#[derive(Clone, Copy, Default)]
struct State {
    down: [bool; 3],
    ms: i64,
    x: i64,
    y: i64,
}

impl State {
    /// Becomes `next`, and records what changed: the presses, then the releases.
    fn change(&mut self, next: Self, recording: &mut Recording) -> Result<(), Message> {
        let changes = |to: bool| {
            (0..3)
                .filter(move |&button| next.down[button] == to)
                .filter(|&button| self.down[button] != next.down[button])
        };
        let gestures = changes(true)
            .map(|button| BUTTONS[button].0)
            .chain(changes(false).map(|button| BUTTONS[button].1));
        gestures
            .chain([Gesture::Move])
            .try_for_each(|gesture| recording.push(gesture, next.ms, next.x, next.y))?;
        *self = next;
        Ok(())
    }
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    // The length of a state, and of the times and counts in the header, which we work out anew.
    let (state_len, header_len) = match file {
        [0x11, 0x4d, ..] => match *file.get(27).ok_or_else(cut_off)? {
            b'5' | b'8' => (5, 83 + 13),
            b'6' | b'7' => (6, 80 + 3),
            version => return Err(msg!("format.version", version = version).into()),
        },
        [0, 0, ..] => (5, 16 + 13),
        _ => return Ok(read_old(file)?),
    };
    let mut bytes = Bytes(file);
    bytes.skip(header_len)?;
    let question_marks = bytes.byte()? != 0;
    let mut recording =
        Recording { question_marks, ..Recording::new(bytes.mine_list(1)?, bytes.counted(1)?) };
    let (order, count) = (bit_order(bytes.number(2)?, state_len), bytes.number(3)?);
    let mut state = State::default();
    for packed in bytes.take(count * state_len)?.chunks(state_len) {
        state.change(unpack(packed, &order), &mut recording)?;
    }
    Ok(recording)
}

/// Where each true bit of a state is stored. The shuffle is made from the digits of some sines.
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

fn unpack(packed: &[u8], order: &[usize]) -> State {
    let mut bits = order.iter().map(|&place| i64::from(packed[place / 8] >> (place % 8) & 1));
    let mut field = |width: usize| {
        bits.by_ref().take(width).enumerate().map(|(place, bit)| bit << place).sum::<i64>()
    };
    let [right, middle, left] = [(); 3].map(|()| field(1) == 1);
    let (y, x, ms) = match packed.len() {
        5 => (field(9), field(9), field(7) * 10 + field(10) * 1000),
        _ => (field(11) - 32, field(11) - 32, field(22)),
    };
    State { down: [left, right, middle], ms, x, y }
}

/// Version 0.96 and before: plain states, up to a trailer whose length depends on the version.
fn read_old(file: &[u8]) -> Result<Recording, Message> {
    let (trailer_len, name_len) = match file.rchunks_exact(13).next().ok_or_else(cut_off)? {
        [.., 0] => (125, 100),
        [b' ', b' ', b' ', ..] => (113, 100),
        _ => (13, 0),
    };
    let (body, trailer) = file.split_at(file.len().checked_sub(trailer_len).ok_or_else(cut_off)?);
    let (mut bytes, mut trailer) = (Bytes(body), Bytes(trailer));
    let end_ms = trailer.unsigned(2)? * 1000 + trailer.unsigned(1)? * 10;

    let mut recording = Recording::new(bytes.mine_list(0)?, trailer.take(name_len)?);
    // Nothing states the file's length, and the program saves only finished games.
    (recording.question_marks, recording.must_end) = (bytes.take(2)?[0] != 0, true);
    let mut state = State::default();
    for mut record in bytes.0.chunks_exact(8).map(Bytes) {
        let (ms, buttons) = (record.unsigned(1)? * 1000 + record.unsigned(1)? * 10, record.byte()?);
        if ms < state.ms || ms > end_ms {
            break;
        }
        let down = [1, 4, 2].map(|bit| buttons & bit != 0);
        state.change(
            State { down, ms, x: record.unsigned(2)?, y: record.unsigned(2)? },
            &mut recording,
        )?;
    }
    state.change(State { down: [false; 3], ms: end_ms, ..state }, &mut recording)?;
    Ok(recording)
}
