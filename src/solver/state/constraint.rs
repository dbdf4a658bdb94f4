//! A number as a set of cells and the mines that they must hold.

use arrayvec::ArrayVec;

use super::knowledge::Knowledge;

/// Some of the cells around one number.
pub(crate) type Neighbours = ArrayVec<usize, 8>;

/// These unknown `cells` hold `need` mines.
#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub(crate) cells: Neighbours,
    pub(crate) need: i8,
}

impl Constraint {
    pub(crate) fn of(known: &Knowledge, number: usize) -> Self {
        Self { cells: known.unknown_around(number).collect(), need: known.cells[number].need }
    }

    pub(crate) fn shared_with(&self, other: &Self) -> Neighbours {
        self.cells.iter().copied().filter(|cell| other.cells.contains(cell)).collect()
    }

    /// Its cells that none of `others` has.
    pub(crate) fn own(&self, others: &[&Self]) -> Neighbours {
        let is_own = |cell: &usize| others.iter().all(|other| !other.cells.contains(cell));
        self.cells.iter().copied().filter(is_own).collect()
    }

    /// What is left after subtracting `part`, if all the cells of `part` are among its own.
    pub(crate) fn less(&self, part: &Self) -> Option<Self> {
        let rest = Self { cells: self.own(&[part]), need: self.need - part.need };
        part.own(&[self]).is_empty().then_some(rest)
    }
}
