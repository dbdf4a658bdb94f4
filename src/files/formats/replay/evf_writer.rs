//! Writes a game as EVF version 3, which opens in more programs than version 4.

use super::recording::Gesture::{self, LeftDown, LeftUp, RightDown, RightUp};
use super::stated::{
    MODE_ASSISTED, MODE_FAIR, MODE_FIRST_PICK_OPENS, MODE_KNOWN_BOARD, MODE_NO_GUESS,
    MODE_STANDARD, MODE_STRICT, MODE_STRICT_NO_GUESS,
};
use super::{Replay, evf};
use crate::core::{Cell, Pos, View};
use crate::files::formats::bytes::small_sides;
use crate::game::{Button, Dealing, Game, Guesses, Move, MoveKind, Origin};
use crate::message::{Message, msg};

const VERSION: u8 = 3;
/// Where the summary byte stands, and its bits.
const SUMMARY: usize = 1;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CELL_SIZE: u16 = 16;
/// Times have three bytes.
const LONGEST_MS: u64 = (1 << 24) - 1;

pub(crate) fn write_evf(replay: &Replay) -> Result<Vec<u8>, Message> {
    let Replay { game, player, stated, .. } = replay;
    let [cols, rows] = small_sides(game.size(), "EVF")?;
    let time_ms = game.elapsed_ms();
    if time_ms > LONGEST_MS {
        return Err(msg!("format.too_slow", most = LONGEST_MS / 60_000));
    }
    let mut field = match game.field_after(0) {
        Some(field) if !game.view().is_untouched() => field,
        _ => return Err(msg!("format.no_pick")),
    };
    let layout = field.layout().clone();

    let mut file = vec![VERSION, if game.is_won() { WON } else { 0 }, 0, rows, cols];
    file.extend((layout.spec().mines() as u16).to_be_bytes());
    file.push(CELL_SIZE as u8);
    let mode = stated.map_or_else(|| mode(game), |stated| stated.mode);
    file.extend([mode, layout.bbbv() as u16].map(u16::to_be_bytes).as_flattened());
    file.extend(time_bytes(time_ms));
    let [start, end] = dates_us(replay, time_ms as i64 * 1000).map(|date| date.to_string());
    let software = concat!("Pescamines ", env!("CARGO_PKG_VERSION"));
    for text in [software, player.as_deref().unwrap_or_default(), "", "", &start, &end, "XX", ""] {
        file.extend(text.bytes().chain([0]));
    }
    file.extend(layout.to_bitmap());

    let off_board = Pos::new(rows.into(), cols.into());
    let mut add = |gesture: Gesture, ms: u64, at: Option<Pos>| {
        if let Some(index) = Gesture::CODED.iter().position(|&coded| coded == gesture) {
            file.push(index as u8 + 1);
        }
        file.extend(time_bytes(ms));
        let (at, inset) = at.map_or((off_board, 0), |at| (at, CELL_SIZE / 2));
        file.extend(
            [at.col, at.row].map(|line| (line * CELL_SIZE + inset).to_be_bytes()).as_flattened(),
        );
    };
    let mut has_flags = false;
    for played in game.moves() {
        let before = field.view().clone();
        field = played.step.made_on(field);
        for (button, at) in clicks(played.step, &before, field.view()) {
            has_flags |= button == Button::Right && at.is_some();
            // A chord's left button goes first, so that its right one sets no flag.
            let gestures: &[Gesture] = match button {
                Button::Left => &[LeftDown, LeftUp],
                Button::Right => &[RightDown, RightUp],
                Button::Both => &[LeftDown, RightDown, LeftUp, RightUp],
            };
            for &gesture in gestures {
                add(gesture, played.ms, at);
            }
        }
    }
    if !game.is_over() {
        add(Gesture::Move, time_ms, None);
    }
    file.push(evf::END);
    if !has_flags {
        file[SUMMARY] |= NO_FLAGS;
    }
    Ok(file)
}

/// When the game began and ended, in microseconds since 1970. With no date, it began at 0.
fn dates_us(replay: &Replay, time_us: i64) -> [i64; 2] {
    let stated = replay.stated.unwrap_or_default();
    let end = stated.end_us.or(stated.start_us.map(|start| start + time_us));
    let end = end.or(replay.ended_at.map(|ms| ms.saturating_mul(1000))).unwrap_or(0).max(time_us);
    [stated.start_us.unwrap_or(end - time_us), end]
}

fn time_bytes(ms: u64) -> [u8; 3] {
    let [.., high, middle, low] = ms.to_be_bytes();
    [high, middle, low]
}

/// EVF's code for how the board was dealt and played.
fn mode(game: &Game) -> u16 {
    let opens = game.start().is_some_and(|start| game.view().cell(start) == Cell::Open(0));
    match game.origin {
        _ if game.is_assisted() => MODE_ASSISTED,
        origin if origin.known => MODE_KNOWN_BOARD,
        Origin { guesses: Guesses::Fair, .. } => MODE_FAIR,
        Origin { guesses: Guesses::Strict, dealing: Dealing::Random, .. } => MODE_STRICT,
        Origin { guesses: Guesses::Strict, .. } => MODE_STRICT_NO_GUESS,
        origin if origin.dealing.is_no_guess() => MODE_NO_GUESS,
        origin if origin.ranked => MODE_STANDARD,
        _ if opens => MODE_FIRST_PICK_OPENS,
        _ => MODE_STANDARD,
    }
}

/// The clicks that have the effect of `step` in a program with no question marks, in which a flag
/// must come off before a pick, and a number flags nothing. An idle click goes off the board.
fn clicks(step: Move, before: &View, after: &View) -> Vec<(Button, Option<Pos>)> {
    let is_toggled =
        |&pos: &Pos| (before.cell(pos) == Cell::FLAG) != (after.cell(pos) == Cell::FLAG);
    let near = before.size().neighbours(step.at).chain([step.at]);
    let mut clicks: Vec<_> =
        near.filter(is_toggled).map(|pos| (Button::Right, Some(pos))).collect();
    match step.kind {
        MoveKind::Pick => clicks.push((Button::Left, Some(step.at))),
        MoveKind::Chord => clicks.push((Button::Both, Some(step.at))),
        MoveKind::Idle(button) => clicks.push((button, None)),
        MoveKind::Mark(_) | MoveKind::FlagAround if clicks.is_empty() => {
            clicks.push((Button::Right, None))
        }
        MoveKind::Mark(_) | MoveKind::FlagAround => {}
    }
    clicks
}
