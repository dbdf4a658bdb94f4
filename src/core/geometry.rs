//! Where cells are, and which touch which.

/// A cell, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, from the top.
    pub row: u16,
    /// The column, from the left.
    pub col: u16,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// How many steps apart two cells are, when a step may be diagonal.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

/// The sides of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub(super) cols: u16,
    pub(super) rows: u16,
}

/// This order must not change: when a stored chord opens two mines, it decides which is the fatal one.
const AROUND: [(i16, i16); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1), (0, -1), (0, 1)];

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: u16 = 4096;

    /// A size, columns first, as players write it: expert is 30 by 16.
    ///
    /// # Errors
    /// When a side is 0 or past [`Size::MAX_SIDE`].
    pub fn new(cols: u64, rows: u64) -> Result<Self, SizeError> {
        let side =
            |length: u64| u16::try_from(length).ok().filter(|n| (1..=Self::MAX_SIDE).contains(n));
        Ok(Self {
            rows: side(rows).ok_or(SizeError::Rows(rows))?,
            cols: side(cols).ok_or(SizeError::Cols(cols))?,
        })
    }

    /// The width.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// The height.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// How many cells there are.
    pub const fn cells(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    /// The size with its rows and columns swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self { cols: self.rows, rows: self.cols }
    }

    /// Whether `pos` is on the board.
    pub const fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The middle cell, or the one below and right of the middle.
    pub const fn centre(self) -> Pos {
        Pos::new(self.rows / 2, self.cols / 2)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cells that touch `pos`, a cell of the board: eight, or fewer at an edge.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        AROUND.iter().filter_map(move |&(down, right)| self.step(pos, down, right))
    }

    /// The cell `down` rows and `right` columns from `pos`, if the board has it.
    pub(crate) fn step(self, pos: Pos, down: i16, right: i16) -> Option<Pos> {
        let next = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        self.contains(next).then_some(next)
    }

    /// The cell at a row and column read from input, if the board has it.
    pub(crate) fn checked(self, row: impl TryInto<u16>, col: impl TryInto<u16>) -> Option<Pos> {
        Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&pos| self.contains(pos))
    }

    /// The cell nearest to a row and column that may lie off the board.
    pub(crate) fn nearest(self, row: i64, col: i64) -> Pos {
        let within = |n: i64, side: u16| n.clamp(0, i64::from(side) - 1) as u16;
        Pos::new(within(row, self.rows), within(col, self.cols))
    }

    /// The place of `pos` in reading order.
    pub(crate) const fn index(self, pos: Pos) -> usize {
        pos.row as usize * self.cols as usize + pos.col as usize
    }

    /// The cell at an index read from input, if the board has it.
    pub(crate) fn checked_pos(self, index: usize) -> Option<Pos> {
        (index < self.cells()).then(|| self.pos(index))
    }

    /// The inverse of [`Size::index`].
    pub(crate) const fn pos(self, index: usize) -> Pos {
        let (index, cols) = (index as u32, self.cols as u32);
        Pos::new((index / cols) as u16, (index % cols) as u16)
    }
}

/// Why a size or a mine total makes no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The number of rows is out of range.
    #[error("a board cannot have {0} rows; use 1 to {max}", max = Size::MAX_SIDE)]
    Rows(u64),
    /// The number of columns is out of range.
    #[error("a board cannot have {0} columns; use 1 to {max}", max = Size::MAX_SIDE)]
    Cols(u64),
    /// One cell cannot hold both a mine and a safe cell.
    #[error("a board needs at least two cells")]
    OneCell,
    /// The mine total is 0, or leaves no safe cell.
    #[error("{mines} mines do not fit a {}x{} board; use 1 to {}", size.cols(), size.rows(), size.cells() - 1)]
    #[non_exhaustive]
    Mines {
        /// The total that was asked for.
        mines: u64,
        /// The board that it does not suit.
        size: Size,
    },
}
