//! A game named on the command line: a replay file, or one of the player's own by its id.

use std::path::Path;

use super::{CommandContext, Failure, argument};
use crate::derived;
use crate::files::formats::{self, Board, Replay};
use crate::game::Game;
use crate::learn::coach::Baseline;
use crate::message::{Message, msg};
use crate::store::Store;
use crate::tui::terminal;

pub(super) struct Source {
    pub(super) replay: Replay,
    id: Option<i64>,
}

/// An existing file wins over a game with the same id.
fn stored_id(name: &Path) -> Option<i64> {
    if name.is_file() { None } else { name.to_str()?.parse().ok() }
}

/// A race against the game that `name` gives: an id, a file, or a shared line.
pub(super) fn race_against(name: &str, store: &mut Store) -> Result<Game, Message> {
    let name = Path::new(name);
    if let Some(id) = stored_id(name) {
        return derived::race_against(store, id);
    }
    let is_code = !name.exists() && name.to_str().and_then(Board::from_word).is_some();
    let file =
        if is_code { name.as_os_str().as_encoded_bytes().to_vec() } else { argument::read(name)? };
    formats::read_race(&formats::extension(name), &file)
        .map_err(|fault| if name.exists() { fault.in_file(name) } else { fault.cause })
}

impl Source {
    /// Like [`Self::find`], but a file may hold a set of games.
    pub(super) fn find_all(name: &Path, context: &CommandContext) -> Result<Vec<Self>, Failure> {
        if let Some(id) = stored_id(name) {
            return Ok(vec![Self::stored(id, context)?]);
        }
        let replays = Replay::read_all(&formats::extension(name), &argument::read(name)?)
            .map_err(|fault| fault.in_file(argument::name(name)))?;
        Ok(replays.into_iter().map(|replay| Self { replay, id: None }).collect())
    }

    pub(super) fn last_finished(context: &CommandContext) -> Result<Self, Failure> {
        let last = context.with_store(|store| store.last_finished())?;
        Self::stored(last.ok_or_else(|| msg!("report.no_game"))?.id, context)
    }

    pub(super) fn find(name: &Path, context: &CommandContext) -> Result<Self, Failure> {
        let Some(id) = stored_id(name) else {
            let replay = Replay::read(&formats::extension(name), &argument::read(name)?)
                .map_err(|fault| fault.in_file(argument::name(name)))?;
            return Ok(Self { replay: replay.in_zone(&terminal::zone()), id: None });
        };
        Self::stored(id, context)
    }

    /// The player's game that `name` is the id of, if it is an id.
    pub(super) fn if_stored(
        name: &Path,
        context: &CommandContext,
    ) -> Result<Option<Self>, Failure> {
        stored_id(name).map(|id| Self::stored(id, context)).transpose()
    }

    fn stored(id: i64, context: &CommandContext) -> Result<Self, Failure> {
        context.with_store(|store| {
            let saved = store.load(id)?;
            let mut replay = Replay::own(saved.game, saved.played_at);
            replay.player = store.players().of_game(id)?;
            Ok(Self { replay, id: Some(id) })
        })
    }

    /// What a report compares this game with: the others of its kind, but not its own stored copy.
    /// A report can do without, so a store that cannot be read does not stop it.
    pub(super) fn baseline(&mut self, context: &CommandContext) -> Baseline {
        context.with_store(|store| {
            let id = self.look_up(store);
            derived::baseline(store, self.replay.game.kind(), id).unwrap_or_default()
        })
    }

    /// Gives the stored game that this is, if any, and marks the game if it is someone else's.
    pub(super) fn look_up(&mut self, store: &mut Store) -> Option<i64> {
        if self.id.is_some() {
            return self.id;
        }
        let Replay { game, player, .. } = &mut self.replay;
        let copy = store.imports().imported_copy(game).ok().flatten();
        let name = copy.map_or(player.clone(), |id| store.players().of_game(id).ok().flatten());
        game.origin.by_other =
            name.is_some_and(|name| store.players().is_your_name(&name) != Ok(true));
        copy
    }

    /// Gives the game for showing. That shows its mines, so an unfinished stored game is marked
    /// as assisted.
    pub(super) fn reveal(self, context: &CommandContext) -> Result<Replay, Failure> {
        if let Some(id) = self.id {
            context.with_store(|store| store.mark_if_unfinished(id))?;
        }
        Ok(self.replay)
    }
}
