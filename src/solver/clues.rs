//! The few numbers and cells of one step, as bit sets, so that trying a supposition costs little.

use super::{Rung, Step};
use crate::core::{Cell, Pos, View};

/// A bit for each of [`Clues::cells`], and [`REST`].
pub(super) type CellSet = u128;

/// The bit that stands for all the covered cells that are not listed. Only the total bears on them.
const REST: CellSet = 1 << (CellSet::BITS - 1);
/// Nobody would follow an argument about more numbers.
const MOST_NUMBERS: usize = 40;
/// With more covered cells, listing them for a count takes too long.
const MOST_COVERED: usize = 1 << 16;

/// What is known or supposed of the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts {
    pub(super) mines: CellSet,
    pub(super) safe: CellSet,
}

impl Facts {
    pub(super) fn mines(mines: CellSet) -> Self {
        Self { mines, safe: 0 }
    }

    pub(super) fn safe(safe: CellSet) -> Self {
        Self { mines: 0, safe }
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self { mines: self.mines | other.mines, safe: self.safe | other.safe }
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self { mines: self.mines & !other.mines, safe: self.safe & !other.safe }
    }

    pub(super) fn opposite(self) -> Self {
        Self { mines: self.safe, safe: self.mines }
    }

    pub(super) fn cells(self) -> CellSet {
        self.mines | self.safe
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    pub(super) at: Pos,
    pub(super) shows: usize,
    /// The mines around it that the step is given.
    pub(super) given: usize,
    /// Its other covered neighbours.
    pub(super) cells: CellSet,
}

#[derive(Debug)]
pub(super) struct Clues {
    pub(super) numbers: Vec<Number>,
    /// The mines that the step is not given, if it may use the total.
    pub(super) total: Option<usize>,
    /// The covered cells that the numbers touch or the step proves, in reading order.
    cells: Vec<Pos>,
    rest: Vec<Pos>,
}

impl Clues {
    /// `None` if the step is too large.
    pub(super) fn of(view: &View, step: &Step) -> Option<Self> {
        let has_total = step.rung == Rung::Count;
        if step.numbers.len() > MOST_NUMBERS || (has_total && view.covered() > MOST_COVERED) {
            return None;
        }
        let mut given = step.given.clone();
        given.sort();
        let is_given = |pos: &Pos| given.binary_search(pos).is_ok();
        let is_unknown = |pos: &Pos| view.cell(*pos).is_covered() && !is_given(pos);
        let around = |number: Pos| view.size().neighbours(number);

        let mut cells: Vec<Pos> =
            step.numbers.iter().flat_map(|&number| around(number)).filter(is_unknown).collect();
        cells.extend(step.mines.iter().chain(&step.safe));
        cells.sort();
        cells.dedup();
        if cells.len() >= CellSet::BITS as usize {
            return None;
        }
        let mut clues = Self { numbers: Vec::new(), total: None, cells, rest: Vec::new() };
        if has_total {
            let unknown = view.size().positions().filter(is_unknown);
            clues.rest = unknown.filter(|pos| clues.cells.binary_search(pos).is_err()).collect();
            clues.total = Some(view.spec().mines().checked_sub(given.len())?);
        }
        for &at in &step.numbers {
            let Cell::Open(shows) = view.cell(at) else { return None };
            let unknown: Vec<Pos> = around(at).filter(is_unknown).collect();
            let (given, cells) = (around(at).filter(is_given).count(), clues.set_of(&unknown));
            clues.numbers.push(Number { at, shows: shows.into(), given, cells });
        }
        Some(clues)
    }

    pub(super) fn all(&self) -> CellSet {
        let listed = (1 << self.cells.len()) - 1;
        if self.rest.is_empty() { listed } else { listed | REST }
    }

    /// Each listed cell of `set`, as a set of its own.
    pub(super) fn each(&self, set: CellSet) -> impl Iterator<Item = CellSet> {
        (0..self.cells.len()).map(|bit| 1 << bit).filter(move |cell| set & cell != 0)
    }

    pub(super) fn count(&self, set: CellSet) -> usize {
        let rest = if set & REST == 0 { 0 } else { self.rest.len() };
        (set & !REST).count_ones() as usize + rest
    }

    pub(super) fn set_of(&self, cells: &[Pos]) -> CellSet {
        let bits = cells.iter().filter_map(|pos| self.cells.binary_search(pos).ok());
        bits.fold(0, |set, bit| set | 1 << bit)
    }

    pub(super) fn positions(&self, set: CellSet) -> Vec<Pos> {
        let mut positions: Vec<Pos> =
            self.each(set).map(|cell| self.cells[cell.trailing_zeros() as usize]).collect();
        if set & REST != 0 {
            positions.extend(&self.rest);
        }
        positions
    }
}
