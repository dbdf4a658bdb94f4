//! RAWVF, the text format that replays are converted to.

use std::collections::BTreeMap;

use super::recording::{Gesture, Recording};
use super::stated::{MODE_ASSISTED, MODE_DENSITY, MODE_KNOWN_BOARD, MODE_NO_GUESS, MODE_STANDARD};
use crate::core::{Layout, Size};
use crate::files::formats::bytes::cut_off;
use crate::files::user_files::{self, whole_number};
use crate::message::{Fault, Message, msg};

/// How far to look for the end of the header. A real header is far shorter.
const HEADER_BYTES: usize = 1 << 16;
/// A limit on memory.
const MOST_HEADER_KEYS: usize = 1 << 16;
/// How much later than its last event a header may say that the game ended: it may be rounded.
const SLACK_MS: i64 = 1500;

fn is_board_line(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(key, value)| key.trim().eq_ignore_ascii_case("board") && value.is_empty())
}

/// Whether `line` is made as a row of the board is. Some converters write no `Board:` line.
fn is_row(line: &str) -> bool {
    line.bytes().all(|cell| cell == b'*' || cell.is_ascii_digit())
}

pub(super) fn is_certain(file: &[u8]) -> bool {
    let start = &file[..file.len().min(HEADER_BYTES)];
    // Every replay comes by here, and decoding a binary one would take longer than reviewing it.
    let letters = Vec::from_iter(start.iter().copied().filter(u8::is_ascii_alphabetic));
    if !letters.windows(5).any(|word| word.eq_ignore_ascii_case(b"width")) {
        return false;
    }
    let start = user_files::decode(start).to_lowercase();
    let is_telling = |line: &str| {
        is_board_line(line) || line.starts_with("rawvf_version") || line.starts_with("events:")
    };
    start.contains("width") && user_files::lines(&start).any(|(_, line)| is_telling(line))
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Fault> {
    let text = user_files::decode(file);
    let mut lines = user_files::lines(&text).peekable();
    // An archive that does not compress, such as a tar, would otherwise pass for its first file.
    if lines.peek().is_some_and(|(_, line)| line.contains('\0')) {
        return Err(msg!("format.start").into());
    }
    let mut header: BTreeMap<String, (usize, &str)> = BTreeMap::new();
    while let Some((number, line)) = lines.next_if(|line| header.is_empty() || !is_row(line.1)) {
        if is_board_line(line) || header.len() == MOST_HEADER_KEYS {
            break;
        }
        if let Some((key, value)) = line.split_once(':') {
            header.insert(key.trim().to_lowercase(), (number, value.trim()));
        }
    }
    let is = |key: &str, word: &str| {
        header.get(key).is_some_and(|entry| entry.1.eq_ignore_ascii_case(word))
    };
    let number = |key: &str| {
        let (line, value) =
            header.get(&key.to_lowercase()).ok_or_else(|| msg!("format.needs_line", key = key))?;
        whole_number(value).map_err(|cause| cause.on_line(*line))
    };
    if is("mode", "cheat") || is("level", "marathon") {
        return Err(msg!("format.other_rules").into());
    }
    let layout = board(Size::new(number("Width")?, number("Height")?)?, &mut lines)?;
    let mut recording =
        Recording::new(layout, player(file, header.get("player").map_or("", |entry| entry.1)));
    recording.question_marks = is("marks", "on") || is("questionmarks", "on");
    recording.pick_chords = is("superclick", "on");
    recording.stated.read_start(header.get("timestamp").map_or("", |entry| entry.1));
    recording.stated.mode = mode(header.get("mode").map_or("", |entry| entry.1));
    if header.contains_key("squaresize") {
        recording.cell_size = number("SquareSize")?.try_into().unwrap_or(0);
    }
    for (number, line) in lines {
        if is_board_line(line) {
            return Err(msg!("format.second_game").on_line(number));
        }
        read_event(line, &mut recording).map_err(|cause| cause.on_line(number))?;
    }
    let stated_ms = header.get("time").and_then(|entry| milliseconds(entry.1));
    recording.must_end =
        stated_ms.is_some_and(|stated| stated > recording.last_ms.saturating_add(SLACK_MS));
    Ok(recording)
}

/// EVF's number for a mode, whatever its spacing and letter case.
fn mode(name: &str) -> u16 {
    match name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str() {
        "" | "classic" | "standard" | "normal" => MODE_STANDARD,
        "upk" => MODE_KNOWN_BOARD,
        "density" => MODE_DENSITY,
        "noguess" | "noguessing" | "ng" | "classicng" => MODE_NO_GUESS,
        // "Cheat (hinted)", or one that we do not know.
        _ => MODE_ASSISTED,
    }
}

/// The player's name as raw bytes if possible: its encoding may differ from the one guessed for
/// the whole file.
fn player<'a>(file: &'a [u8], decoded: &'a str) -> &'a [u8] {
    const KEY: &[u8] = b"player:";
    let mut lines = file
        .split(|byte| matches!(byte, b'\r' | b'\n'))
        .filter_map(|line| line.split_at_checked(KEY.len()));
    lines.find(|line| line.0.eq_ignore_ascii_case(KEY)).map_or(decoded.as_bytes(), |line| line.1)
}

fn board<'a>(
    size: Size,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Fault> {
    let mut mines = Vec::new();
    for _ in 0..size.rows() {
        let (number, row) = lines.next().ok_or_else(cut_off)?;
        if row.len() != usize::from(size.cols()) || !is_row(row) {
            return Err(msg!("format.row", cols = size.cols()).on_line(number));
        }
        mines.extend(row.bytes().map(|cell| cell == b'*'));
    }
    Ok(Layout::from_fn(size, |pos| mines[size.index(pos)])?)
}

/// Takes `<seconds> <kind> [column row] (<x> <y>) [(buttons)]`, and passes over any other line.
fn read_event(line: &str, recording: &mut Recording) -> Result<(), Message> {
    let mut words = line.split_whitespace();
    let Some((ms, gesture)) =
        words.next().and_then(milliseconds).zip(words.next().and_then(gesture))
    else {
        return Ok(());
    };
    let pixels = || {
        let (inside, _) = line.split_once('(')?.1.split_once(')')?;
        let mut numbers = inside.split_whitespace().map(|word| word.parse().ok());
        numbers.next()?.zip(numbers.next()?)
    };
    // Switching question marks is the one event that needs no position.
    let (x, y) = pixels()
        .or((gesture == Gesture::SwitchQuestionMarks).then_some((0, 0)))
        .ok_or_else(|| msg!("format.pixels"))?;
    recording.push(gesture, ms, x, y)
}

/// Seconds with any number of decimals. The digits are read as they are, since a float rounds.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let thousandths: String = decimals.chars().chain(['0'; 3]).take(3).collect();
    Some(
        sign * (i64::from(whole.parse::<u32>().ok()?) * 1000
            + i64::from(thousandths.parse::<u16>().ok()?)),
    )
}

fn gesture(word: &str) -> Option<Gesture> {
    let coded = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"].into_iter().zip(Gesture::CODED);
    let mut all =
        coded.chain([("sc", Gesture::ShiftLeftDown), ("mt", Gesture::SwitchQuestionMarks)]);
    all.find(|known| known.0.eq_ignore_ascii_case(word)).map(|known| known.1)
}
