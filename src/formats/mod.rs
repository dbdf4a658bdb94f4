//! Bytes to values and back. Nothing here opens a file.

pub(crate) mod code;
mod grid;
pub(crate) mod position;

use crate::core::{Layout, Pos};
use crate::game::{Game, Origin};
use crate::intake;
use crate::message::Fault;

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
        code::is_code(word).then(|| Ok(code::read(word)?))
    }

    /// The board in a file.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Fault> {
        let text = intake::decode(bytes);
        Self::from_word(&text)
            .unwrap_or_else(|| Ok(Self { layout: grid::read(&text)?, start: None }))
    }
}

/// A game that was played, here or elsewhere.
#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) game: Game,
    pub(crate) player: Option<String>,
}
