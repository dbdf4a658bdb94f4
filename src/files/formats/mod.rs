//! Bytes to values and back. Nothing here opens a file.

mod bytes;
pub(crate) mod code;
mod copied_board;
#[cfg(any(test, fuzzing))]
pub(crate) mod exercise;
mod grid;
mod link;
pub(crate) mod mbf;
mod mines_id;
pub(crate) mod pace_word;
pub(crate) mod position;
mod replay;
mod shared_line;
#[cfg(test)]
mod tests;
mod text_board;

pub(crate) use replay::{
    Replay, SET_EXTENSION, SetReader, ZIP_EXTENSION, ZipReader, is_worth_reading, is_zip,
    unreadable, write_evf,
};
pub(crate) use shared_line::{SharedBoard, read_race};

use std::path::Path;

use crate::core::{Layout, Pos};
use crate::files::user_files;
use crate::game::{Game, Origin};
use crate::message::{Fault, msg};

/// A longer text is not searched word by word for a code or a link.
const LONGEST_MESSAGE: usize = 1 << 16;

/// A layout from outside, and the cell to open first if it names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) layout: Layout,
    pub(crate) start: Option<Pos>,
}

impl Board {
    /// The board of `game`, once it is dealt.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        Some(Self { layout: game.layout()?.clone(), start: game.start() })
    }

    pub(crate) fn into_game(self) -> Game {
        let start = self.start.filter(|&start| !self.layout.is_mine(start));
        Game::on(self.layout, Origin { start, known: true, ..Origin::default() })
    }

    /// The board that a word spells out, if it is meant as one.
    pub(crate) fn from_word(word: &str) -> Option<Result<Self, Fault>> {
        let word = word.trim();
        let board = if code::is_code(word) {
            code::read(word)
        } else if link::is_link(word) {
            link::board(word)
        } else if mines_id::is_id(word) {
            mines_id::read(word)
        } else {
            return None;
        };
        Some(board.map_err(Fault::from))
    }

    /// The board in any text: a code, a link, a game ID or a grid, alone or among other words.
    pub(crate) fn find(text: &str) -> Result<Self, Fault> {
        let alone = Self::from_word(text);
        if let Some(Ok(board)) = alone {
            return Ok(board);
        }
        let mut fault = alone.and_then(Result::err);
        let mut found: Option<Self> = None;
        // A time of day looks like the game ID of a square board.
        let is_distinct = |word: &&str| !mines_id::is_id(word) || word.contains(['x', ',']);
        let in_words = words(text).filter(is_distinct).filter_map(Self::from_word);
        let as_grid = text_board::read(text).map(text_board::WrittenBoard::into_board);
        let wrapped = code::read_wrapped(&words(text).collect::<Vec<_>>());
        for board in in_words.chain(wrapped.into_iter().map(Ok)).chain([as_grid]) {
            match (board, &found) {
                (Ok(board), None) => found = Some(board),
                (Ok(board), Some(other)) if board.layout != other.layout => {
                    return Err(msg!("format.two_boards").into());
                }
                (Ok(_), Some(_)) => {}
                (Err(new), _) => fault = fault.or(Some(new)),
            }
        }
        found.ok_or_else(|| fault.unwrap_or_else(|| msg!("grid.empty").into()))
    }

    fn without_start(layout: Layout) -> Self {
        Self { layout, start: None }
    }

    /// The board in a file with this extension: a board of any format, or that of a replay.
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        let of_replay = || {
            Self::of(&Replay::read(extension, file)?.game)
                .ok_or_else(|| Fault::from(msg!("format.no_pick")))
        };
        if user_files::is_blank(file) {
            return Err(msg!("format.empty").into());
        }
        if matches!(extension, "mbf" | "abf") {
            return Ok(Self::without_start(
                mbf::read(file).map_err(|cause| replay::unreadable("MBF", cause))?,
            ));
        }
        if replay::is_replay(extension, file) {
            return of_replay();
        }
        // With no extension to go by, as on standard input, it may still be one of the others.
        match (Self::find(&user_files::decode(file)), mbf::read(file)) {
            // Hexadecimal in zeros and ones is a grid too, though one line of it is hardly meant so.
            (Ok(board), Ok(_)) if board.layout.size().rows() > 1 => {
                Err(msg!("format.two_readings", one = "MBF", other = msg!("grid.name")).into())
            }
            (_, Ok(layout)) => Ok(Self::without_start(layout)),
            (as_text, Err(_)) => as_text.or_else(|fault| of_replay().or(Err(fault))),
        }
    }
}

/// The words of a message, without the brackets, quotes and punctuation around them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let message = if text.len() <= LONGEST_MESSAGE { text } else { "" };
    let words = message.split(|c: char| c.is_whitespace() || matches!(c, '(' | ')'));
    words.map(|word| word.trim_matches(|c: char| !c.is_ascii_alphanumeric()))
}

/// Whether a command's argument is itself a link, a message with a code or the lines of a file,
/// and not a file's name.
pub(crate) fn is_content(argument: &str) -> bool {
    let is_long_code = |word: &str| code::is_code(word) && word.len() >= code::SHORTEST;
    argument.contains(['\n', '\r'])
        || words(argument).any(link::is_link)
        || (argument.contains(char::is_whitespace) && words(argument).any(is_long_code))
}

/// A file's extension in small letters; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
