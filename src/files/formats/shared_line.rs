//! The line that a player shares, as it comes out of a chat program.
//!
//! `Pescamines: Expert, won in 62.05 s, 2.31 3BV/s. Race it: pescamines race vs... pm1...`
//!
//! It is read by its shape and not by its words, so that the language makes no difference.
//! The lines of release 1.1 have no pace word, and give only the time of a win.

use std::sync::Arc;

use super::{Board, LONGEST_MESSAGE, Replay, code, pace_word, replay, words};
use crate::core::{Layout, Spec};
use crate::files::user_files;
use crate::game::{Game, Rival};
use crate::message::{Fault, msg};

/// No word of a language begins as a pace word does and is this long.
const SHORTEST_DAMAGED_PACE: usize = 10;

/// A board in any format, and the game to race if it came in a shared line.
#[derive(Debug)]
pub(crate) struct SharedBoard {
    pub(crate) board: Board,
    pub(crate) rival: Option<Rival>,
}

impl SharedBoard {
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        let board = Board::read(extension, file)?;
        let is_message = file.len() <= LONGEST_MESSAGE && !replay::is_replay(extension, file);
        let message = user_files::decode(if is_message { file } else { &[] });
        Ok(Self { rival: best_rival(&message, &board.layout)?, board })
    }

    pub(crate) fn into_game(self) -> Game {
        let mut game = self.board.into_game();
        game.rival = self.rival.map(Arc::new);
        game
    }
}

/// A race against the game in a replay or a shared line.
pub(crate) fn read_race(extension: &str, file: &[u8]) -> Result<Game, Fault> {
    if let Ok(Replay { game, player, .. }) = Replay::read(extension, file) {
        return Ok(game.to_race(player).ok_or_else(|| msg!("race.nothing_opened"))?);
    }
    let game = SharedBoard::read(extension, file)?.into_game();
    if game.rival.is_some() { Ok(game) } else { Err(msg!("race.only_board").into()) }
}

/// A reply may quote an earlier line for the same board, so there can be several games.
fn best_rival(message: &str, layout: &Layout) -> Result<Option<Rival>, Fault> {
    // This drops line breaks, marks of quotation and marks of emphasis, wherever they fall.
    let mut squeezed = message.to_owned();
    squeezed
        .retain(|c| c.is_alphanumeric() || matches!(c, '.' | ',' | '/' | '(' | ':' | '\'' | '′'));
    let starts = squeezed.match_indices(pace_word::PREFIX).map(|(at, prefix)| at + prefix.len());
    let mut rivals =
        Vec::from_iter(starts.filter_map(|at| pace_word::read(&squeezed[at..], layout)));
    if rivals.is_empty() {
        let is_pace =
            |word: &str| word.starts_with(pace_word::PREFIX) && word.len() >= SHORTEST_DAMAGED_PACE;
        let lacks_pace = |rest: &str| !code::is_code(rest.get(..code::SHORTEST).unwrap_or(rest));
        let words = Vec::from_iter(words(message).filter(|word| !word.is_empty()));
        let is_before_code = |pair: &[&str]| is_pace(pair[0]) && code::is_code(pair[1]);
        if words.windows(2).any(is_before_code)
            || squeezed.split("pescaminesrace").skip(1).any(lacks_pace)
        {
            return Err(msg!("race.damaged").into());
        }
        rivals.extend(
            squeezed.split("Pescamines").skip(1).filter_map(|line| win_in(line, layout.spec())),
        );
    }
    Ok(rivals.into_iter().min_by_key(|rival| (!rival.is_won, rival.time_ms)))
}

/// Reads `...wonin12.34s,1.623BV/s(withhelp...`. A time may have been retyped as `2:03.45s`.
fn win_in(line: &str, spec: Spec) -> Option<Rival> {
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
    let ms =
        ms.checked_add((hours * 60 + minutes) * 60_000).filter(|&ms| i64::try_from(ms).is_ok())?;
    Some(Rival::at_even_pace(spec, ms, after.starts_with('(')))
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
