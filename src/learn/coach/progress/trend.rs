//! One figure over a history of games: its points, its records and its rolling mean.

use super::answer::Answer;
use crate::game::history::stats::{mean, rolling_mean};
use crate::game::{Measure, Outcome, Summary};
use crate::learn::coach::chance::standard_error;
use crate::learn::coach::pace::FEWEST_POINTS;

/// The latest games are compared with as many before them.
pub(crate) const COMPARED: usize = 20;
/// A difference between those is clear only if it is more than this many standard errors.
const CLEAR_ERRORS: f64 = 2.0;
/// The rolling mean of a history too short for a comparison.
const SHORT_WINDOW: usize = 5;
/// The rolling mean of a long history takes in one of this many parts of it, to stay smooth.
const WINDOW_PARTS: usize = 50;
/// A longer history is thinned, as no chart could show more.
const MOST_POINTS: usize = 400;

/// Something that can improve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    /// A measure of the games that were won.
    OfWins(Measure),
    /// The percentage of games that were won.
    WinRate,
}

impl Figure {
    pub(crate) const ALL: [Self; 4] = [
        Self::OfWins(Measure::Seconds),
        Self::OfWins(Measure::Speed),
        Self::OfWins(Measure::Efficiency),
        Self::WinRate,
    ];

    fn of(self, game: &Summary) -> Option<f64> {
        let is_won = game.state.outcome == Outcome::Won;
        match self {
            Self::OfWins(measure) if is_won => measure.of(game.scores()?),
            Self::OfWins(_) => None,
            // Archives keep few of the losses, so imported games give no win rate.
            Self::WinRate if game.state.origin.imported => None,
            Self::WinRate => Some(if is_won { 100.0 } else { 0.0 }),
        }
    }

    fn beats(self, value: f64, other: f64) -> bool {
        match self {
            Self::OfWins(measure) => measure.beats(value, other),
            Self::WinRate => value > other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shift {
    Better,
    Worse,
    /// The difference is within what chance gives.
    Unclear,
}

/// A figure's mean in the games before the latest, and whether the latest differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) before: f64,
    pub(crate) shift: Shift,
}

impl Comparison {
    /// Two runs of games often differ by form alone, so a shift counts only if `answer` agrees.
    fn new(figure: Figure, earlier: &[f64], later: &[f64], answer: Answer) -> Option<Self> {
        let (before, now) = (mean(earlier)?, mean(later)?);
        let error = standard_error(earlier).hypot(standard_error(later));
        let is_gain = figure.beats(now, before);
        let shift = match answer.is_gain() {
            _ if (now - before).abs() <= CLEAR_ERRORS * error => Shift::Unclear,
            Some(true) if is_gain => Shift::Better,
            Some(false) if !is_gain => Shift::Worse,
            _ => Shift::Unclear,
        };
        Some(Self { before, shift })
    }
}

/// One game in a chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrendPoint {
    pub(crate) played_at: i64,
    pub(crate) value: f64,
    /// The rolling mean up to this game, once there are games enough for one.
    pub(crate) mean: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend {
    pub(crate) figure: Figure,
    /// How many games have the figure.
    pub(crate) games: usize,
    /// How many games the rolling mean takes in.
    pub(crate) window: usize,
    /// By date, and thinned evenly. The first game and the last are always there.
    pub(crate) points: Vec<TrendPoint>,
    /// The mean of the last [`COMPARED`] games, or of as many as there are.
    pub(crate) latest: Option<f64>,
    /// The latest games against those just before them.
    pub(crate) lately: Option<Comparison>,
    /// The date and the value of every game that was the best so far.
    pub(crate) records: Vec<(i64, f64)>,
}

impl Trend {
    /// `history` is finished games, the oldest first.
    pub(super) fn of(figure: Figure, history: &[&Summary], answer: Answer) -> Self {
        let (mut dates, mut values, mut records) = (Vec::new(), Vec::new(), Vec::new());
        // Imported games have records of their own, unless the games here share them.
        let kind_here =
            history.iter().find(|game| !game.state.origin.imported).map(|game| game.kind());
        let is_shared =
            |game: &Summary| kind_here.is_some_and(|kind| kind.shares_records_with(game.kind()));
        let mut bests = [None; 2];
        for game in history {
            let Some(value) = figure.of(game) else { continue };
            dates.push(game.played_at);
            values.push(value);
            let best = &mut bests[usize::from(is_shared(game))];
            if figure != Figure::WinRate && best.is_none_or(|best| figure.beats(value, best)) {
                // A first win beats nothing.
                records.extend(best.replace(value).map(|_| (game.played_at, value)));
            }
        }
        if figure == Figure::WinRate && !values.contains(&0.0) {
            // Wins alone give no win rate.
            values.clear();
        }
        let games = values.len();
        let (earlier, latest) = values.split_at(games.saturating_sub(COMPARED));

        let window =
            if games < 2 * COMPARED { SHORT_WINDOW } else { COMPARED.max(games / WINDOW_PARTS) };
        Self {
            figure,
            games,
            window,
            points: thinned(&dates, &values, window),
            latest: mean(latest),
            lately: earlier
                .last_chunk::<COMPARED>()
                .and_then(|run| Comparison::new(figure, run, latest, answer)),
            records,
        }
    }

    pub(crate) fn has_chart(&self) -> bool {
        // A win rate is drawn by its mean alone.
        let is_drawn = |point: &&TrendPoint| self.figure != Figure::WinRate || point.mean.is_some();
        self.points.iter().filter(is_drawn).count() >= FEWEST_POINTS
    }
}

fn thinned(dates: &[i64], values: &[f64], window: usize) -> Vec<TrendPoint> {
    let count = values.len().min(MOST_POINTS);
    let mut points = Vec::with_capacity(count);
    for nth in 0..count {
        let index = nth * (values.len() - 1) / (count - 1).max(1);

        points.push(TrendPoint {
            played_at: dates[index],
            value: values[index],
            mean: rolling_mean(values, index, window),
        });
    }
    // Games are in the order of play, which a wrong clock can make differ from that of dates.
    points.sort_by_key(|point| point.played_at);
    points
}
