//! Totals and best results, for each kind of board, and the averages that all figures use.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::streak::Streak;
use crate::game::{BoardKind, LossCause, Measure, Outcome, Scores, Summary};

/// How many best times are kept.
pub(crate) const BEST_TIMES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stats {
    pub(crate) kind: BoardKind,
    /// All finished games, whether or not they can set a record.
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) unfinished: usize,
    /// The finished games that cannot set a record: those with help, or on a known board.
    pub(crate) marked: usize,
    pub(crate) lost_to_luck: usize,
    pub(crate) lost_to_mistakes: usize,
    /// Wins in a row; for the daily board, days in a row.
    pub(crate) streak: Streak,
    /// The wins that can set a record, oldest first.
    pub(crate) wins: Vec<Scores>,
    /// The times of those of them in which no mine was flagged.
    pub(crate) no_flag_times_ms: Vec<u64>,
    /// The times of the wins of other kinds that share their records with this one.
    shared_times_ms: Vec<u64>,
}

impl Stats {
    /// The statistics of each kind among the player's own `games`, the most played first.
    pub(crate) fn of(games: &[Summary], today: Date) -> Vec<Self> {
        let mut kinds: BTreeMap<BoardKind, Vec<&Summary>> = BTreeMap::new();
        for game in games.iter().filter(|game| !game.state.origin.by_other) {
            kinds.entry(game.kind()).or_default().push(game);
        }
        let played_here = games.iter().filter(|game| !game.state.origin.imported);
        let latest_turn = played_here.map(|game| game.last_turn).max().unwrap_or(0);
        let of_kind = |(kind, games)| Self::of_kind(kind, games, latest_turn, today);
        let mut all = Vec::from_iter(kinds.into_iter().map(of_kind));
        let own_bests = Vec::from_iter(all.iter().map(|stats| (stats.kind, stats.best_times())));
        for stats in &mut all {
            let shared = own_bests
                .iter()
                .filter(|(kind, _)| *kind != stats.kind && kind.shares_records_with(stats.kind));
            stats.shared_times_ms = shared.flat_map(|(_, times)| times.clone()).collect();
        }
        // A kind that has only restarts has nothing to tell.
        all.retain(|stats| stats.played + stats.unfinished > 0);
        all.sort_by_key(|stats| std::cmp::Reverse(stats.played));
        all
    }

    /// `games` are all of `kind`, and `latest_turn` is that of all games, of any kind.
    pub(crate) fn of_kind(
        kind: BoardKind,
        mut games: Vec<&Summary>,
        latest_turn: i64,
        today: Date,
    ) -> Self {
        games.sort_by_key(|game| game.order_in_kind());
        let mut stats = Self::new(kind);
        for game in &games {
            stats.add(game);
        }
        stats.streak = if kind.imported {
            // Other programs save only some games, so losses may be missing.
            Streak::default()
        } else if kind.daily {
            Streak::of_days(&games, today)
        } else {
            Streak::of_wins(&games, latest_turn)
        };
        stats
    }

    pub(super) fn new(kind: BoardKind) -> Self {
        Self {
            kind,
            played: 0,
            won: 0,
            unfinished: 0,
            marked: 0,
            lost_to_luck: 0,
            lost_to_mistakes: 0,
            streak: Streak::default(),
            wins: Vec::new(),
            no_flag_times_ms: Vec::new(),
            shared_times_ms: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, game: &Summary) {
        let outcome = game.state.outcome;
        let is_over = outcome != Outcome::Unfinished;
        self.played += usize::from(is_over);
        self.unfinished += usize::from(!is_over && !game.state.restarted);
        self.marked += usize::from(is_over && !game.counts_for_progress());
        self.won += usize::from(outcome == Outcome::Won);
        self.lost_to_luck += usize::from(game.loss_cause == Some(LossCause::Luck));
        self.lost_to_mistakes += usize::from(game.loss_cause == Some(LossCause::Mistake));
        if game.is_record_win() {
            self.wins.extend(game.scores());
            if game.no_flag == Some(true) {
                self.no_flag_times_ms.push(game.state.time_ms);
            }
        }
    }

    /// The best times, best first.
    pub(crate) fn best_times(&self) -> Vec<u64> {
        best_of([self.times_ms(), self.shared_times_ms.clone()].concat())
    }

    pub(crate) fn best_no_flag_times(&self) -> Vec<u64> {
        best_of(self.no_flag_times_ms.clone())
    }

    pub(super) fn times_ms(&self) -> Vec<u64> {
        self.wins.iter().map(|win| win.time_ms).collect()
    }

    /// `measure` of each win that counts and has it, oldest first.
    pub(crate) fn series(&self, measure: Measure) -> Vec<f64> {
        self.wins.iter().filter_map(|&win| measure.of(win)).collect()
    }

    pub(crate) fn mean(&self, measure: Measure) -> Option<f64> {
        mean(&self.series(measure))
    }

    pub(crate) fn best(&self, measure: Measure) -> Option<f64> {
        let better = |best, value| if measure.beats(value, best) { value } else { best };
        self.series(measure).into_iter().reduce(better)
    }
}

fn best_of(mut times: Vec<u64>) -> Vec<u64> {
    times.sort_unstable();
    times.truncate(BEST_TIMES);
    times
}

pub(crate) fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The mean of the `window` values that end at `index`, once there are that many.
pub(crate) fn rolling_mean(values: &[f64], index: usize, window: usize) -> Option<f64> {
    mean(values.get((index + 1).checked_sub(window)?..=index)?)
}

/// The middle one of some times.
pub(crate) fn median(times: impl Iterator<Item = u64>) -> Option<u64> {
    let mut times: Vec<u64> = times.collect();
    let middle = times.len() / 2;
    (!times.is_empty()).then(|| *times.select_nth_unstable(middle).1)
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::core::{Pos, Spec};
    use crate::game::{GameState, NoRecord, Origin, Record};

    /// Games in order: `w` a win, `l` and `m` losses, `u` unfinished, `a` an assisted win, `k` a
    /// loss on a known board. Later ones are a second slower.
    pub(crate) fn history(games: &str) -> Vec<Summary> {
        let game = |(id, kind): (i64, char)| {
            let outcome = match kind {
                'w' | 'a' => Outcome::Won,
                'u' => Outcome::Unfinished,
                _ => Outcome::Lost,
            };
            let origin = Origin { known: kind == 'k', ..Origin::default() };
            let state = GameState {
                origin,
                assisted: kind == 'a',
                exposed: false,
                quick: false,
                restarted: false,
                outcome,
                time_ms: id as u64 * 1000,
                cursor: Pos::default(),
            };
            let loss_cause = (outcome == Outcome::Lost).then_some(if kind == 'm' {
                LossCause::Mistake
            } else {
                LossCause::Luck
            });
            Summary {
                id,
                played_at: id * 60_000,
                spec: Spec::BEGINNER,
                state,
                first_turn: id,
                last_turn: id,
                moves: 20,
                clicks: 20,
                bbbv: (kind != 'u').then_some((10, 10)),
                loss_cause,
                no_flag: Some(false),
            }
        };
        (1..).zip(games.chars()).map(game).collect()
    }

    #[test]
    fn a_rolling_mean_forgets_what_is_before_its_window() {
        let means = [0, 1, 2, 3].map(|index| rolling_mean(&[2.0, 4.0, 9.0, 2.0], index, 3));
        assert_eq!(means, [None, None, Some(5.0), Some(5.0)]);
    }

    #[test]
    fn marked_games_are_counted_but_set_no_record() {
        let stats = Stats::of(&history("awwkuwlwawwm"), jiff::civil::date(2027, 1, 1)).remove(0);
        assert_eq!((stats.played, stats.won, stats.unfinished, stats.marked), (11, 8, 1, 3));
        assert_eq!(
            (stats.streak.now, stats.streak.best, stats.lost_to_luck, stats.lost_to_mistakes),
            (0, 2, 2, 1)
        );
        assert_eq!(stats.best_times(), [2000, 3000, 6000, 8000, 10_000]);
        assert_eq!(stats.best(Measure::Speed), Some(5.0));
        assert_eq!(stats.best(Measure::Seconds), Some(2.0));
    }

    #[test]
    fn wins_without_flags_have_records_of_their_own() {
        let mut games = history("wwwaw");
        for game in &mut games[2..] {
            game.no_flag = Some(true);
        }
        let stats = Stats::of(&games, jiff::civil::date(2027, 1, 1)).remove(0);
        assert_eq!(stats.best_no_flag_times(), [3000, 5000]);
        assert_eq!(Record::set_by(3, &games), Some(Record::BestNoFlag { before_ms: 5000 }));
        assert!([2, 5].iter().all(|&id| !Record::set_by(id, &games).unwrap().is_set()));
    }

    #[test]
    fn imported_games_keep_their_records_apart_and_touch_no_streak() {
        let mut games = history("wwlwuw");
        for index in [0, 2, 5] {
            games[index].state.origin.imported = true;
        }
        let kinds = Stats::of(&games, jiff::civil::date(2027, 1, 1));
        let [imported, own] = &kinds[..] else { panic!("{kinds:?}") };
        assert_eq!((imported.best_times(), imported.streak.best), (vec![1000, 6000], 0));
        assert_eq!((own.best_times(), own.streak.now), (vec![2000, 4000], 2));
    }

    #[test]
    fn the_daily_streak_counts_days_in_a_row() {
        let mut games = history("wwwww");
        for (game, day) in games.iter_mut().zip([20261220, 20261230, 20261231, 20270101]) {
            game.state.origin.daily = crate::game::date_from_digits(day);
        }
        let streaks = |today| {
            Stats::of(&games, crate::game::date_from_digits(today).unwrap())
                .iter()
                .map(|stats| (stats.streak.now, stats.streak.best))
                .collect::<Vec<_>>()
        };
        assert_eq!(streaks(20270102), [(3, 3), (1, 1)]);
        assert_eq!(streaks(20270103), [(0, 3), (1, 1)]);
    }

    #[test]
    fn a_record_is_one_that_beats_every_other_win_that_counts() {
        let mut games = history("awww");
        games[3].clicks = 10;
        let records = [1, 2, 3, 4].map(|id| Record::set_by(id, &games));
        assert_eq!(
            records,
            [
                Some(Record::Withheld(NoRecord::Assisted)),
                Some(Record::Best { measure: Measure::Seconds, before: 3.0 }),
                Some(Record::Missed(crate::game::Standing {
                    place: 2,
                    wins: 3,
                    percent_over_mean: None
                })),
                Some(Record::Best { measure: Measure::Efficiency, before: 50.0 })
            ]
        );
        assert_eq!(Record::set_by(2, &games[..2]), Some(Record::FirstWin));
    }
}
