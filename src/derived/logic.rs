//! Progress, drawn from the stored games and from what their reviews say.

use std::cmp::Reverse;

use super::play_rows;
use super::queue::{Need, Queue};
use crate::game::{BoardKind, Summary};
use crate::learn::coach::progress::{GameLogic, KindHistory, Progress, RecentLogic, WeakSpots};
use crate::learn::coach::{ReviewedGame, Topic, TopicTally};
use crate::message::Message;
use crate::store::{LogicRows, Store, TallyRow};

/// The progress of the kinds that are `wanted` and have games that count, those with the most
/// first, once their recent games have been reviewed.
pub(crate) fn reviewed_progress(
    store: &mut Store,
    wanted: impl Fn(BoardKind) -> bool,
) -> Result<Vec<Progress>, Message> {
    let mut totals = store.history().totals()?;
    totals.retain(|totals| totals.unmarked > 0 && !totals.kind.by_other);
    let played = Vec::from_iter(totals.iter().map(|totals| totals.kind));
    let mut all = Vec::new();
    for kind in KindHistory::kinds_for(&played).into_iter().filter(|&kind| wanted(kind)) {
        let games = store.history().games_of(|other| KindHistory::takes_in(kind, other))?;
        let history = KindHistory::new(kind, &games);
        Queue::of(recent_logic(store, history.recent())?.waiting, Need::Logic).run(store);
        all.push(Progress::of(&history, weak_spots(store, history.recent())?));
    }
    all.sort_by_key(|progress| Reverse(progress.games));
    Ok(all)
}

/// What those of `games` that have been reviewed add up to. The oldest is first.
pub(crate) fn weak_spots(store: &mut Store, games: &[&Summary]) -> Result<WeakSpots, Message> {
    Ok(WeakSpots::of(recent_logic(store, games)?, &reviewed_games(store, games)?))
}

/// Those of `games` that have been reviewed.
pub(super) fn reviewed_games(
    store: &mut Store,
    games: &[&Summary],
) -> Result<Vec<ReviewedGame>, Message> {
    let reviewed = |(&&summary, text): (&&Summary, Option<String>)| {
        Some(ReviewedGame { summary, record: play_rows::from_text(&text?)? })
    };
    Ok(games.iter().zip(store.derived().play(games)?).filter_map(reviewed).collect())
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
        Some(TopicTally { topic: Topic::from_name(&topic)?, met, missed, think_ms })
    };
    GameLogic {
        tallies: rows.tallies.into_iter().filter_map(tally).collect(),
        fatal: rows.fatal.as_deref().and_then(Topic::from_name),
    }
}
