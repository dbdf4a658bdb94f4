//! What two numbers prove together.

use super::grid::{DIRECTIONS, bits};
use super::knowledge::{Contradiction, Slot};
use super::{Knowledge, State};

/// A number's unknown neighbours on an 8 by 8 bitboard, with the number at row 3, column 3.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (down, right) = DIRECTIONS[index % 8];
        table[index / 8] |= ((index as u64 / 8) >> (index % 8) & 1) << ((3 + down) * 8 + 3 + right);
        index += 1;
    }
    table
};

/// One number needs more mines than the other can share with it, by just as many as it has cells
/// of its own. So those are mines, and the other's own cells are safe.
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
        let (grid, board) =
            (known.grid.clone(), if state == State::Mine { self.mines } else { self.safe });
        bits(board)
            .map(move |bit| grid.shifted(self.centre, bit as isize / 8 - 3, bit as isize % 8 - 3))
    }
}

impl Knowledge {
    /// The pairs with the active number at `centre` that prove something.
    pub(super) fn pairs_at(&self, centre: usize) -> impl Iterator<Item = Pair> {
        let here = self.slots[centre];
        let mut partners = 0_u64;
        for down in -2..=2 {
            let first = self.grid.shifted(centre, down, -2);
            for (right, slot) in self.slots[first..first + 5].iter().enumerate() {
                partners |= u64::from(slot.is_active()) << ((down + 2) as usize * 8 + right);
            }
        }
        bits(partners).filter_map(move |bit| {
            let partner = self.grid.shifted(centre, bit as isize / 8 - 2, bit as isize % 8 - 2);
            let there: Slot = self.slots[partner];
            let (ours, theirs) = (
                SPREAD[usize::from(here.unknown)],
                SPREAD[usize::from(there.unknown)] >> 18 << bit,
            );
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
        })
    }

    /// Applies single numbers, and pairs where those fail, until a cell is safe or nothing follows.
    pub(crate) fn apply_pairs(&mut self) -> Result<(), Contradiction> {
        self.apply_singles()?;
        while self.safe.is_empty() {
            let Some(&index) = self.changed.last() else { break };
            match self.slots[index].is_active().then(|| self.pairs_at(index).next()).flatten() {
                Some(pair) => {
                    for state in [State::Mine, State::Safe] {
                        pair.cells(self, state).for_each(|cell| self.settle(cell, state));
                    }
                    self.apply_singles()?;
                }
                None => {
                    self.changed.pop();
                    self.slots[index].is_changed = false;
                }
            }
        }
        Ok(())
    }
}
