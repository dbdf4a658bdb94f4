//! The games that hold a player's records on one kind of board.

use crate::game::history::stats::{BEST_TIMES, mean};
use crate::game::{Measure, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BestAt {
    Time,
    /// Among the games played here, where imported ones have all the best times.
    TimeHere,
    TimeWithNoFlag,
    /// A measure other than time, and its mean over all the wins.
    Measure(Measure, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestGame {
    pub(crate) at: BestAt,
    pub(crate) game: Summary,
}

/// The best times, those without flags if they are others, and then the best by each other measure.
pub(super) fn among(games: &[&Summary]) -> Vec<BestGame> {
    let mut wins = Vec::from_iter(games.iter().copied().filter(|game| game.is_record_win()));
    wins.sort_by_cached_key(|game| game.state.time_ms);
    let mut best: Vec<BestGame> = Vec::new();
    let mut add_times = |at, count, is_wanted: fn(&Summary) -> bool| {
        for &&game in wins.iter().filter(|game| is_wanted(game)).take(count) {
            // The list without flags is whole, or its first line would not be its record.
            if at == BestAt::TimeWithNoFlag || best.iter().all(|listed| listed.game.id != game.id) {
                best.push(BestGame { at, game });
            }
        }
    };
    add_times(BestAt::Time, BEST_TIMES, |_| true);
    add_times(BestAt::TimeHere, 1, |game| !game.state.origin.imported);
    if wins.iter().take(BEST_TIMES).any(|game| game.no_flag != Some(true)) {
        add_times(BestAt::TimeWithNoFlag, BEST_TIMES, |game| game.no_flag == Some(true));
    }
    for (measure, _) in Measure::with_keys() {
        let (games, values): (Vec<&Summary>, Vec<f64>) =
            wins.iter().filter_map(|&game| Some((game, measure.of(game.scores()?)?))).unzip();
        let better = |best: usize, next: usize| {
            if measure.beats(values[next], values[best]) { next } else { best }
        };
        if let Some((holder, mean)) = (0..values.len()).reduce(better).zip(mean(&values)) {
            best.push(BestGame { at: BestAt::Measure(measure, mean), game: *games[holder] });
        }
    }
    best
}
