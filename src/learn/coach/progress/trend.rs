//! One figure over a history of games: its rolling mean, and whether it has moved.

use crate::game::{Measure, Outcome, Summary};

/// The latest games are compared with as many before them.
pub(crate) const COMPARED: usize = 20;
/// A shorter history has its two halves compared, if each has this many games.
const LEAST_IN_HALF: usize = 10;
/// A change is clear when it is more than this many standard errors, which chance alone does about
/// one time in twenty.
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

/// A figure's mean in two runs of games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) figure: Figure,
    /// How many games each run has.
    pub(crate) games: usize,
    pub(crate) before: f64,
    pub(crate) now: f64,
    pub(crate) shift: Shift,
}

impl Comparison {
    fn new(figure: Figure, earlier: &[f64], later: &[f64]) -> Self {
        let (before, now) = (mean(earlier), mean(later));
        let error = (variance_of_mean(earlier) + variance_of_mean(later)).sqrt();
        let shift = if (now - before).abs() <= CLEAR_ERRORS * error {
            Shift::Unclear
        } else if figure.beats(now, before) {
            Shift::Better
        } else {
            Shift::Worse
        };
        Self { figure, games: later.len(), before, now, shift }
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
    /// The latest games against the very first.
    pub(crate) since_start: Option<Comparison>,
}

impl Trend {
    /// `history` is finished games, the oldest first.
    pub(super) fn of(figure: Figure, history: &[&Summary]) -> Self {
        let mut dates = Vec::new();
        let mut values = Vec::new();
        // Wins alone give no win rate, nor do imported games: archives keep few of the losses.
        let has_loss_here = history
            .iter()
            .any(|game| game.state.outcome == Outcome::Lost && !game.state.origin.imported);
        if figure != Figure::WinRate || has_loss_here {
            for game in history {
                if let Some(value) = figure.of(game) {
                    dates.push(game.played_at);
                    values.push(value);
                }
            }
        }
        let games = values.len();
        let (earlier, latest) = values.split_at(games.saturating_sub(COMPARED));
        let end = COMPARED.min(games / 2);
        let window =
            if games < 2 * COMPARED { SHORT_WINDOW } else { COMPARED.max(games / WINDOW_PARTS) };
        Self {
            figure,
            games,
            window,
            points: thinned(&dates, &values, window),
            latest: (games > 0).then(|| mean(latest)),
            lately: earlier
                .last_chunk::<COMPARED>()
                .map(|run| Comparison::new(figure, run, latest)),
            since_start: (end >= LEAST_IN_HALF)
                .then(|| Comparison::new(figure, &values[..end], &values[games - end..])),
        }
    }
}

fn thinned(dates: &[i64], values: &[f64], window: usize) -> Vec<TrendPoint> {
    let count = values.len().min(MOST_POINTS);
    let mut points = Vec::with_capacity(count);
    for nth in 0..count {
        let index = nth * (values.len() - 1) / (count - 1).max(1);
        let window_start = (index + 1).checked_sub(window);
        points.push(TrendPoint {
            played_at: dates[index],
            value: values[index],
            mean: window_start.map(|start| mean(&values[start..=index])),
        });
    }
    // Games are in the order of play, which a wrong clock can make differ from that of dates.
    points.sort_by_key(|point| point.played_at);
    points
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The square of the standard error.
fn variance_of_mean(values: &[f64]) -> f64 {
    let (centre, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    squares / (count - 1.0) / count
}
