//! The frontier: the unknown cells that touch a number, grouped by which numbers they touch.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Knowledge;

/// Indices of cells, clues or groups around one cell, so at most eight.
pub(super) type IndexList = ArrayVec<u32, 8>;

pub(super) fn indices(list: &IndexList) -> impl Iterator<Item = usize> {
    list.iter().map(|&index| index as usize)
}

/// A number that has unknown neighbours.
#[derive(Clone, Debug)]
pub(super) struct Clue {
    pub(super) cell: usize,
    /// How many of its unknown neighbours are mines.
    pub(super) need: u8,
    pub(super) unknown_neighbours: u8,
    pub(super) groups: IndexList,
}

/// Cells that touch just the same clues. Only how many of them are mines matters.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) cells: IndexList,
    pub(super) clues: IndexList,
}

#[derive(Debug)]
pub(super) struct Frontier {
    pub(super) clues: Vec<Clue>,
    pub(super) groups: Vec<Group>,
    /// How many cells the groups have.
    pub(super) cells: usize,
}

/// An unknown cell and a clue that touches it. They are packed in one word, the cell in the high
/// half, because that sorts faster than a pair.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contact(u64);

impl Contact {
    fn new(cell: usize, clue: usize) -> Self {
        Self((cell as u64) << u32::BITS | clue as u64)
    }

    fn cell(self) -> u32 {
        (self.0 >> u32::BITS) as u32
    }

    fn clue(self) -> u32 {
        self.0 as u32
    }
}

impl Frontier {
    /// The frontier of these active numbers alone.
    pub(super) fn new(known: &Knowledge, numbers: &[usize]) -> Self {
        let mut contacts = Vec::with_capacity(numbers.len() * 4);
        let mut clues = Vec::with_capacity(numbers.len());
        for (clue, &cell) in numbers.iter().enumerate() {
            let info = known.cells[cell];
            clues.push(Clue {
                cell,
                need: info.need as u8,
                unknown_neighbours: info.unknown_neighbours() as u8,
                groups: IndexList::new(),
            });
            contacts.extend(known.unknown_around(cell).map(|next| Contact::new(next, clue)));
        }
        contacts.sort_unstable();

        let mut frontier = Self { clues, groups: Vec::with_capacity(contacts.len() / 2), cells: 0 };
        for of_one_cell in contacts.chunk_by(|a, b| a.cell() == b.cell()) {
            frontier.add_cell(of_one_cell);
        }
        frontier
    }

    /// Puts the cell of `contacts` in the group that has the same clues, or else in a new one.
    fn add_cell(&mut self, contacts: &[Contact]) {
        let clues = || contacts.iter().map(|contact| contact.clue());
        let first_clue = &self.clues[contacts[0].clue() as usize];
        let existing = indices(&first_clue.groups)
            .find(|&group| self.groups[group].clues.iter().copied().eq(clues()));
        let group = existing.unwrap_or(self.groups.len());
        if existing.is_none() {
            self.groups.push(Group { cells: IndexList::new(), clues: IndexList::new() });
            for clue in clues() {
                self.groups[group].clues.push(clue);
                self.clues[clue as usize].groups.push(group as u32);
            }
        }
        self.groups[group].cells.push(contacts[0].cell());
        self.cells += 1;
    }

    /// Splits the clues into parts that share no cell. Returns all the clues, part after part, and
    /// each part's range in that list. A part is in breadth-first order from its first clue.
    pub(super) fn parts(&self) -> (Vec<usize>, Vec<Range<usize>>) {
        let mut seen = vec![false; self.clues.len()];
        let mut clues = Vec::with_capacity(seen.len());
        let mut parts = Vec::new();
        for first in 0..seen.len() {
            if seen[first] {
                continue;
            }
            seen[first] = true;
            let start = clues.len();
            clues.push(first);
            let mut next = start;
            while let Some(&clue) = clues.get(next) {
                for group in indices(&self.clues[clue].groups) {
                    for linked in indices(&self.groups[group].clues) {
                        if !seen[linked] {
                            seen[linked] = true;
                            clues.push(linked);
                        }
                    }
                }
                next += 1;
            }
            parts.push(start..clues.len());
        }
        (clues, parts)
    }
}
