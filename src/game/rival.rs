//! The game that a race is against, and its pace.

use super::{Game, StoredMove};
use crate::core::Spec;

/// How many safe cells a game had open as its time went by. Between two points it runs evenly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    /// Milliseconds and open cells. Neither ever goes down.
    points: Vec<(u64, usize)>,
}

impl Pace {
    /// Any of the `points` that goes back in time or in cells is raised to the one before.
    pub(crate) fn through(points: impl IntoIterator<Item = (u64, usize)>) -> Self {
        let rising = points.into_iter().scan((0, 0), |last: &mut (u64, usize), (ms, cells)| {
            *last = (last.0.max(ms), last.1.max(cells));
            Some(*last)
        });
        Self { points: rising.collect() }
    }

    pub(crate) fn of(game: &Game) -> Self {
        // The mines that a losing move opens are no progress.
        let most = game.opened();
        let moves = game.moves().iter().filter(|played| played.opened > 0);
        Self::through(moves.scan(0, |open, played| {
            *open += played.opened;
            Some((played.ms, most.min(*open)))
        }))
    }

    pub(crate) fn points(&self) -> &[(u64, usize)] {
        &self.points
    }

    pub(crate) fn open_at(&self, ms: u64) -> usize {
        let next = self.points.partition_point(|point| point.0 <= ms);
        let Some(&(from_ms, from)) = self.points[..next].last() else { return 0 };
        let Some(&(to_ms, to)) = self.points.get(next) else { return from };
        from + part_of((to - from) as u64, ms - from_ms, to_ms - from_ms) as usize
    }

    /// `None` if it never got so far.
    pub(super) fn ms_to_open(&self, cells: usize) -> Option<u64> {
        let next = self.points.partition_point(|point| point.1 < cells);
        let &(to_ms, to) = self.points.get(next)?;
        let Some(&(from_ms, from)) = self.points[..next].last() else { return Some(to_ms) };
        Some(from_ms + part_of(to_ms - from_ms, (cells - from) as u64, (to - from) as u64))
    }
}

fn part_of(amount: u64, parts: u64, whole: u64) -> u64 {
    (u128::from(amount) * u128::from(parts) / u128::from(whole)) as u64
}

/// The game that is raced against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rival {
    pub(crate) name: Option<String>,
    /// In whole hundredths of a second, as times are shown.
    pub(crate) time_ms: u64,
    pub(crate) is_won: bool,
    /// Whether it was played with help, or on a board known beforehand.
    pub(crate) is_aided: bool,
    pub(crate) pace: Pace,
    /// A shared line has none.
    pub(crate) moves: Vec<StoredMove>,
}

impl Rival {
    /// `None` if `game` has opened no safe cell.
    pub(crate) fn of(game: &Game, name: Option<String>) -> Option<Self> {
        let moves = game.moves().iter().filter(|played| played.changed);
        (game.opened() > 0).then(|| Self {
            name,
            time_ms: game.elapsed_ms() / 10 * 10,
            is_won: game.is_won(),
            is_aided: game.no_record().is_some(),
            pace: Pace::of(game),
            moves: moves.map(StoredMove::from).collect(),
        })
    }

    /// A win of which only the time is known.
    pub(crate) fn at_even_pace(spec: Spec, time_ms: u64, is_aided: bool) -> Self {
        let pace = Pace::through([(0, 0), (time_ms, spec.safe_cells())]);
        Self { name: None, time_ms, is_won: true, is_aided, pace, moves: Vec::new() }
    }
}
