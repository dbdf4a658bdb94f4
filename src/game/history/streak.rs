//! Wins in a row.
//!
//! A win that can set a record adds to the streak. A game on a board known beforehand is practice,
//! and changes nothing. Any other game breaks the streak: by being lost, by taking help (or an undo
//! could rescue a streak), or by being left for another game until it is won.

use jiff::civil::Date;

use crate::game::{Outcome, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub(crate) now: usize,
    pub(crate) best: usize,
}

impl Streak {
    /// The wins in a row among `games`. `latest_turn` is that of all games, of any kind.
    pub(super) fn of_wins(games: &[&Summary], latest_turn: i64) -> Self {
        // Each is a turn, and whether a game was won on it.
        let mut results = Vec::with_capacity(games.len());
        for game in games.iter().filter(|game| !game.state.origin.known) {
            let is_in_play = game.state.outcome == Outcome::Unfinished
                && game.counts_for_progress()
                && game.first_turn == latest_turn;
            if game.is_record_win() {
                results.push((game.last_turn, true));
            } else if !is_in_play {
                // A game that was left and lost later does not mend the break that leaving made.
                results.extend([(game.first_turn, false), (game.last_turn, false)]);
            }
        }
        results.sort_unstable();
        let mut streak = Self::default();
        for (_, won) in results {
            streak.set(if won { streak.now + 1 } else { 0 });
        }
        streak
    }

    /// The days in a row on which the daily board was won. Today's may still be unfinished.
    pub(super) fn of_days(games: &[&Summary], today: Date) -> Self {
        let wins = games.iter().filter(|game| game.is_record_win());
        let mut days: Vec<Date> = wins.filter_map(|game| game.state.origin.daily).collect();
        days.sort_unstable();
        days.dedup();
        let mut streak = Self::default();
        let mut day_to_win = None;
        for day in days {
            streak.set(if day_to_win == Some(day) { streak.now + 1 } else { 1 });
            day_to_win = day.tomorrow().ok();
        }
        let is_spent = |game: &&Summary| {
            let can_be_won =
                game.state.outcome == Outcome::Unfinished && game.counts_for_progress();
            game.state.origin.daily == day_to_win && !game.state.origin.known && !can_be_won
        };
        if day_to_win < Some(today) || games.iter().any(is_spent) {
            streak.now = 0;
        }
        streak
    }

    fn set(&mut self, now: usize) {
        *self = Self { now, best: self.best.max(now) };
    }
}
