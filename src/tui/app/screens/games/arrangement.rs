//! Which games the list shows, and in what order.

use crate::core::Spec;
use crate::files::config::wrapped_index;
use crate::game::Outcome;
use crate::store::{GameFilter, GameSource, SortColumn};

/// In the order of the table.
const COLUMNS: [SortColumn; 6] = {
    use SortColumn::{Board, Date, Id, Result, Speed, Time};
    [Id, Date, Board, Result, Time, Speed]
};
const OUTCOMES: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Unfinished];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arrangement {
    pub(crate) filter: GameFilter,
    pub(crate) column: SortColumn,
    is_reversed: bool,
}

impl Arrangement {
    pub(crate) fn is_rising(&self) -> bool {
        let rises_at_first =
            matches!(self.column, SortColumn::Board | SortColumn::Result | SortColumn::Time);
        rises_at_first != self.is_reversed
    }

    pub(super) fn reverse(&mut self) {
        self.is_reversed = !self.is_reversed;
    }

    /// Sorts by the column at `index`, or reverses the order if it is sorted by that already.
    pub(super) fn sort_by(&mut self, index: usize) {
        if let Some(&column) = COLUMNS.get(index) {
            self.is_reversed = column == self.column && !self.is_reversed;
            self.column = column;
        }
    }

    pub(super) fn turn_column(&mut self, forward: bool) {
        self.sort_by(wrapped_index(self.column as usize, COLUMNS.len(), forward));
    }

    pub(super) fn turn_board(&mut self, boards: &[Spec]) {
        self.filter.board = next_filter(self.filter.board, boards);
    }

    pub(super) fn turn_outcome(&mut self) {
        self.filter.outcome = next_filter(self.filter.outcome, &OUTCOMES);
    }

    pub(super) fn turn_source(&mut self, has_others: bool) {
        let mut choices = vec![GameSource::PlayedHere, GameSource::Imported];
        choices.extend(has_others.then_some(GameSource::OtherPlayer));
        self.filter.source = next_filter(self.filter.source, &choices);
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
