//! The log of practice, with what the player's latest games add to it.

use std::cmp::Reverse;

use super::logic::recent_logic;
use super::queue::{Need, Queue};
use crate::game::{Game, Outcome};
use crate::learn::coach::progress::GameLogic;
use crate::learn::practice::{
    Card, Day, LogEntry, PracticeLog, SittingPlan, SkillRecord, Tally, flags_little,
};
use crate::message::msg;
use crate::solver::JobControl;
use crate::store::{GameFilter, GameSource, PracticeRow, SortColumn, Store};

/// How many of the latest games say how each pattern goes in play.
const RECENT_GAMES: i64 = 100;
/// How many of the latest games say how much the player flags.
const GAMES_FOR_FLAGS: usize = 20;
/// No more games are cut while this many of their drills wait to be asked for the first time.
const ENOUGH_WAITING: usize = 6;
/// The most games that are cut at a time, so that a sitting starts at once.
const GAMES_AT_ONCE: i64 = 8;

/// All that is remembered of practice.
pub(crate) fn practice_log(store: &mut Store, today: Day) -> PracticeLog {
    let mut log = PracticeLog::default();
    log.today = today;
    let mut unreadable = 0_usize;
    for row in store.practice(SkillRecord::KEPT as u32) {
        match LogEntry::from_row(&row) {
            Some(entry) => log.apply(&entry),
            None => unreadable += usize::from(matches!(row, PracticeRow::Card(_))),
        }
    }
    if unreadable > 0 {
        store.warn(msg!("store.unreadable_drills", count = unreadable));
    }
    let games = store.derived().reviewed(RECENT_GAMES).unwrap_or_default();
    let unaided = Vec::from_iter(games.iter().rev().filter(|game| !game.state.assisted));
    let logic = recent_logic(store, &unaided).unwrap_or_default();
    log.in_games = logic.tallies().map(|tally| (tally.topic, Tally::from(tally))).collect();
    log
}

/// The log that a sitting of `plan` starts from.
pub(crate) fn log_for(plan: &SittingPlan, store: &mut Store, today: Day) -> PracticeLog {
    let mut log = if plan.wants_own_drills() {
        practice_log_with_own_drills(store, today)
    } else {
        practice_log(store, today)
    };
    log.flags_little = flags_little(&latest_games(store));
    log
}

/// The player's latest finished games, whether played here or imported.
fn latest_games(store: &mut Store) -> Vec<Game> {
    let mut games = Vec::new();
    for source in [GameSource::PlayedHere, GameSource::Imported] {
        let filter = GameFilter { source: Some(source), ..GameFilter::default() };
        let latest = store.history().page(filter, (SortColumn::Date, false), 0, GAMES_FOR_FLAGS);
        games.extend(latest.unwrap_or_default());
    }
    games.retain(|game| {
        game.state.outcome != Outcome::Unfinished && GameLogic::is_wanted_for(game.spec)
    });
    games.sort_by_key(|game| Reverse(game.played_at));
    games
        .iter()
        .take(GAMES_FOR_FLAGS)
        .filter_map(|game| Some(store.load(game.id).ok()?.game))
        .collect()
}

/// The log, with drills from the latest games that have given none yet. If those
/// cannot be stored, the sitting still has them.
pub(crate) fn practice_log_with_own_drills(store: &mut Store, today: Day) -> PracticeLog {
    Queue::of_latest(store).run(store);
    // Read before the log, so that a game which another thread cuts meanwhile is in one of them.
    let uncut = store.derived().uncut(GAMES_AT_ONCE, GameLogic::MOST_CELLS).unwrap_or_default();
    let mut log = practice_log(store, today);
    for game in uncut {
        let waiting = log.cards.iter().filter(|card| card.asked_on.is_none()).count();
        // A loss is worth asking about soon, even while slower moves wait.
        let is_loss = game.state.outcome == Outcome::Lost;
        if waiting >= if is_loss { 2 * ENOUGH_WAITING } else { ENOUGH_WAITING } {
            continue;
        }
        let results = Queue::of([game.id], Need::Drills).finish(store, &JobControl::default());
        let rows = results.iter().flat_map(|rows| rows.cards.iter().flatten());
        for card in rows.filter_map(Card::from_row) {
            if log.cards.iter().all(|kept| kept.drill != card.drill) {
                log.cards.push(card);
            }
        }
    }
    log
}
