//! Progress and baselines, drawn from what reviews say of the player's logic.

use std::cmp::Reverse;

use super::queue::{Need, Queue};
use crate::game::{BoardKind, Summary};
use crate::learn::coach::progress::{GameLogic, KindHistory, Progress, RecentLogic};
use crate::learn::coach::{Baseline, Topic, TopicTally};
use crate::message::Message;
use crate::store::{LogicRows, Store, TallyRow};

/// The kinds that have games which count for progress, those with the most first.
pub(crate) fn progress_kinds(store: &mut Store) -> Result<Vec<BoardKind>, Message> {
    let mut totals = store.history().totals()?;
    totals.retain(|totals| totals.unmarked > 0 && !totals.kind.by_other);
    totals.sort_by_key(|totals| (Reverse(totals.unmarked), totals.kind));
    Ok(totals.into_iter().map(|totals| totals.kind).collect())
}

/// The progress of one kind, if it has games that count. It reviews none, so it is quick.
pub(crate) fn progress(store: &mut Store, kind: BoardKind) -> Result<Option<Progress>, Message> {
    let games = store.history().games_of(|other| other == kind)?;
    let Some(history) = KindHistory::split(&games).pop() else { return Ok(None) };
    Ok(Some(Progress::of(&history, recent_logic(store, history.recent())?)))
}

/// The progress of the kinds that are `wanted`, once their recent games have been reviewed.
pub(crate) fn reviewed_progress(
    store: &mut Store,
    wanted: impl Fn(BoardKind) -> bool,
) -> Result<Vec<Progress>, Message> {
    let mut all = Vec::new();
    for kind in progress_kinds(store)?.into_iter().filter(|&kind| wanted(kind)) {
        match progress(store, kind)? {
            Some(before) if !before.weak_spots.waiting.is_empty() => {
                Queue::of(before.weak_spots.waiting, Need::Logic).run(store);
                all.extend(progress(store, kind)?);
            }
            reviewed => all.extend(reviewed),
        }
    }
    Ok(all)
}

/// What the player's games of this `kind` say, the game `except_id` aside. Whatever the kind
/// has too few games for is taken from the others of its size that were played alike.
pub(crate) fn baseline(
    store: &mut Store,
    kind: BoardKind,
    except_id: Option<i64>,
) -> Result<Baseline, Message> {
    if kind.by_other {
        return Ok(Baseline::default());
    }
    let is_alike = |other: BoardKind| {
        (other.spec, other.quick, other.by_other) == (kind.spec, kind.quick, false)
    };
    let mut games = store.history().games_of(is_alike)?;
    games.retain(|game| Some(game.id) != except_id);
    let mut histories = KindHistory::split(&games);
    histories.sort_by_key(|history| history.kind != kind);
    let mut usual_ms: Vec<(Topic, u32)> = Vec::new();
    let mut reviews_left = GameLogic::games_at_once(kind.spec);
    for history in &histories {
        let mut logic = recent_logic(store, history.recent())?;
        // Games that were imported, or played in plain mode, may have had no review yet.
        let to_review = reviews_left.saturating_sub(logic.games).min(logic.waiting.len());
        if to_review > 0 {
            Queue::of(logic.waiting.drain(..to_review), Need::Logic).run(store);
            reviews_left -= to_review;
            logic = recent_logic(store, history.recent())?;
        }
        for usual in logic.usual_ms() {
            if usual_ms.iter().all(|known| known.0 != usual.0) {
                usual_ms.push(usual);
            }
        }
    }
    let wins = games.iter().filter(|game| game.is_record_win());
    let best = wins.min_by_key(|game| (game.kind() != kind, game.state.time_ms));
    let best = best.and_then(|game| store.load(game.id).ok()).map(|loaded| loaded.game);
    Ok(Baseline { best, usual_ms })
}

/// The logic of `games`, which has the oldest first, added up.
pub(super) fn recent_logic(store: &mut Store, games: &[&Summary]) -> Result<RecentLogic, Message> {
    let mut recent = RecentLogic::default();
    for (game, rows) in games.iter().zip(store.derived().logic(games)?).rev() {
        match rows {
            Some(rows) => recent.add(logic_of(rows), game.state.time_ms),
            None if GameLogic::is_wanted_for(game.spec) => recent.waiting.push(game.id),
            None => {}
        }
    }
    Ok(recent)
}

/// A topic that this release does not know is left out.
pub(super) fn logic_of(rows: LogicRows) -> GameLogic {
    let tally = |TallyRow { topic, met, missed, think_ms }| {
        Some(TopicTally { topic: Topic::from_key(&topic)?, met, missed, think_ms })
    };
    GameLogic {
        tallies: rows.tallies.into_iter().filter_map(tally).collect(),
        fatal: rows.fatal.as_deref().and_then(Topic::from_key),
    }
}
