//! The shapes of a coin toss: mines and safe cells that could trade places with no number changing.

/// A cell of a shape, as steps ahead and aside from the shape's first mine.
/// [`Grid::facing`](super::Grid::facing) finds it on a board.
type Offset = (isize, isize);

/// In the pictures, `*` is a mine, `.` a safe cell and `w` a witness.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TossShape {
    pub(crate) mines: &'static [Offset],
    pub(crate) safe: &'static [Offset],
    /// The cells whose number would change with the trade. The shape is a toss only if none of
    /// them can show a number: each is a mine, or off the board.
    pub(crate) witnesses: &'static [Offset],
}

impl TossShape {
    /// The four ways that a shape can face, as rows down and columns right.
    pub(crate) const FACINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

    /// ```text
    /// w     w
    /// w * . w
    /// w     w
    /// ```
    pub(crate) const TWO_CELLS: Self = Self {
        mines: &[(0, 0)],
        safe: &[(1, 0)],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    };

    /// ```text
    /// w     w
    ///   * .
    ///   . *
    /// w     w
    /// ```
    pub(crate) const SQUARE: Self = Self {
        mines: &[(0, 0), (1, 1)],
        safe: &[(1, 0), (0, 1)],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    };
}
