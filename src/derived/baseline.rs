//! What a game's report compares it with.

use super::logic::{recent_logic, reviewed_games};
use super::queue::{Need, Queue};
use crate::game::{BoardKind, Outcome, Record, Summary};
use crate::learn::coach::progress::GameLogic;
use crate::learn::coach::{Baseline, LEAST_GAMES};
use crate::message::Message;
use crate::store::Store;

/// What is usual comes from this many games, and as many wins.
const NEAREST_GAMES: usize = 25;

/// What the player's games of this `kind` say of the game `own_id`, or else of a game played now.
/// A kind with too few games borrows the others of its size that were played alike.
pub(crate) fn baseline(
    store: &mut Store,
    kind: BoardKind,
    own_id: Option<i64>,
) -> Result<Baseline, Message> {
    if kind.by_other {
        return Ok(Baseline::default());
    }
    let is_alike = |other: BoardKind| {
        (other.spec, other.quick, other.by_other) == (kind.spec, kind.quick, false)
    };
    let games = store.history().games_of(is_alike)?;
    let own = games.iter().find(|game| Some(game.id) == own_id);
    let mut others = Vec::from_iter(games.iter().filter(|game| {
        Some(game.id) != own_id
            && game.state.outcome != Outcome::Unfinished
            && game.counts_for_progress()
    }));
    let wins = others.iter().filter(|game| game.is_record_win());
    let best = wins.min_by_key(|game| (game.kind() != kind, game.state.time_ms));
    let best = best.and_then(|game| store.load(game.id).ok()).map(|loaded| loaded.game);
    if others.iter().filter(|game| game.kind() == kind).count() >= LEAST_GAMES {
        others.retain(|game| game.kind() == kind);
    }
    let played_at = own.map_or(i64::MAX, |game| game.played_at);
    others.sort_by_key(|game| game.played_at.abs_diff(played_at));
    let wins = others.iter().filter(|game| game.is_record_win()).filter_map(|game| game.scores());
    let wins = wins.take(NEAREST_GAMES).collect();
    others.truncate(NEAREST_GAMES);
    // Games that were imported, or played in plain mode, may have had no review yet.
    let waiting = recent_logic(store, &others)?.waiting.into_iter().rev();
    Queue::of(waiting.take(GameLogic::games_at_once(kind.spec)), Need::Logic).run(store);
    let record = own.and_then(|own| record_set_by(own, &games));
    Ok(Baseline { best, record, games: reviewed_games(store, &others)?, wins })
}

/// The record that `win` set when it was played.
fn record_set_by(win: &Summary, games: &[Summary]) -> Option<Record> {
    let is_earlier = |game: &Summary| match game.kind() == win.kind() {
        true => (game.order_in_kind(), game.id) <= (win.order_in_kind(), win.id),
        false => game.played_at <= win.played_at,
    };
    let earlier = games.iter().filter(|game| is_earlier(game));
    let record =
        win.is_record_win().then(|| Record::set_by(win.id, &Vec::from_iter(earlier.copied())));
    record?.filter(|&record| record.is_set() && record != Record::FirstWin)
}
