//! The line that a player shares, as it comes out of a chat program.
//!
//! `Pescamines: Beginner, 9x9, 10 mines, 2026-12-25, won in 12.34 s, 1.62 3BV/s (with help). pm1...`
//!
//! It is read by its shape and not by its words, so that the language makes no difference.

use super::{Board, LONGEST_MESSAGE};
use crate::files::user_files;
use crate::game::{Game, TimeToBeat};
use crate::message::Fault;

/// A board in any format, and the time to beat if it came in the shared line of a win.
#[derive(Debug)]
pub(crate) struct SharedBoard {
    pub(crate) board: Board,
    pub(crate) time_to_beat: Option<TimeToBeat>,
}

impl SharedBoard {
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        let board = Board::read(extension, file)?;
        let message = if file.len() <= LONGEST_MESSAGE { file } else { &[] };
        Ok(Self { board, time_to_beat: best_time(&user_files::decode(message)) })
    }

    pub(crate) fn into_game(self) -> Game {
        let mut game = self.board.into_game();
        game.time_to_beat = self.time_to_beat;
        game
    }
}

/// A reply may quote an earlier line for the same board, so there can be several times.
fn best_time(message: &str) -> Option<TimeToBeat> {
    // This drops line breaks, marks of quotation and marks of emphasis, wherever they fall.
    let mut squeezed = message.to_owned();
    squeezed
        .retain(|c| c.is_alphanumeric() || matches!(c, '.' | ',' | '/' | '(' | ':' | '\'' | '′'));
    squeezed.split("Pescamines").skip(1).filter_map(time_in).min_by_key(|time| time.ms)
}

/// Reads `...wonin12.34s,1.623BV/s(withhelp...`. A time may have been retyped as `2:03.45s`.
fn time_in(line: &str) -> Option<TimeToBeat> {
    let is_in_number = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',');
    let (before, after) = line.split_once("3BV/s")?;
    let up_to_time = before.trim_end_matches(is_in_number).strip_suffix('s')?;
    let before_seconds = up_to_time.trim_end_matches(is_in_number);
    let (seconds, hundredths) = up_to_time[before_seconds.len()..].split_once(['.', ','])?;
    if hundredths.len() != 2 {
        return None;
    }
    let ms: u64 = format!("{seconds}{hundredths}0").parse().ok()?;
    let (before_minutes, minutes) = split_off_count(before_seconds, &[":", "'", "′", "min", "m"]);
    let (_, hours) = split_off_count(before_minutes, &[":", "h"]);
    let ms = ms.checked_add((hours * 60 + minutes) * 60_000)?;
    Some(TimeToBeat { ms, is_aided: after.starts_with('(') })
}

/// Takes a number and one of the `units` off the end of `text`. The number is 0 if they are not there.
fn split_off_count<'a>(text: &'a str, units: &[&str]) -> (&'a str, u64) {
    let with_unit = |unit: &&str| {
        let up_to_unit = text.strip_suffix(unit)?;
        let rest = up_to_unit.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((rest, up_to_unit[rest.len()..].parse::<u32>().ok()?.into()))
    };
    units.iter().find_map(with_unit).unwrap_or((text, 0))
}
