//! What two numbers prove together.
//!
//! The cells near a number are held as a bitboard: 8 rows of 8 bits in a `u64`, with the number at
//! row 3, column 3. That has space for the neighbours of any number within two cells of it.

use super::cell_info::CellState;
use super::grid::DIRECTIONS;
use super::knowledge::Knowledge;
use crate::core::bits;
use crate::solver::budget::{Budget, Exhausted};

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
pub(crate) struct Pair {
    pub(crate) needier: usize,
    pub(crate) other: usize,
    /// The cell that the two bitboards are centred on.
    centre: usize,
    mines: u64,
    safe: u64,
}

impl Pair {
    /// The pairs that include the active number at `centre` and prove something.
    pub(crate) fn all_at(known: &Knowledge, centre: usize) -> impl Iterator<Item = Self> {
        let mut partners = 0_u64;
        for down in -REACH..=REACH {
            let first = known.grid.shifted(centre, down, -REACH);
            let row = &known.cells[first..first + 2 * REACH as usize + 1];
            for (bit, info) in (bit_at(down, -REACH)..).zip(row) {
                partners |= u64::from(info.is_active()) << bit;
            }
        }
        bits(partners).filter_map(move |bit| Self::with(known, centre, bit))
    }

    /// What two cells prove together, if both are active numbers.
    pub(crate) fn of(known: &Knowledge, one: usize, other: usize) -> Option<Self> {
        if one == other || !known.cells[one].is_active() {
            return None;
        }
        Self::all_at(known, one).find(|pair| pair.needier == other || pair.other == other)
    }

    /// What the number at `centre` proves with the one at `partner_bit` of its bitboard.
    fn with(known: &Knowledge, centre: usize, partner_bit: usize) -> Option<Self> {
        let (down, right) = offset_of(partner_bit);
        let partner = known.grid.shifted(centre, down, right);
        let (here, there) = (known.cells[centre], known.cells[partner]);
        let ours = NEIGHBOURS[usize::from(here.unknown_mask)];
        let theirs = moved_to(NEIGHBOURS[usize::from(there.unknown_mask)], partner_bit);
        let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
        if ours & theirs == 0 || ours == theirs {
            None
        } else if here.need - there.need == only_ours.count_ones() as i8 {
            Some(Self {
                needier: centre,
                other: partner,
                centre,
                mines: only_ours,
                safe: only_theirs,
            })
        } else if there.need - here.need == only_theirs.count_ones() as i8 {
            Some(Self {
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

    /// The cells that are proved to be in `state`.
    pub(crate) fn cells(
        self,
        known: &Knowledge,
        state: CellState,
    ) -> impl Iterator<Item = usize> + use<> {
        let grid = known.grid.clone();
        let bitboard = if state == CellState::Mine { self.mines } else { self.safe };
        bits(bitboard).map(move |bit| {
            let (down, right) = offset_of(bit);
            grid.shifted(self.centre, down, right)
        })
    }
}

/// Settles what one pair of numbers proves. Returns false if no pair proves anything.
pub(crate) fn apply_one(known: &mut Knowledge) -> bool {
    while let Some(&number) = known.pending_pairs.last() {
        let pair =
            if known.cells[number].is_active() { Pair::all_at(known, number).next() } else { None };
        if let Some(pair) = pair {
            for state in [CellState::Mine, CellState::Safe] {
                for cell in pair.cells(known, state) {
                    known.settle(cell, state);
                }
            }
            // The number stays pending, as it may prove more with another partner.
            return true;
        }
        known.pending_pairs.pop();
        known.cells[number].is_pending_pair = false;
    }
    false
}

/// Settles all that pairs prove at once, so that none builds on another.
pub(crate) fn apply_all(known: &mut Knowledge, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
    let mut proved = Vec::new();
    while let Some(number) = known.pending_pairs.pop() {
        known.cells[number].is_pending_pair = false;
        if !known.cells[number].is_active() {
            continue;
        }
        budget.spend(Budget::PER_NUMBER)?;
        for pair in Pair::all_at(known, number) {
            for state in [CellState::Mine, CellState::Safe] {
                proved.extend(pair.cells(known, state).map(|cell| (cell, state)));
            }
        }
    }
    known.settle_all(proved);
    Ok(())
}
