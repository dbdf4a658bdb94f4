//! A game named on the command line: a replay file, or one of the player's own by its id.

use std::path::Path;

use super::{Context, Failure, board};
use crate::formats::{self, Replay};
use crate::terminal;

pub(super) struct Source {
    pub(super) replay: Replay,
    id: Option<i64>,
}

/// An existing file wins over a game with the same id.
fn stored_id(name: &Path) -> Option<i64> {
    if name.is_file() { None } else { name.to_str()?.parse().ok() }
}

impl Source {
    /// Like [`Self::find`] and then [`Self::reveal`], but a file may hold a set of games.
    pub(super) fn reveal_all(name: &Path, context: &Context) -> Result<Vec<Replay>, Failure> {
        if stored_id(name).is_some() {
            return Ok(vec![Self::find(name, context)?.reveal(context)?]);
        }
        let replays = Replay::read_all(&formats::extension(name), &board::read(name)?);
        Ok(replays.map_err(|fault| fault.in_file(board::name(name)))?)
    }

    pub(super) fn find(name: &Path, context: &Context) -> Result<Self, Failure> {
        let Some(id) = stored_id(name) else {
            let replay = Replay::read(&formats::extension(name), &board::read(name)?)
                .map_err(|fault| fault.in_file(board::name(name)))?;
            return Ok(Self { replay: replay.in_zone(&terminal::zone()), id: None });
        };
        context.with_store(|store| {
            let saved = store.load(id)?;
            let mut replay = Replay::own(saved.game, saved.played_at);
            replay.player = store.player(id)?;
            Ok(Self { replay, id: Some(id) })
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
