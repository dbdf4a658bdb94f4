//! What two numbers prove together.
//!
//! The cells near a number are held as a bitboard: 8 rows of 8 bits in a `u64`, with the number at
//! row 3, column 3. That has space for the neighbours of any number within two cells of it.

use super::grid::DIRECTIONS;
use super::{Knowledge, State};
use crate::core::bits;

const SIDE: isize = 8;
const CENTRE: isize = 3;
/// Two numbers can share a neighbour only if they are at most this far apart.
const REACH: isize = 2;

/// The bit for the cell `down` rows and `right` columns from the centre.
const fn bit_at(down: isize, right: isize) -> usize {
    ((CENTRE + down) * SIDE + CENTRE + right) as usize
}

/// The rows down and columns right from the centre to `bit`.
const fn offset_of(bit: usize) -> (isize, isize) {
    (bit as isize / SIDE - CENTRE, bit as isize % SIDE - CENTRE)
}

/// Moves a number's neighbours from around the centre to around `bit`.
const fn moved_to(neighbours: u64, bit: usize) -> u64 {
    // Going by way of the farthest place up and left makes the second shift never negative.
    let top_left = bit_at(-REACH, -REACH);
    neighbours >> (bit_at(0, 0) - top_left) << (bit - top_left)
}

/// For each mask of directions, those neighbours of the centre as a bitboard.
const NEIGHBOURS: [u64; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < table.len() {
        let mut direction = 0;
        while direction < DIRECTIONS.len() {
            if mask & (1 << direction) != 0 {
                let (down, right) = DIRECTIONS[direction];
                table[mask] |= 1 << bit_at(down, right);
            }
            direction += 1;
        }
        mask += 1;
    }
    table
};

/// Two numbers that prove something. If `needier` needs `n` more mines than `other`, and touches
/// just `n` cells that `other` does not, then those are mines, and the cells that only `other`
/// touches are safe. `n` may be 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub(super) needier: usize,
    pub(super) other: usize,
    /// The cell that the two bitboards are centred on.
    centre: usize,
    mines: u64,
    safe: u64,
}

impl Pair {
    /// The cells that are proved to be in `state`.
    pub(super) fn cells(
        self,
        known: &Knowledge,
        state: State,
    ) -> impl Iterator<Item = usize> + use<> {
        let grid = known.grid.clone();
        let bitboard = if state == State::Mine { self.mines } else { self.safe };
        bits(bitboard).map(move |bit| {
            let (down, right) = offset_of(bit);
            grid.shifted(self.centre, down, right)
        })
    }
}

impl Knowledge {
    /// The pairs that include the active number at `centre` and prove something.
    pub(super) fn pairs_at(&self, centre: usize) -> impl Iterator<Item = Pair> {
        let mut partners = 0_u64;
        for down in -REACH..=REACH {
            let first = self.grid.shifted(centre, down, -REACH);
            let row = &self.cells[first..first + 2 * REACH as usize + 1];
            for (bit, info) in (bit_at(down, -REACH)..).zip(row) {
                partners |= u64::from(info.is_active()) << bit;
            }
        }
        bits(partners).filter_map(move |bit| self.pair_with(centre, bit))
    }

    /// What two cells prove together, if both are active numbers.
    pub(super) fn pair_of(&self, one: usize, other: usize) -> Option<Pair> {
        if one == other || !self.cells[one].is_active() {
            return None;
        }
        self.pairs_at(one).find(|pair| pair.needier == other || pair.other == other)
    }

    /// What the number at `centre` proves with the one at `partner_bit` of its bitboard.
    fn pair_with(&self, centre: usize, partner_bit: usize) -> Option<Pair> {
        let (down, right) = offset_of(partner_bit);
        let partner = self.grid.shifted(centre, down, right);
        let (here, there) = (self.cells[centre], self.cells[partner]);
        let ours = NEIGHBOURS[usize::from(here.unknown_mask)];
        let theirs = moved_to(NEIGHBOURS[usize::from(there.unknown_mask)], partner_bit);
        let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
        if ours & theirs == 0 || ours == theirs {
            None
        } else if here.need - there.need == only_ours.count_ones() as i8 {
            Some(Pair {
                needier: centre,
                other: partner,
                centre,
                mines: only_ours,
                safe: only_theirs,
            })
        } else if there.need - here.need == only_theirs.count_ones() as i8 {
            Some(Pair {
                needier: partner,
                other: centre,
                centre,
                mines: only_theirs,
                safe: only_ours,
            })
        } else {
            None
        }
    }

    /// Settles what one pair of numbers proves. Returns false if no pair proves anything.
    pub(super) fn apply_one_pair(&mut self) -> bool {
        while let Some(&number) = self.pending_pairs.last() {
            let pair =
                if self.cells[number].is_active() { self.pairs_at(number).next() } else { None };
            if let Some(pair) = pair {
                for state in [State::Mine, State::Safe] {
                    for cell in pair.cells(self, state) {
                        self.settle(cell, state);
                    }
                }
                // The number stays pending, as it may prove more with another partner.
                return true;
            }
            self.pending_pairs.pop();
            self.cells[number].is_pending_pair = false;
        }
        false
    }
}
