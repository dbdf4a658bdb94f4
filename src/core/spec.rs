//! A board's size and mine total, checked once.

use super::{Size, SizeError};

/// A kind of board: a size, with at least one mine and one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spec {
    size: Size,
    mines: u32,
}

impl Spec {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self { size: Size { cols: 9, rows: 9 }, mines: 10 };
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { size: Size { cols: 16, rows: 16 }, mines: 40 };
    /// 30x16 with 99 mines.
    pub const EXPERT: Self = Self { size: Size { cols: 30, rows: 16 }, mines: 99 };

    pub(crate) const EVIL: Self = Self { size: Size { cols: 30, rows: 20 }, mines: 130 };
    /// Beginner as the ranked programs have it.
    pub(crate) const CLASSIC_BEGINNER: Self = Self { size: Size { cols: 8, rows: 8 }, mines: 10 };

    pub(crate) const STANDARD: [Self; 3] = [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];

    /// A board of `size` with `mines` mines.
    ///
    /// # Errors
    /// When there would be no mine, or no safe cell.
    pub fn new(size: Size, mines: u64) -> Result<Self, SizeError> {
        match size.cells() as u64 {
            1 => Err(SizeError::OneCell),
            cells if (1..cells).contains(&mines) => Ok(Self { size, mines: mines as u32 }),
            _ => Err(SizeError::Mines { mines, size }),
        }
    }

    /// The same mines on a board with its rows and columns swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self { size: self.size.transposed(), ..self }
    }

    /// The sides of the board.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The mine total.
    pub const fn mines(self) -> usize {
        self.mines as usize
    }

    /// This board with some figures replaced. Without `mines` it keeps its density.
    pub(crate) fn with(
        self,
        cols: Option<u64>,
        rows: Option<u64>,
        mines: Option<u64>,
    ) -> Result<Self, SizeError> {
        let size = Size::new(
            cols.unwrap_or(self.size.cols.into()),
            rows.unwrap_or(self.size.rows.into()),
        )?;
        let (before, after) = (self.size.cells() as u64, size.cells() as u64);
        let as_dense = (u64::from(self.mines) * after + before / 2) / before;
        Self::new(size, mines.unwrap_or(as_dense.min(after - 1).max(1)))
    }

    pub(crate) const fn safe_cells(self) -> usize {
        self.size.cells() - self.mines()
    }
}
