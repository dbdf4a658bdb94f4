//! A set of a drill's cells in one integer, so that playing a position takes under a microsecond.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::core::{Pos, Size};
use crate::deal::SeededRng;

pub(super) const MOST_COLS: u16 = 12;
pub(super) const MOST_ROWS: u16 = 9;
/// A spare bit ends each row, so that a shift by one never reaches a cell of the next.
const ROW_BITS: u16 = MOST_COLS + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CellMask(u128);

impl CellMask {
    pub(super) const NONE: Self = Self(0);

    /// Whether a board of this size fits.
    pub(super) fn can_hold(size: Size) -> bool {
        size.cols() <= MOST_COLS && size.rows() <= MOST_ROWS
    }

    pub(super) fn one(pos: Pos) -> Self {
        Self(1 << (pos.row * ROW_BITS + pos.col))
    }

    pub(super) fn of(positions: &[Pos]) -> Self {
        positions.iter().copied().collect()
    }

    pub(super) fn all(size: Size) -> Self {
        let row = (1_u128 << size.cols()) - 1;
        Self((0..size.rows()).fold(0, |all, index| all | row << (index * ROW_BITS)))
    }

    /// Each of these cells with a chance of 7 in 32, about the density of an expert board.
    pub(super) fn random_mines(self, rng: &mut SeededRng) -> Self {
        let mut half = || u128::from(rng.seed()) << 64 | u128::from(rng.seed());
        Self(self.0 & half() & half() & (half() | half() | half()))
    }

    /// One of the cells, each as likely as the next.
    pub(super) fn any(self, rng: &mut SeededRng) -> Option<Pos> {
        self.positions().nth(rng.below(self.len().max(1)))
    }

    /// These cells and their neighbours. Some may lie off the board.
    pub(super) fn grown(self) -> Self {
        let wide = self.0 | self.0 << 1 | self.0 >> 1;
        Self(wide | wide << ROW_BITS | wide >> ROW_BITS)
    }

    /// Whether each cell can be reached from any other, by way of cells of the set.
    pub(super) fn is_connected(self) -> bool {
        let mut reached = self.first();
        while reached.grown() & self != reached {
            reached = reached.grown() & self;
        }
        reached == self
    }

    /// The first cell in reading order, as a set.
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn contains(self, pos: Pos) -> bool {
        self.meets(Self::one(pos))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Each cell as a set of its own, in reading order.
    pub(super) fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self - cell;
            (!cell.is_empty()).then_some(cell)
        })
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        let bits = self.each().map(|cell| cell.0.trailing_zeros() as u16);
        bits.map(|bit| Pos::new(bit / ROW_BITS, bit % ROW_BITS))
    }
}

impl FromIterator<Pos> for CellMask {
    fn from_iter<T: IntoIterator<Item = Pos>>(positions: T) -> Self {
        positions.into_iter().fold(Self::NONE, |cells, pos| cells | Self::one(pos))
    }
}

impl BitAnd for CellMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CellMask {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for CellMask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
