//! Where the mines are.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::areas::Areas;
use super::{Pos, Size, SizeError, Spec};

/// The bit of a cell that marks a mine. The bits below it count the mines around.
const MINE: u8 = 0x10;

/// Where the mines are. A layout never changes, and its clones share one copy.
///
/// As text it is a row a line, with `*` for a mine and `.` for a safe cell:
///
/// ```
/// use pescamines::core::{Layout, Pos};
///
/// let layout: Layout = "*..\n...\n".parse()?;
/// assert_eq!(layout.number(Pos::new(1, 1)), Some(1));
/// assert_eq!(layout.to_string(), "*..\n...\n");
/// # Ok::<(), pescamines::core::ParseLayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    cells: Arc<Vec<u8>>,
}

impl Layout {
    /// A layout with a mine wherever `is_mine` says so. It is asked once a cell, in reading order.
    ///
    /// # Errors
    /// When there would be no mine, or no safe cell.
    pub fn from_fn(size: Size, mut is_mine: impl FnMut(Pos) -> bool) -> Result<Self, SizeError> {
        let mut mines = Vec::with_capacity(size.cells());
        for pos in size.positions() {
            mines.push(is_mine(pos));
        }
        let total = mines.iter().filter(|&&mine| mine).count();
        Ok(Self::from_mines(Spec::new(size, total as u64)?, &mines))
    }

    /// A layout from whether each cell is a mine, in reading order. Their total must be that of `spec`.
    pub(crate) fn from_mines(spec: Spec, mines: &[bool]) -> Self {
        let cols = usize::from(spec.size().cols());
        let mut cells = vec![0; mines.len()];
        // Whole rows are summed at a time, which the compiler turns into vector code.
        // `column_sums` has the mines of each column in three rows, with a zero at either end.
        let mut column_sums = vec![0_u8; cols + 2];
        for (row, counts) in cells.chunks_exact_mut(cols).enumerate() {
            column_sums.fill(0);
            let band = &mines[row.saturating_sub(1) * cols..mines.len().min((row + 2) * cols)];
            for line in band.chunks_exact(cols) {
                for (sum, &mine) in column_sums[1..].iter_mut().zip(line) {
                    *sum += u8::from(mine);
                }
            }
            let sums = column_sums.iter().zip(&column_sums[1..]).zip(&column_sums[2..]);
            for ((count, &mine), ((left, here), right)) in
                counts.iter_mut().zip(&mines[row * cols..]).zip(sums)
            {
                // The sum includes the cell itself, so a mine takes that 1 off as it sets its bit.
                *count = left + here + right + u8::from(mine) * (MINE - 1);
            }
        }
        Self { spec, cells: Arc::new(cells) }
    }

    /// A layout from a bit a cell, in reading order, high bit first. Missing bits are safe cells.
    pub(crate) fn from_bitmap(size: Size, bitmap: &[u8]) -> Result<Self, SizeError> {
        Self::from_fn(size, |pos| {
            let index = size.index(pos);
            bitmap.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
        })
    }

    /// The inverse of [`Layout::from_bitmap`].
    pub(crate) fn to_bitmap(&self) -> Vec<u8> {
        let pack = |eight: &[u8]| {
            eight
                .iter()
                .enumerate()
                .map(|(bit, cell)| u8::from(cell & MINE != 0) << (7 - bit))
                .sum::<u8>()
        };
        self.cells.chunks(8).map(pack).collect()
    }

    /// The size and the mine total.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// The sides of the board.
    pub const fn size(&self) -> Size {
        self.spec.size()
    }

    /// Whether `pos` holds a mine. No cell off the board does.
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.number(pos).is_none()
    }

    /// How many mines touch `pos`, if it is a safe cell of the board.
    pub fn number(&self, pos: Pos) -> Option<u8> {
        let cell = self.size().contains(pos).then(|| self.cells[self.size().index(pos)])?;
        (cell & MINE == 0).then_some(cell)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }

    /// The board's 3BV: the fewest picks that clear it without chords.
    pub fn bbbv(&self) -> usize {
        self.bbbv_where(|_| true)
    }

    /// How many separate areas of blank cells the board has.
    pub fn openings(&self) -> usize {
        self.areas(|pos| self.number(pos) == Some(0), &|_| ()).len()
    }

    /// How many separate areas the lone numbers make.
    pub(crate) fn islands(&self) -> usize {
        self.areas(|pos| self.is_lone_number(pos), &|_| ()).len()
    }

    /// Whether `pos` is a number that no opening uncovers.
    #[inline]
    pub(super) fn is_lone_number(&self, pos: Pos) -> bool {
        self.number(pos) > Some(0) && !self.touches_blank(pos)
    }

    fn touches_blank(&self, pos: Pos) -> bool {
        self.size().neighbours(pos).any(|next| self.number(next) == Some(0))
    }

    /// The 3BV, counting only the lone numbers that are done and the openings whose blanks all are.
    pub(super) fn bbbv_where(&self, is_done: impl Fn(Pos) -> bool) -> usize {
        self.bbbv_parts(|pos| !is_done(pos)).filter(|&is_left| !is_left).count()
    }

    /// One item for each unit of 3BV: the `value` of a lone number, or the greatest among the
    /// blanks of an opening.
    pub(crate) fn bbbv_parts<T: Ord + Copy + Default>(
        &self,
        value: impl Fn(Pos) -> T,
    ) -> impl Iterator<Item = T> {
        let openings = self.areas(|pos| self.number(pos) == Some(0), &value);
        let lone_numbers = self.size().positions().filter(|&pos| self.is_lone_number(pos));
        openings.into_iter().chain(lone_numbers.map(value))
    }

    /// For each area that the member cells make, the greatest `value` of its cells.
    fn areas<T: Ord + Copy + Default>(
        &self,
        is_member: impl Fn(Pos) -> bool,
        value: &impl Fn(Pos) -> T,
    ) -> Vec<T> {
        let mut areas = Areas::default();
        for row in 0..self.size().rows() {
            let members: Vec<bool> =
                (0..self.size().cols()).map(|col| is_member(Pos::new(row, col))).collect();
            areas.add_row(&members, |col| value(Pos::new(row, col as u16)));
        }
        areas.into_greatest()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.size().cols().into()) {
            let line: String =
                row.iter().map(|cell| if cell & MINE == 0 { '.' } else { '*' }).collect();
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Layout\n{self}")
    }
}

/// Why a text is no [`Layout`]. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLayoutError {
    /// A character is neither `*` nor `.`.
    #[error("row {row} has {found:?}; use '*' and '.'")]
    #[non_exhaustive]
    Character {
        /// The row that has it.
        row: usize,
        /// The character.
        found: char,
    },
    /// A row is not as long as the first.
    #[error("row {row} has {found} cells, and the first has {expected}")]
    #[non_exhaustive]
    Ragged {
        /// The row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// The rows make no playable board.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl FromStr for Layout {
    type Err = ParseLayoutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = text.lines().next().map_or(0, |line| line.chars().count());
        let size = Size::new(expected as u64, text.lines().count() as u64)?;
        for (row, line) in text.lines().enumerate() {
            if let Some(found) = line.chars().find(|cell| !matches!(cell, '*' | '.')) {
                return Err(ParseLayoutError::Character { row, found });
            }
            if line.len() != expected {
                return Err(ParseLayoutError::Ragged { row, found: line.len(), expected });
            }
        }
        let mut cells = text.lines().flat_map(str::bytes);
        Ok(Self::from_fn(size, |_| cells.next() == Some(b'*'))?)
    }
}
