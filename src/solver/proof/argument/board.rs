//! The few numbers and cells of one step, as bit sets, so that trying a supposition costs little.

use crate::core::{Cell, Pos, View};
use crate::solver::proof::step::ProofStep;
use crate::solver::state::Rung;

/// A bit for each of [`StepBoard::cells`], and [`REST`].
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

/// These `cells` around the number `at` hold `need` mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct ArgumentConstraint {
    pub(super) at: Pos,
    pub(super) shows: usize,
    pub(super) cells: CellSet,
    pub(super) need: usize,
}

#[derive(Debug)]
pub(super) struct StepBoard {
    pub(super) constraints: Vec<ArgumentConstraint>,
    /// The mines that the step does not take as known, if it may use the total.
    pub(super) total: Option<usize>,
    /// The covered cells that the numbers touch or the step proves, in reading order.
    cells: Vec<Pos>,
    rest: Vec<Pos>,
}

impl StepBoard {
    /// `None` if the step is too large.
    pub(super) fn of(view: &View, step: &ProofStep) -> Option<Self> {
        let has_total = step.rung == Rung::Count;
        if step.numbers.len() > MOST_NUMBERS || (has_total && view.covered() > MOST_COVERED) {
            return None;
        }
        let mut known = [&step.known_mines[..], &step.known_safe].concat();
        known.sort();
        let is_unknown =
            |pos: &Pos| view.cell(*pos).is_covered() && known.binary_search(pos).is_err();
        let around = |number: Pos| view.size().neighbours(number);

        let mut cells: Vec<Pos> =
            step.numbers.iter().flat_map(|&number| around(number)).filter(is_unknown).collect();
        cells.extend(step.mines.iter().chain(&step.safe));
        cells.sort();
        cells.dedup();
        if cells.len() >= CellSet::BITS as usize {
            return None;
        }
        let mut board = Self { constraints: Vec::new(), total: None, cells, rest: Vec::new() };
        if has_total {
            let unknown = view.size().positions().filter(is_unknown);
            board.rest = unknown.filter(|pos| board.cells.binary_search(pos).is_err()).collect();
            board.total = Some(view.spec().mines().checked_sub(step.known_mines.len())?);
        }
        for &at in &step.numbers {
            let Cell::Open(shows) = view.cell(at) else { return None };
            let unknown: Vec<Pos> = around(at).filter(is_unknown).collect();
            let shows = usize::from(shows);
            let need = shows
                .checked_sub(around(at).filter(|pos| step.known_mines.contains(pos)).count())?;
            board.constraints.push(ArgumentConstraint {
                at,
                shows,
                cells: board.set_of(&unknown),
                need,
            });
        }
        Some(board)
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
