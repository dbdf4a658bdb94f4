//! The commands that tell of stored games.

use super::command;
use super::console::{Console, Done, refused};
use crate::cli::Failure;
use crate::cli::games::scored_summaries;
use crate::core::Spec;
use crate::derived;
use crate::game::{Game, Stats};
use crate::message::msg;
use crate::store::Store;
use crate::text::daily::DailyStanding;
use crate::text::{phrases, practice_results, progress, records};
use crate::tui::terminal;

const GAMES_LISTED: usize = 10;

pub(super) fn offer_unfinished(console: &mut Console, store: &mut Store) -> Done {
    // The player did not ask for an offer, so a fault is not reported until a save fails.
    let Ok(Some(game)) = store.last_unfinished() else {
        let is_newcomer = console.is_typed && store.is_unused();
        return console.say_all(is_newcomer.then(|| msg!("practice_plain.offer")));
    };
    let (board, time) = (phrases::dimensions(game.spec), phrases::clock(game.state.time_ms));
    console.say(&msg!("plain.offer", board = board, time = time))
}

pub(super) fn games(console: &mut Console, store: &mut Store, count: &str) -> Done {
    let count = if count.is_empty() { GAMES_LISTED } else { command::number(count)? };
    let (games, zone) = (crate::cli::games::listed(store).map_err(refused)?, terminal::zone());
    if games.is_empty() {
        return console.say(&msg!("games.none"));
    }
    for game in games.iter().take(count) {
        let [id, date, _, result, time, _, notes] = records::columns(game, &zone);
        let board = phrases::dimensions(game.spec);
        console.say(&msg!(
            "plain.game",
            id = id,
            date = date,
            board = board,
            result = result,
            time = time,
            notes = notes
        ))?;
    }
    Ok(())
}

pub(super) fn stats(console: &mut Console, store: &mut Store) -> Done {
    let games = scored_summaries(store).map_err(refused)?;
    let kinds = Stats::of(&games, terminal::today());
    if kinds.is_empty() {
        return console.say(&records::none_yours(!games.is_empty()));
    }
    for stats in &kinds {
        console.say(&records::kind(stats.kind))?;
        for (label, figures) in records::figures(stats) {
            console.say(&msg!("join.labelled", label = label, value = figures))?;
        }
    }
    console.explain_scores()
}

pub(super) fn progress(console: &mut Console, store: &mut Store) -> Done {
    let kinds = derived::reviewed_progress(store, |_| true).map_err(refused)?;
    console.say_all(kinds.is_empty().then(|| msg!("progress.none")))?;
    console.say_all(kinds.iter().flat_map(progress::sentences))?;
    let log = derived::practice_log(store, terminal::local_day());
    console.say_all(practice_results::drilled_patterns(&log))
}

pub(super) fn today(console: &mut Console, store: &mut Store) -> Done {
    let (games, today) =
        (store.history().games_of(|kind| kind.daily).map_err(refused)?, terminal::today());
    let stats = Stats::of(&games, today);
    for spec in Spec::STANDARD {
        console.say(&DailyStanding::new(spec, today, &games, &stats).in_full())?;
    }
    Ok(())
}

/// Loads a game in order to show its mines, which marks it if it is unfinished.
pub(super) fn reveal(console: &mut Console, store: &mut Store, id: i64) -> Result<Game, Failure> {
    let game = store.load(id).map_err(refused)?.game;
    store.mark_if_unfinished(id).map_err(refused)?;
    if !game.is_over() && !game.origin.imported && game.no_record().is_none() {
        console.say(&msg!("games.peeking"))?;
    }
    Ok(game)
}
