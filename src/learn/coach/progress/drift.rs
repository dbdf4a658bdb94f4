//! Whether a figure drifts over a run of games by more than chance and a day's form explain.
//!
//! The games of one day are alike, so a line is fitted to the means of the days, and its error is
//! taken from how the days scatter about it.

use crate::game::history::stats::mean;
use crate::learn::coach::chance;

/// A day of play ends this long after its first game, wherever the player is.
const DAY_MS: u64 = 16 * 3600 * 1000;
/// Fewer days cannot show how days differ. Their games are cut into runs instead,
const FEWEST_DAYS: usize = 4;
const RUNS: usize = 10;
/// and if there is more than one day, a change must pass what form may do, which is about 10%.
const FORM: f64 = 0.1;
/// A smaller change is not worth telling, however clear: 1% of a time, or one point of a rate.
const LEAST_CHANGE: f64 = 0.01;
/// Each end of a run of games is one of this many parts of it.
const END_PARTS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub(super) played_at: i64,
    pub(super) value: f64,
}

/// Games that were played together.
struct PlayDay {
    games: f64,
    /// The place of its middle among all the games.
    place: f64,
    mean: f64,
    /// The sum of the squares of its values' distances from their mean.
    squares: f64,
}

/// The mean at each end of `samples`, if chance alone gives such a drift at most this often.
pub(super) fn clear_ends(samples: &[Sample], most_chance: f64) -> Option<[f64; 2]> {
    let values = Vec::from_iter(samples.iter().map(|sample| sample.value));
    let end = values.len() / END_PARTS;
    let (before, now) = (mean(&values[..end])?, mean(&values[values.len() - end..])?);
    let mut lengths = day_lengths(samples);
    let least = if (2..FEWEST_DAYS).contains(&lengths.len()) { FORM } else { LEAST_CHANGE };
    if lengths.len() < FEWEST_DAYS {
        lengths = values.chunks(values.len().div_ceil(RUNS)).map(<[f64]>::len).collect();
    }
    let days = days(&values, &lengths);
    let (slope, error) = slope_and_error(&days);
    let is_clear = chance::of_t(slope / error, days.len().saturating_sub(2)) <= most_chance;
    (is_clear && (now - before) * slope.signum() >= least).then_some([before, now])
}

/// How many games each day has.
fn day_lengths(mut samples: &[Sample]) -> Vec<usize> {
    let mut lengths = Vec::new();
    while let Some(first) = samples.first() {
        let is_same_day = |other: &&Sample| other.played_at.abs_diff(first.played_at) < DAY_MS;
        let length = samples.iter().take_while(is_same_day).count();
        lengths.push(length);
        samples = &samples[length..];
    }
    lengths
}

fn days(values: &[f64], lengths: &[usize]) -> Vec<PlayDay> {
    let mut start = 0;
    let day = |&length: &usize| {
        let values = &values[start..start + length];
        let (games, mean) = (length as f64, mean(values).unwrap_or(0.0));
        let place = start as f64 + games / 2.0;
        start += length;
        PlayDay { games, place, mean, squares: values.iter().map(|at| (at - mean).powi(2)).sum() }
    };
    lengths.iter().map(day).collect()
}

/// A day weighs less the fewer games it has, as far as games vary more than days do.
fn slope_and_error(days: &[PlayDay]) -> (f64, f64) {
    let sum = |term: &dyn Fn(&PlayDay) -> f64| days.iter().map(term).sum::<f64>();
    let count = days.len() as f64;
    let within_day = sum(&|day| day.squares) / sum(&|day| day.games - 1.0).max(1.0);
    let scatter = DayLine::through(days, |_| 1.0).scatter;
    let between_days = (scatter - sum(&|day| within_day / day.games) / count).max(0.0);
    let variance = |day: &PlayDay| (between_days + within_day / day.games).max(f64::EPSILON);
    let line = DayLine::through(days, |day| 1.0 / variance(day));
    // Days that happen to lie close to the line are no surer than their games allow.
    (line.slope, (line.scatter.max(1.0) / line.spread).sqrt())
}

/// A straight line through the days, by weighted least squares.
struct DayLine {
    slope: f64,
    /// The weighted squares of the days' places about their centre.
    spread: f64,
    /// The weighted variance of the days about the line.
    scatter: f64,
}

impl DayLine {
    fn through(days: &[PlayDay], weight: impl Fn(&PlayDay) -> f64) -> Self {
        let sum = |term: &dyn Fn(&PlayDay) -> f64| -> f64 {
            days.iter().map(|day| weight(day) * term(day)).sum()
        };
        let total = sum(&|_| 1.0);
        let (place, mean) = (sum(&|day| day.place) / total, sum(&|day| day.mean) / total);
        let spread = sum(&|day| (day.place - place).powi(2));
        let slope = sum(&|day| (day.place - place) * (day.mean - mean)) / spread;
        let squares = sum(&|day| (day.mean - mean - slope * (day.place - place)).powi(2));
        Self { slope, spread, scatter: squares / (days.len() as f64 - 2.0) }
    }
}
