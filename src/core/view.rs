//! What a player sees.

use std::sync::Arc;

use super::run::Run;
use super::{Pos, Size, Spec};

/// What a player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    None,
    /// A flag. It stops a flood and counts towards a chord.
    Flag,
    /// A question mark. To every rule the cell is just covered.
    Question,
}

/// One cell, as a player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Not opened yet.
    Covered(Mark),
    /// Open, with the number of mines around it.
    Open(u8),
    /// A mine that has been shown.
    Mine,
}

impl Cell {
    pub(crate) const BARE: Self = Self::Covered(Mark::None);
    pub(crate) const FLAG: Self = Self::Covered(Mark::Flag);

    /// Whether the cell has not been opened, with a mark or without.
    pub const fn is_covered(self) -> bool {
        matches!(self, Self::Covered(_))
    }

    /// Whether a flood or a chord would open the cell.
    pub(crate) const fn is_unflagged(self) -> bool {
        matches!(self, Self::Covered(Mark::None | Mark::Question))
    }
}

/// All that a player sees: numbers, covered cells, marks and the mine total.
///
/// A view holds no layout, so code that is given one cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    spec: Spec,
    /// Clones share each row until one of them changes it.
    rows: Vec<Arc<[Cell]>>,
    covered: usize,
    flags: usize,
    /// Whether the total in `spec` is known. Only a position from elsewhere can lack it.
    has_total: bool,
}

impl View {
    /// A board on which nothing has been done.
    pub fn new(spec: Spec) -> Self {
        let size = spec.size();
        let row: Arc<[Cell]> = vec![Cell::BARE; size.cols().into()].into();
        let rows = vec![row; size.rows().into()];
        Self { spec, rows, covered: size.cells(), flags: 0, has_total: true }
    }

    /// A position from elsewhere. `cell_at` is asked once a cell, in reading order.
    /// Whether any layout fits it is for the solver to say.
    pub fn from_fn(spec: Spec, mut cell_at: impl FnMut(Pos) -> Cell) -> Self {
        let mut view = Self::new(spec);
        for pos in spec.size().positions() {
            view.set(pos, cell_at(pos));
        }
        view
    }

    /// The size and the mine total.
    pub const fn spec(&self) -> Spec {
        self.spec
    }

    /// The sides of the board.
    pub const fn size(&self) -> Size {
        self.spec.size()
    }

    /// The cell at `pos`, if the board has it.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.rows.get(usize::from(pos.row))?.get(usize::from(pos.col)).copied()
    }

    /// How many cells are covered, flagged ones included.
    pub const fn covered(&self) -> usize {
        self.covered
    }

    /// The mine total less the flags. It is negative when flags outnumber mines.
    pub const fn mines_left(&self) -> i64 {
        self.spec.mines() as i64 - self.flags as i64
    }

    /// The cell at a position that is known to be on the board.
    pub(crate) fn cell(&self, pos: Pos) -> Cell {
        self.row(pos.row)[usize::from(pos.col)]
    }

    pub(crate) fn row(&self, row: u16) -> &[Cell] {
        &self.rows[usize::from(row)]
    }

    /// Whether no cell has been opened.
    pub(crate) const fn is_untouched(&self) -> bool {
        self.covered == self.size().cells()
    }

    /// The neighbours of `pos` that a chord would open.
    pub(crate) fn unflagged_around(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.size().neighbours(pos).filter(|&next| self.cell(next).is_unflagged())
    }

    /// Whether `pos` is a number that still has covered neighbours with no flag.
    pub(crate) fn has_work(&self, pos: Pos) -> bool {
        matches!(self.cell(pos), Cell::Open(1..)) && self.unflagged_around(pos).next().is_some()
    }

    /// Whether `pos` shows a number equal to how many of its neighbours `counts` is true for.
    pub(crate) fn is_met_by(&self, pos: Pos, counts: impl Fn(Cell) -> bool) -> bool {
        let around = || self.size().neighbours(pos).filter(|&next| counts(self.cell(next))).count();
        matches!(self.get(pos), Some(Cell::Open(number)) if usize::from(number) == around())
    }

    /// Whether `pos` is a number with that many flags around it.
    pub(crate) fn can_chord(&self, pos: Pos) -> bool {
        self.is_met_by(pos, |cell| cell == Cell::FLAG)
    }

    /// This view with `mark` on `pos`, if that cell is covered.
    #[must_use]
    pub(crate) fn marked(mut self, pos: Pos, mark: Mark) -> Self {
        if self.get(pos).is_some_and(Cell::is_covered) {
            self.set(pos, Cell::Covered(mark));
        }
        self
    }

    /// This view with `cell` at `pos`, which is on the board.
    #[must_use]
    pub(crate) fn with_cell(mut self, pos: Pos, cell: Cell) -> Self {
        self.set(pos, cell);
        self
    }

    /// The same cells with the size and total of `spec`. New rows and columns are covered.
    #[must_use]
    pub(crate) fn with_spec(&self, spec: Spec) -> Self {
        if spec.size() == self.size() {
            return Self { spec, has_total: true, ..self.clone() };
        }
        let mut view = Self::new(spec);
        for (row, cells) in (0..spec.size().rows()).zip(&self.rows) {
            for (col, &cell) in (0..spec.size().cols()).zip(cells.iter()) {
                if cell != Cell::BARE {
                    view.set(Pos::new(row, col), cell);
                }
            }
        }
        view
    }

    /// The same cells, with the total taken as unknown. The solver then gives only what the numbers
    /// alone prove, and no odds.
    #[must_use]
    pub(crate) fn without_total(self) -> Self {
        Self { has_total: false, ..self }
    }

    /// The mine total, unless it is unknown.
    pub(crate) fn total(&self) -> Option<usize> {
        self.has_total.then_some(self.spec.mines())
    }

    /// Opens a run of cells that are covered and have no flag.
    pub(super) fn open_blanks(&mut self, run: Run) {
        let cells = &mut self.row_mut(run.row)[usize::from(run.first)..=usize::from(run.last)];
        cells.fill(Cell::Open(0));
        self.covered -= cells.len();
    }

    #[inline]
    fn row_mut(&mut self, row: u16) -> &mut [Cell] {
        Arc::make_mut(&mut self.rows[usize::from(row)])
    }

    pub(super) fn set(&mut self, pos: Pos, cell: Cell) {
        let before = std::mem::replace(&mut self.row_mut(pos.row)[usize::from(pos.col)], cell);
        self.covered =
            self.covered + usize::from(cell.is_covered()) - usize::from(before.is_covered());
        self.flags =
            self.flags + usize::from(cell == Cell::FLAG) - usize::from(before == Cell::FLAG);
    }
}
