//! Which games the list shows, and in what order.

use crate::config::wrapped_index;
use crate::core::Spec;
use crate::game::{Outcome, Scores, Summary};

/// A column that the list can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortColumn {
    Id,
    #[default]
    Date,
    Board,
    Result,
    Time,
    Speed,
}

const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Unfinished];

impl SortColumn {
    /// In the order of the table's columns.
    pub(crate) const ALL: [Self; 6] =
        [Self::Id, Self::Date, Self::Board, Self::Result, Self::Time, Self::Speed];

    /// Whether low values come first, until the order is reversed.
    fn rises(self) -> bool {
        matches!(self, Self::Board | Self::Result | Self::Time)
    }

    fn value(self, game: &Summary) -> (i64, i64) {
        let size = game.spec.size();
        match self {
            Self::Id => (game.id, 0),
            Self::Date => (game.played_at, 0),
            Self::Board => {
                (i64::from(size.rows()) * i64::from(size.cols()), game.spec.mines() as i64)
            }
            Self::Result => {
                let place = OUTCOMES.iter().position(|&outcome| outcome == game.state.outcome);
                (place.unwrap_or(0) as i64, game.loss_cause.map_or(-1, |cause| cause as i64))
            }
            Self::Time => (game.state.time_ms as i64, 0),
            Self::Speed => {
                let speed = game.scores().and_then(Scores::speed).unwrap_or(0.0);
                ((speed * 1e6) as i64, 0)
            }
        }
    }
}

/// Where a game was played, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameSource {
    PlayedHere,
    Imported,
    OtherPlayer,
}

impl GameSource {
    const ALL: [Self; 3] = [Self::PlayedHere, Self::Imported, Self::OtherPlayer];

    fn of(game: &Summary) -> Self {
        match game.state.origin {
            origin if origin.by_other => Self::OtherPlayer,
            origin if origin.imported => Self::Imported,
            _ => Self::PlayedHere,
        }
    }
}

/// The filters, each `None` to let every game pass, and the order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrangement {
    pub(crate) board: Option<Spec>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) source: Option<GameSource>,
    pub(crate) column: SortColumn,
    is_reversed: bool,
}

impl Arrangement {
    pub(crate) fn is_rising(&self) -> bool {
        self.column.rises() != self.is_reversed
    }

    pub(super) fn reverse(&mut self) {
        self.is_reversed = !self.is_reversed;
    }

    /// Sorts by the column at `index`, or reverses the order if it is sorted by that already.
    pub(super) fn sort_by(&mut self, index: usize) {
        if let Some(&column) = SortColumn::ALL.get(index) {
            self.is_reversed = column == self.column && !self.is_reversed;
            self.column = column;
        }
    }

    pub(super) fn turn_column(&mut self, forward: bool) {
        self.sort_by(wrapped_index(self.column as usize, SortColumn::ALL.len(), forward));
    }

    pub(super) fn turn_board(&mut self, boards: &[Spec]) {
        self.board = next_filter(self.board, boards);
    }

    pub(super) fn turn_outcome(&mut self) {
        self.outcome = next_filter(self.outcome, &OUTCOMES);
    }

    pub(super) fn turn_source(&mut self, has_others: bool) {
        let mut choices = GameSource::ALL.to_vec();
        choices.retain(|&source| has_others || source != GameSource::OtherPlayer);
        self.source = next_filter(self.source, &choices);
    }

    /// The indices of the games that pass the filters, in order. Equal games stay as they came.
    pub(super) fn apply(&self, games: &[Summary]) -> Vec<usize> {
        let mut shown: Vec<usize> =
            (0..games.len()).filter(|&index| self.passes(&games[index])).collect();
        // A loss in one second is no best time, so wins lead in either direction.
        let wins_lead = matches!(self.column, SortColumn::Time | SortColumn::Speed);
        shown.sort_by_cached_key(|&index| {
            let game = &games[index];
            let (value, tie) = self.column.value(game);
            let trails = wins_lead && game.state.outcome != Outcome::Won;
            // `!` reverses the order of whole numbers, and cannot overflow as `-` can.
            if self.is_rising() { (trails, value, tie) } else { (trails, !value, !tie) }
        });
        shown
    }

    fn passes(&self, game: &Summary) -> bool {
        self.board.is_none_or(|board| board == game.spec)
            && self.outcome.is_none_or(|outcome| outcome == game.state.outcome)
            && self.source.is_none_or(|source| source == GameSource::of(game))
    }
}

/// The choice after `current`. After the last comes no filter, and after that the first.
fn next_filter<T: Copy + PartialEq>(current: Option<T>, choices: &[T]) -> Option<T> {
    let next = match current {
        Some(current) => choices.iter().position(|&choice| choice == current)? + 1,
        None => 0,
    };
    choices.get(next).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::stats::tests::history;

    #[test]
    fn other_peoples_games_have_a_filter_of_their_own() {
        let mut games = history("www");
        games[1].state.origin.imported = true;
        games[2].state.origin.imported = true;
        games[2].state.origin.by_other = true;
        let mut arrangement = Arrangement::default();
        for shown in [&[0][..], &[1], &[2], &[2, 1, 0]] {
            arrangement.turn_source(true);
            assert_eq!(arrangement.apply(&games), shown);
        }
    }
}
