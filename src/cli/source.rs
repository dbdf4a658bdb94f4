//! A game named on the command line: a replay file, or one of the player's own by its id.

use std::path::Path;

use super::{Context, Failure, board};
use crate::formats::{self, Replay};

pub(super) struct Source {
    pub(super) replay: Replay,
    id: Option<i64>,
}

impl Source {
    pub(super) fn find(name: &Path, context: &Context) -> Result<Self, Failure> {
        // An existing file wins over a game with the same id.
        let id =
            if name.is_file() { None } else { name.to_str().and_then(|name| name.parse().ok()) };
        let Some(id) = id else {
            let replay = Replay::read(&formats::extension(name), &board::read(name)?)
                .map_err(|fault| fault.in_file(name))?;
            return Ok(Self { replay, id: None });
        };
        let saved = context.with_store(|store| store.load(id))?;
        Ok(Self {
            replay: Replay { game: saved.game, player: None, ended_at: Some(saved.played_at) },
            id: Some(id),
        })
    }

    /// Gives the game for showing. That shows its mines, so an unfinished stored game is marked
    /// as assisted.
    pub(super) fn reveal(self, context: &Context) -> Result<Replay, Failure> {
        if let Some(id) = self.id {
            context.with_store(|store| store.mark_if_unfinished(id))?;
        }
        Ok(self.replay)
    }
}
