//! Stored games as rivals.

use crate::game::{BoardKind, Game, Rival};
use crate::message::{Message, msg};
use crate::store::Store;

/// A race against the game `id`. That shows its board, so an unfinished one is marked as assisted.
pub(crate) fn race_against(store: &mut Store, id: i64) -> Result<Game, Message> {
    let player = store.players().of_game(id)?;
    let race = store.load(id)?.game.to_race(player).ok_or_else(|| msg!("race.nothing_opened"))?;
    store.mark_if_unfinished(id)?;
    Ok(race)
}

/// The player's best game of `kind`. They did not ask for it just now, so a fault gives none.
pub(crate) fn best_as_rival(store: &mut Store, kind: BoardKind) -> Option<Rival> {
    let best = store.history().best_game(kind).ok()??;
    Rival::of(&store.load(best.id).ok()?.game, None)
}
