//! The answer to "am I improving?", from one figure.

use super::drift::{self, Sample};
use crate::game::{LossCause, Outcome, Summary};
use crate::learn::coach::bbbv_effect::BbbvEffect;

/// The fewest games with the figure that give an answer.
pub(crate) const FEWEST_FOR_ANSWER: usize = 20;
/// "Lately" is the later half of the games, and at most this many.
const MOST_LATELY: usize = 200;
/// How often chance alone may give a change since the start, and a change of late.
const CHANCE_SINCE_START: f64 = 0.035;
const CHANCE_LATELY: f64 = 0.01;

/// The figure that the answer goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    /// The milliseconds of a win on a board of typical 3BV.
    Time,
    /// The share of the games that a mistake lost.
    Mistakes,
}

/// The figure at the two ends of a run of `games`. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeadlineChange {
    pub(crate) headline: Headline,
    pub(crate) games: usize,
    pub(crate) before: f64,
    pub(crate) now: f64,
}

impl HeadlineChange {
    fn is_gain(&self) -> bool {
        self.now < self.before
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Improving(HeadlineChange),
    Slipping(HeadlineChange),
    /// Better than at the start, but worse of late.
    Mixed {
        lately: HeadlineChange,
    },
    /// In these two, nothing has clearly changed of late.
    ImprovedSinceStart(HeadlineChange),
    DeclinedSinceStart(HeadlineChange),
    Steady {
        headline: Headline,
        games: usize,
    },
    TooFewGames {
        headline: Headline,
        games: usize,
    },
}

impl Answer {
    /// `games` are finished, the oldest first, and either all imported or all played here.
    pub(super) fn of(games: &[&Summary]) -> Self {
        let wins = games.iter().filter(|game| game.state.outcome == Outcome::Won).count();
        if 2 * wins >= games.len() {
            return Self::by(Headline::Time, games, 1.0);
        }
        if wins < FEWEST_FOR_ANSWER {
            return Self::by(Headline::Mistakes, games, 1.0);
        }
        // Fast players lose most games on purpose, so their time is asked too, at half the odds each.
        match Self::by(Headline::Mistakes, games, 0.5) {
            Self::Steady { .. } => Self::by(Headline::Time, games, 0.5),
            changed => changed,
        }
    }

    fn by(headline: Headline, games: &[&Summary], share_of_chance: f64) -> Self {
        let samples = samples(headline, games);
        let games = samples.len();
        if games < FEWEST_FOR_ANSWER {
            return Self::TooFewGames { headline, games };
        }
        let change = |samples: &[Sample], chance: f64| {
            let ends = drift::clear_ends(samples, chance * share_of_chance)?;
            let [before, now] = if headline == Headline::Time { ends.map(f64::exp) } else { ends };
            Some(HeadlineChange { headline, games: samples.len(), before, now })
        };
        let latest = &samples[games - MOST_LATELY.min(games / 2)..];
        let lately = Some(latest).filter(|latest| latest.len() >= FEWEST_FOR_ANSWER);
        let lately = lately.and_then(|latest| change(latest, CHANCE_LATELY));
        match (lately, change(&samples, CHANCE_SINCE_START)) {
            (Some(lately), _) if lately.is_gain() => Self::Improving(lately),
            (Some(lately), Some(since_start)) if since_start.is_gain() => Self::Mixed { lately },
            (Some(lately), _) => Self::Slipping(lately),
            (None, Some(change)) if change.is_gain() => Self::ImprovedSinceStart(change),
            (None, Some(change)) => Self::DeclinedSinceStart(change),
            (None, None) => Self::Steady { headline, games },
        }
    }

    /// Whether the latest clear change is a gain, if there is one.
    pub(crate) fn is_gain(self) -> Option<bool> {
        match self {
            Self::Improving(_) | Self::ImprovedSinceStart(_) => Some(true),
            Self::Slipping(_) | Self::Mixed { .. } | Self::DeclinedSinceStart(_) => Some(false),
            Self::Steady { .. } | Self::TooFewGames { .. } => None,
        }
    }
}

fn samples(headline: Headline, games: &[&Summary]) -> Vec<Sample> {
    if headline == Headline::Mistakes {
        let sample = |game: &&Summary| Sample {
            played_at: game.played_at,
            value: f64::from(game.loss_cause == Some(LossCause::Mistake)),
        };
        return games.iter().map(sample).collect();
    }
    let wins = games.iter().filter(|game| game.state.outcome == Outcome::Won);
    let (dates, wins): (Vec<_>, Vec<_>) =
        wins.filter_map(|game| Some((game.played_at, game.scores()?))).unzip();
    let effect = BbbvEffect::of(&wins);
    let sample = |(played_at, win)| Sample { played_at, value: effect.log_ms(win) };
    dates.into_iter().zip(wins).map(sample).collect()
}
