//! Whether a player is getting better at one kind of board, and what holds them back.

mod answer;
mod best_games;
mod drift;
#[cfg(test)]
pub(crate) mod tests;
mod trend;
mod weak_spots;

pub(crate) use answer::{Answer, FEWEST_FOR_ANSWER, Headline, HeadlineChange};
pub(crate) use best_games::{BestAt, BestGame};
pub(crate) use trend::{COMPARED, Figure, Shift, Trend};
pub(crate) use weak_spots::{GameLogic, RecentLogic, TopicCost, WeakSpots};

use crate::game::{BoardKind, LossCause, Outcome, Summary};

/// Losses and costs are read from this many of the latest games, as older habits may be gone.
const RECENT: usize = 200;

/// The finished games of one kind that count, imported or played here, the oldest first.
pub(crate) struct KindHistory<'a> {
    kind: BoardKind,
    games: Vec<&'a Summary>,
}

impl<'a> KindHistory<'a> {
    /// Whether the history of `kind` has the games of `other`. Other programs choose the rules for
    /// the player, so their games join those played here whether or not either is ranked.
    pub(crate) fn takes_in(kind: BoardKind, other: BoardKind) -> bool {
        other == kind || other == BoardKind { imported: true, ranked: other.ranked, ..kind }
    }

    /// The kinds whose histories hold all the `played` ones, in the same order.
    pub(crate) fn kinds_for(played: &[BoardKind]) -> Vec<BoardKind> {
        let mut kinds = Vec::new();
        for &kind in played {
            let mut homes = played.iter().copied().filter(|&home| Self::takes_in(home, kind));
            let home = homes.clone().find(|home| !home.imported).or(homes.next());
            kinds.extend(home.filter(|home| !kinds.contains(home)));
        }
        kinds
    }

    /// `games` are those that the history of `kind` takes in.
    pub(crate) fn new(kind: BoardKind, games: &'a [Summary]) -> Self {
        let counted = games
            .iter()
            .filter(|game| game.state.outcome != Outcome::Unfinished && game.counts_for_progress());
        let (mut imported, mut own): (Vec<&Summary>, Vec<_>) =
            counted.partition(|game| game.state.origin.imported);
        imported.sort_by_key(|game| game.order_in_kind());
        own.sort_by_key(|game| game.order_in_kind());
        // Games played here keep the order of play, even if the clock was wrong.
        let mut imported = imported.into_iter().peekable();
        let mut games = Vec::with_capacity(games.len());
        for game in own {
            games.extend(std::iter::from_fn(|| {
                imported.next_if(|earlier| earlier.played_at <= game.played_at)
            }));
            games.push(game);
        }
        games.extend(imported);
        Self { kind, games }
    }

    pub(crate) fn recent(&self) -> &[&'a Summary] {
        &self.games[self.games.len().saturating_sub(RECENT)..]
    }

    pub(crate) fn best_games(&self) -> Vec<BestGame> {
        best_games::among(&self.games)
    }

    /// The answer, and whether it is from the imported games. Another program has other controls,
    /// so no change is measured across the switch: the latest games answer, once there are enough.
    fn answer(&self) -> (Answer, bool) {
        let from = |is_imported: bool| {
            let games = self.games.iter().filter(|game| game.state.origin.imported == is_imported);
            (Answer::of(&Vec::from_iter(games.copied())), is_imported)
        };
        let is_imported = self.games.last().is_some_and(|game| game.state.origin.imported);
        let is_too_soon = |answer: &(Answer, bool)| matches!(answer.0, Answer::TooFewGames { .. });
        let latest = from(is_imported);
        let other = is_too_soon(&latest).then(|| from(!is_imported));
        other.filter(|other| !is_too_soon(other)).unwrap_or(latest)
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
    pub(crate) imported_games: usize,
    /// When the first game was played here, if there are imported ones too.
    pub(crate) switched_at: Option<i64>,
    pub(crate) answer: Answer,
    pub(crate) is_answer_from_imports: bool,
    /// In the order of [`Figure::ALL`].
    pub(crate) trends: [Trend; 4],
    pub(crate) losses: Losses,
    /// The games that the weak spots are drawn from, the oldest first.
    pub(crate) recent: Vec<Summary>,
    pub(crate) weak_spots: WeakSpots,
}

impl Progress {
    /// `weak_spots` are those of the history's recent games.
    pub(crate) fn of(history: &KindHistory<'_>, weak_spots: WeakSpots) -> Self {
        let (games, recent) = (&history.games, history.recent());
        let (answer, is_answer_from_imports) = history.answer();
        let lost_to = |cause| recent.iter().filter(|game| game.loss_cause == Some(cause)).count();
        let imported_games = games.iter().filter(|game| game.state.origin.imported).count();
        let first_here = games.iter().find(|game| !game.state.origin.imported);
        Self {
            kind: history.kind,
            games: games.len(),
            wins: games.iter().filter(|game| game.state.outcome == Outcome::Won).count(),
            imported_games,
            switched_at: first_here.filter(|_| imported_games > 0).map(|game| game.played_at),
            answer,
            is_answer_from_imports,
            trends: Figure::ALL.map(|figure| Trend::of(figure, games, answer)),
            losses: Losses {
                games: recent.len(),
                lost: recent.iter().filter(|game| game.state.outcome == Outcome::Lost).count(),
                to_luck: lost_to(LossCause::Luck),
                to_mistakes: lost_to(LossCause::Mistake),
            },
            recent: recent.iter().map(|&&game| game).collect(),
            weak_spots,
        }
    }
}
