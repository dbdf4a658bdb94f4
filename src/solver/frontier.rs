//! The unknown cells beside numbers, in groups that no number tells apart.

use std::ops::Range;

use super::Knowledge;

/// Up to eight small indices, kept inline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.len.into()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len()].iter().map(|&item| item as usize)
    }
}

/// An active number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub(super) cell: usize,
    pub(super) need: u8,
    /// How many unknown cells it touches.
    pub(super) room: u8,
    pub(super) groups: Few,
}

/// Cells that touch just the same clues. Only how many of them are mines matters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub(super) cells: Few,
    pub(super) clues: Few,
}

#[derive(Debug)]
pub(super) struct Frontier {
    pub(super) clues: Vec<Clue>,
    pub(super) groups: Vec<Group>,
    /// How many cells the groups have.
    pub(super) cells: usize,
}

impl Frontier {
    /// The frontier of these active numbers alone.
    pub(super) fn new(known: &Knowledge, numbers: &[usize]) -> Self {
        // Each touch is a cell, then the clue that touches it, in one sortable word.
        let mut touches = Vec::with_capacity(numbers.len() * 4);
        let mut clues = Vec::with_capacity(numbers.len());
        for (clue, &cell) in numbers.iter().enumerate() {
            let slot = known.slots[cell];
            clues.push(Clue {
                cell,
                need: slot.need as u8,
                room: slot.room() as u8,
                groups: Few::default(),
            });
            touches
                .extend(known.unknown_around(cell).map(|next| (next as u64) << 32 | clue as u64));
        }
        touches.sort_unstable();

        let mut frontier = Self { clues, groups: Vec::with_capacity(touches.len() / 2), cells: 0 };
        for touches in touches.chunk_by(|a, b| a >> 32 == b >> 32) {
            let mut clues = Few::default();
            touches.iter().for_each(|&touch| clues.push(touch as u32 as usize));
            frontier.add((touches[0] >> 32) as usize, clues);
        }
        frontier
    }

    fn add(&mut self, cell: usize, clues: Few) {
        let siblings = self.clues[clues.items[0] as usize].groups;
        let group =
            siblings.iter().find(|&group| self.groups[group].clues == clues).unwrap_or_else(|| {
                clues.iter().for_each(|clue| self.clues[clue].groups.push(self.groups.len()));
                self.groups.push(Group { cells: Few::default(), clues });
                self.groups.len() - 1
            });
        self.groups[group].cells.push(cell);
        self.cells += 1;
    }

    /// The clues that share a cell with `clue`, some of them more than once.
    pub(super) fn linked(&self, clue: usize) -> impl Iterator<Item = usize> {
        self.clues[clue].groups.iter().flat_map(|group| self.groups[group].clues.iter())
    }

    /// The clues, part by part, and each part's range among them. Parts share no cell. Within one,
    /// the clues are in order of distance from its first.
    pub(super) fn parts(&self) -> (Vec<usize>, Vec<Range<usize>>) {
        let mut seen = vec![false; self.clues.len()];
        let (mut clues, mut parts) = (Vec::with_capacity(seen.len()), Vec::new());
        for first in 0..seen.len() {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let (start, mut next) = (clues.len(), clues.len());
            clues.push(first);
            while let Some(&clue) = clues.get(next) {
                self.linked(clue).for_each(|linked| {
                    if !std::mem::replace(&mut seen[linked], true) {
                        clues.push(linked);
                    }
                });
                next += 1;
            }
            parts.push(start..clues.len());
        }
        (clues, parts)
    }
}
