//! Scores that are needed now, and the record that a win has set.

use std::collections::HashMap;

use jiff::civil::Date;

use super::queue::{BATCH_GAMES, Need, Queue};
use crate::game::{BoardKind, Guesses, LossCause, Outcome, Record, Summary, WinNews};
use crate::learn::coach::progress::KindHistory;
use crate::message::Message;
use crate::solver::JobControl;
use crate::store::{GameScores, Store};

/// Scores the newest few games that have no scores at all, such as one that has just been lost.
pub(crate) fn score_newest(store: &mut Store) {
    let unscored = store.derived().unscored().unwrap_or_default();
    Queue::of(unscored.into_iter().take(BATCH_GAMES), Need::Scores).run(store);
}

/// Scores the current game, which has just ended. If it is a saved win, gives what it means.
pub(crate) fn score_current(store: &mut Store, today: Date) -> Option<WinNews> {
    let id = store.current_id()?;
    Queue::of([id], Need::Scores).run(store);
    score_newest(store);
    let win = store.summary(id).ok()?.filter(|game| game.state.outcome == Outcome::Won)?;
    let games = store.history().games_of(|kind| kind.shares_records_with(win.kind())).ok()?;
    let totals = store.history().totals().ok()?;
    let mut news = WinNews::of(&win, &games, today, |spec| {
        totals.iter().any(|totals| totals.kind.spec == spec && !totals.kind.by_other)
    });
    if news.record == Some(Record::FirstWin) {
        news.record = record_among_imports(store, win).or(news.record);
    }
    Some(news)
}

/// How the first win here stands among the player's imported games on the same kind of board.
fn record_among_imports(store: &mut Store, win: Summary) -> Option<Record> {
    let is_import = |other: BoardKind| other.imported && KindHistory::takes_in(win.kind(), other);
    let mut games = store.history().games_of(is_import).ok()?;
    for game in &mut games {
        (game.state.origin.imported, game.state.origin.ranked) = (false, win.kind().ranked);
    }
    games.push(win);
    Record::set_by(win.id, &games)
}

/// Every game, the newest first, with scores that are up to date even if they cannot be stored.
pub(crate) fn scored_summaries(
    store: &mut Store,
    control: &JobControl,
) -> Result<Vec<Summary>, Message> {
    let results = Queue::of(store.derived().outdated()?, Need::Scores).finish(store, control);
    let fresh: HashMap<i64, GameScores> =
        results.iter().map(|rows| (rows.id, rows.scores)).collect();
    let mut games = store.summaries()?;
    for game in &mut games {
        if let Some(&GameScores { scores, no_flag, loss_cause }) = fresh.get(&game.id) {
            game.bbbv = Some((scores.bbbv, scores.cleared));
            (game.clicks, game.no_flag, game.loss_cause) =
                (scores.clicks, Some(no_flag), loss_cause);
        }
    }
    Ok(games)
}

/// Whether to tell the player of fair guesses now: once, when a game has just been lost to bad luck.
pub(crate) fn should_offer_fair(store: &mut Store) -> bool {
    let Some(Ok(Some(game))) = store.current_id().map(|id| store.summary(id)) else { return false };
    game.loss_cause == Some(LossCause::Luck)
        && game.state.origin.guesses == Guesses::Luck
        && store.take_untold("fair")
}
