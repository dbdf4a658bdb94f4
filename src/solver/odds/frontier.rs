//! The frontier: the unknown cells that touch a number, grouped by which numbers they touch.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::solver::state::Knowledge;

/// Indices of cells, constraints or groups around one cell, so at most eight.
pub(crate) type IndexList = ArrayVec<u32, 8>;

pub(crate) fn indices(list: &IndexList) -> impl Iterator<Item = usize> {
    list.iter().map(|&index| index as usize)
}

/// A number that has unknown neighbours.
#[derive(Clone, Debug)]
pub(crate) struct FrontierConstraint {
    pub(crate) cell: usize,
    /// How many of its unknown neighbours are mines.
    pub(crate) need: u8,
    pub(crate) unknown_neighbours: u8,
    pub(crate) groups: IndexList,
}

/// Cells that touch just the same constraints. Only how many of them are mines matters.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) cells: IndexList,
    pub(crate) constraints: IndexList,
}

#[derive(Debug)]
pub(crate) struct Frontier {
    pub(crate) constraints: Vec<FrontierConstraint>,
    pub(crate) groups: Vec<Group>,
    /// How many cells the groups have.
    pub(crate) cells: usize,
}

/// An unknown cell and a constraint that touches it. They are packed in one word, the cell in the high
/// half, because that sorts faster than a pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contact(u64);

impl Contact {
    fn new(cell: usize, constraint: usize) -> Self {
        Self((cell as u64) << u32::BITS | constraint as u64)
    }

    fn cell(self) -> u32 {
        (self.0 >> u32::BITS) as u32
    }

    fn constraint(self) -> u32 {
        self.0 as u32
    }
}

impl Frontier {
    /// The frontier of these active numbers alone.
    pub(crate) fn new(known: &Knowledge, numbers: &[usize]) -> Self {
        let mut contacts = Vec::with_capacity(numbers.len() * 4);
        let mut constraints = Vec::with_capacity(numbers.len());
        for (constraint, &cell) in numbers.iter().enumerate() {
            let info = known.cells[cell];
            constraints.push(FrontierConstraint {
                cell,
                need: info.need as u8,
                unknown_neighbours: info.unknown_neighbours() as u8,
                groups: IndexList::new(),
            });
            contacts.extend(known.unknown_around(cell).map(|next| Contact::new(next, constraint)));
        }
        contacts.sort_unstable();

        let mut frontier =
            Self { constraints, groups: Vec::with_capacity(contacts.len() / 2), cells: 0 };
        for of_one_cell in contacts.chunk_by(|a, b| a.cell() == b.cell()) {
            frontier.add_cell(of_one_cell);
        }
        frontier
    }

    /// Puts the cell of `contacts` in the group that has the same constraints, or else in a new one.
    fn add_cell(&mut self, contacts: &[Contact]) {
        let constraints = || contacts.iter().map(|contact| contact.constraint());
        let first_constraint = &self.constraints[contacts[0].constraint() as usize];
        let existing = indices(&first_constraint.groups)
            .find(|&group| self.groups[group].constraints.iter().copied().eq(constraints()));
        let group = existing.unwrap_or(self.groups.len());
        if existing.is_none() {
            self.groups.push(Group { cells: IndexList::new(), constraints: IndexList::new() });
            for constraint in constraints() {
                self.groups[group].constraints.push(constraint);
                self.constraints[constraint as usize].groups.push(group as u32);
            }
        }
        self.groups[group].cells.push(contacts[0].cell());
        self.cells += 1;
    }

    /// Splits the constraints into parts that share no cell. Returns all the constraints, part after part, and
    /// each part's range in that list. A part is in breadth-first order from its first constraint.
    pub(crate) fn parts(&self) -> (Vec<usize>, Vec<Range<usize>>) {
        let mut seen = vec![false; self.constraints.len()];
        let mut constraints = Vec::with_capacity(seen.len());
        let mut parts = Vec::new();
        for first in 0..seen.len() {
            if seen[first] {
                continue;
            }
            seen[first] = true;
            let start = constraints.len();
            constraints.push(first);
            let mut next = start;
            while let Some(&constraint) = constraints.get(next) {
                for group in indices(&self.constraints[constraint].groups) {
                    for linked in indices(&self.groups[group].constraints) {
                        if !seen[linked] {
                            seen[linked] = true;
                            constraints.push(linked);
                        }
                    }
                }
                next += 1;
            }
            parts.push(start..constraints.len());
        }
        (constraints, parts)
    }
}
