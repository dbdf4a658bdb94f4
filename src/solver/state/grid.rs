//! Cells as indices, with a margin round the board so that no neighbour needs a bounds check.

use std::ops::Range;

use crate::core::{Pos, Size, bits};

/// On a board with more cells than a square of this side, an answer that someone is waiting for
/// looks at only such a square: a window.
const WINDOW: u16 = 256;
/// The rules look up to two cells away, since numbers that far apart can share a neighbour.
const MARGIN: usize = 2;

/// The eight directions in reading order, as rows down and columns right.
pub(crate) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub(crate) const fn opposite(direction: usize) -> usize {
    DIRECTIONS.len() - 1 - direction
}

/// A board, or a window on one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) rows: Range<u16>,
    pub(crate) cols: Range<u16>,
    stride: usize,
    offsets: [isize; 8],
}

impl Grid {
    pub(crate) fn whole(size: Size) -> Self {
        Self::new(0..size.rows(), 0..size.cols())
    }

    /// The whole board, or on a very large one the part around `focus`.
    pub(crate) fn near(size: Size, focus: Pos) -> Self {
        if size.cells() <= usize::from(WINDOW).pow(2) {
            return Self::whole(size);
        }
        let span = |middle: u16, side: u16| {
            let start = middle.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW));
            start..side.min(start + WINDOW)
        };
        Self::new(span(focus.row, size.rows()), span(focus.col, size.cols()))
    }

    /// The cells at most `reach` rows and columns from `centre`.
    pub(crate) fn around(size: Size, centre: Pos, reach: u16) -> Self {
        let span = |middle: u16, side: u16| {
            middle.saturating_sub(reach)..side.min(middle.saturating_add(reach + 1))
        };
        Self::new(span(centre.row, size.rows()), span(centre.col, size.cols()))
    }

    fn new(rows: Range<u16>, cols: Range<u16>) -> Self {
        let stride = cols.len() + MARGIN;
        let offsets = DIRECTIONS.map(|(down, right)| down * stride as isize + right);
        Self { rows, cols, stride, offsets }
    }

    /// How many indices there are, the margin's included.
    pub(crate) fn len(&self) -> usize {
        (self.rows.len() + 2 * MARGIN) * self.stride + MARGIN
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    pub(crate) fn index(&self, pos: Pos) -> usize {
        let (row, col) = (pos.row - self.rows.start, pos.col - self.cols.start);
        (usize::from(row) + MARGIN) * self.stride + usize::from(col) + MARGIN
    }

    pub(crate) fn pos(&self, index: usize) -> Pos {
        let (row, col) = (index / self.stride - MARGIN, index % self.stride - MARGIN);
        Pos::new(self.rows.start + row as u16, self.cols.start + col as u16)
    }

    pub(crate) fn positions(&self, indices: impl Iterator<Item = usize>) -> Vec<Pos> {
        indices.map(|index| self.pos(index)).collect()
    }

    /// Whether two cells have a side in common.
    pub(crate) fn are_side_by_side(&self, one: usize, other: usize) -> bool {
        [1, self.stride].contains(&one.abs_diff(other))
    }

    /// The indices of one row's cells.
    pub(crate) fn row(&self, row: u16) -> Range<usize> {
        let start = self.index(Pos::new(row, self.cols.start));
        start..start + self.cols.len()
    }

    /// The indices of all cells, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(|row| self.row(row))
    }

    /// The index `down` rows and `right` columns from `index`. It must be within the margin.
    pub(crate) fn shifted(&self, index: usize, down: isize, right: isize) -> usize {
        index.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// The index so many steps `ahead` and `aside` from `index`, when facing up, down, left or right.
    pub(crate) fn facing(
        &self,
        index: usize,
        (down, right): (isize, isize),
        (ahead, aside): (isize, isize),
    ) -> usize {
        self.shifted(index, down * ahead + right * aside, right * ahead - down * aside)
    }

    #[inline]
    pub(crate) fn neighbours(&self, index: usize) -> [usize; 8] {
        // This is the hottest call, and `map` or `zip` is not inlined without link-time optimisation.
        let [a, b, c, d, e, f, g, h] = self.offsets;
        let at = |offset| index.wrapping_add_signed(offset);
        [at(a), at(b), at(c), at(d), at(e), at(f), at(g), at(h)]
    }

    /// The neighbours whose bits are set in `directions`.
    pub(crate) fn towards(
        &self,
        index: usize,
        directions: u8,
    ) -> impl Iterator<Item = usize> + use<> {
        let offsets = self.offsets;
        bits(directions.into())
            .map(move |direction| index.wrapping_add_signed(offsets[direction % 8]))
    }

    /// Where `index` comes among [`Grid::cells`].
    pub(crate) fn place(&self, index: usize) -> usize {
        (index / self.stride - MARGIN) * self.cols.len() + index % self.stride - MARGIN
    }
}
