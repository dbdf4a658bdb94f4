//! Bytes to values and back. Nothing here opens a file.

mod bytes;
pub(crate) mod code;
#[cfg(any(test, fuzzing))]
pub(crate) mod exercise;
mod grid;
pub(crate) mod mbf;
mod mines_id;
pub(crate) mod position;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use replay::{Replay, write_evf};

use std::path::Path;

use crate::core::{Layout, Pos};
use crate::game::{Game, Origin};
use crate::message::{Fault, msg};
use crate::user_files;

/// A layout from outside, and the cell to open first if it names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) layout: Layout,
    pub(crate) start: Option<Pos>,
}

impl Board {
    /// The board of `game`, once it is dealt.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        Some(Self { layout: game.field()?.layout().clone(), start: game.start() })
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
        } else if mines_id::is_id(word) {
            mines_id::read(word)
        } else {
            return None;
        };
        Some(board.map_err(Fault::from))
    }

    /// The board in a file with this extension: a board of any format, or that of a replay.
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        let without_start = |layout: Layout| Self { layout, start: None };
        let of_replay = || {
            Self::of(&Replay::read(extension, file)?.game)
                .ok_or_else(|| Fault::from(msg!("format.no_pick")))
        };
        if user_files::is_blank(file) {
            return Err(msg!("format.empty").into());
        }
        if matches!(extension, "mbf" | "abf") {
            return Ok(without_start(
                mbf::read(file).map_err(|cause| replay::unreadable("MBF", cause))?,
            ));
        }
        if replay::Format::of(extension, file).is_some() {
            return of_replay();
        }
        let text = user_files::decode(file);
        let as_text =
            Self::from_word(&text).unwrap_or_else(|| grid::read(&text).map(without_start));
        // With no extension to go by, as on standard input, it may still be one of the others.
        as_text.or_else(|fault| {
            mbf::read(file).map(without_start).or_else(|_| of_replay()).or(Err(fault))
        })
    }
}

/// A file's extension in small letters; empty if it has none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
