//! Whether a player is getting better at one kind of board, and what holds them back.

#[cfg(test)]
pub(crate) mod tests;
mod trend;
mod weak_spots;

pub(crate) use trend::{COMPARED, Comparison, Figure, Shift, Trend};
pub(crate) use weak_spots::{GameLogic, LEAST_GAMES, RecentLogic, TopicCost, WeakSpots};

use std::collections::BTreeMap;

use crate::game::{BoardKind, LossCause, Outcome, Summary};

/// Losses and patterns are read from this many of the latest games, as older habits may be gone.
const RECENT: usize = 200;

/// The finished games of one kind that count, the oldest first.
pub(crate) struct KindHistory<'a> {
    pub(crate) kind: BoardKind,
    games: Vec<&'a Summary>,
}

impl<'a> KindHistory<'a> {
    /// The history of each kind among `games`, the most played first.
    pub(crate) fn split(games: &'a [Summary]) -> Vec<Self> {
        let mut kinds: BTreeMap<BoardKind, Vec<&Summary>> = BTreeMap::new();
        for game in games {
            if game.state.outcome != Outcome::Unfinished && game.counts_for_progress() {
                kinds.entry(game.kind()).or_default().push(game);
            }
        }
        let mut all = Vec::new();
        for (kind, mut games) in kinds {
            games.sort_by_key(|game| game.order_in_kind());
            all.push(Self { kind, games });
        }
        all.sort_by_key(|history| std::cmp::Reverse(history.games.len()));
        all
    }

    pub(crate) fn recent(&self) -> &[&'a Summary] {
        &self.games[self.games.len().saturating_sub(RECENT)..]
    }
}

/// The answer to "am I improving?". Each comparison is the first of its sort in [`Figure::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Improving(Comparison),
    Mixed {
        better: Comparison,
        worse: Comparison,
    },
    Slipping(Comparison),
    /// Nothing has clearly changed of late, but this is better than in the first games.
    ImprovedSinceStart(Comparison),
    Steady,
    TooFewGames,
}

impl Answer {
    fn of(trends: &[Trend]) -> Self {
        let first = |pick: fn(&Trend) -> Option<Comparison>, shift| {
            trends.iter().filter_map(pick).find(|comparison| comparison.shift == shift)
        };
        let lately = |shift| first(|trend| trend.lately, shift);
        let since_start = |shift| first(|trend| trend.since_start, shift);
        match (lately(Shift::Better), lately(Shift::Worse), since_start(Shift::Better)) {
            (Some(better), Some(worse), _) => Self::Mixed { better, worse },
            (Some(better), None, _) => Self::Improving(better),
            (None, Some(worse), _) => Self::Slipping(worse),
            (None, None, Some(better)) if since_start(Shift::Worse).is_none() => {
                Self::ImprovedSinceStart(better)
            }
            _ if trends[0].lately.is_some() => Self::Steady,
            _ => Self::TooFewGames,
        }
    }
}

/// What the recent games were lost to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Losses {
    pub(crate) games: usize,
    pub(crate) lost: usize,
    pub(crate) to_luck: usize,
    pub(crate) to_mistakes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) kind: BoardKind,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) answer: Answer,
    /// In the order of [`Figure::ALL`].
    pub(crate) trends: [Trend; 4],
    pub(crate) losses: Losses,
    pub(crate) weak_spots: WeakSpots,
}

impl Progress {
    /// `logic` is that of the history's recent games.
    pub(crate) fn of(history: &KindHistory<'_>, logic: RecentLogic) -> Self {
        let (games, recent) = (&history.games, history.recent());
        let trends = Figure::ALL.map(|figure| Trend::of(figure, games));
        let lost_to = |cause| recent.iter().filter(|game| game.loss_cause == Some(cause)).count();
        Self {
            kind: history.kind,
            games: games.len(),
            wins: games.iter().filter(|game| game.state.outcome == Outcome::Won).count(),
            answer: Answer::of(&trends),
            trends,
            losses: Losses {
                games: recent.len(),
                lost: recent.iter().filter(|game| game.state.outcome == Outcome::Lost).count(),
                to_luck: lost_to(LossCause::Luck),
                to_mistakes: lost_to(LossCause::Mistake),
            },
            weak_spots: WeakSpots::of(logic),
        }
    }
}
