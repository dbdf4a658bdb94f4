//! The numbers that ZiNi may chord, the highest premium first, and then column by column.

use std::collections::BinaryHeap;

use super::{Pos, Size};

/// A row or a column fits in this many bits.
const SIDE_BITS: u32 = Size::MAX_SIDE.ilog2();
const LAST: u32 = Size::MAX_SIDE as u32 - 1;

pub(super) struct PremiumQueue {
    size: Size,
    /// The premium that each cell is queued with. Its other entries are out of date.
    queued: Vec<Option<i8>>,
    /// A premium, and a column and a row counted from the far end. As one number, they compare
    /// several times faster.
    entries: BinaryHeap<u32>,
}

impl PremiumQueue {
    pub(super) fn new(size: Size) -> Self {
        Self { size, queued: vec![None; size.cells()], entries: BinaryHeap::new() }
    }

    /// Queues `pos` with a premium of 0 or more, unless it already has one as high.
    pub(super) fn raise(&mut self, pos: Pos, premium: i8) {
        let queued = &mut self.queued[self.size.index(pos)];
        if Some(premium) > *queued {
            *queued = Some(premium);
            let [col, row] = [pos.col, pos.row].map(|line| LAST - u32::from(line));
            self.entries.push(((premium as u32) << SIDE_BITS | col) << SIDE_BITS | row);
        }
    }

    pub(super) fn pop(&mut self) -> Option<(Pos, i8)> {
        while let Some(entry) = self.entries.pop() {
            let [col, row] = [entry >> SIDE_BITS, entry].map(|bits| (LAST - (bits & LAST)) as u16);
            let (pos, premium) = (Pos::new(row, col), (entry >> (2 * SIDE_BITS)) as i8);
            if self.queued[self.size.index(pos)].take_if(|queued| *queued == premium).is_some() {
                return Some((pos, premium));
            }
        }
        None
    }
}
