//! A board as lines of text.

use std::fmt::{self, Display};

use crate::core::{Pos, Size};

/// A board with bars between its cells, at least `width` wide, and numbers on all four sides.
pub(super) struct PrintedGrid<F> {
    pub(super) size: Size,
    pub(super) width: usize,
    pub(super) cell: F,
}

impl<T: Display + PartialEq, F: Fn(Pos) -> T> Display for PrintedGrid<F> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size;
        let gutter = size.rows().to_string().len();
        let width = self.width.max(size.cols().to_string().len());
        let numbers: String = (1..=size.cols()).map(|col| format!(" {col:>width$}")).collect();
        writeln!(out, "{:gutter$} {numbers}", "")?;
        for row in 0..size.rows() {
            let cells: Vec<T> =
                (0..size.cols()).map(|col| (self.cell)(Pos::new(row, col))).collect();
            write!(out, "{:>gutter$} |", row + 1)?;
            // Formatting is slow, and a huge board is mostly runs of one cell.
            for run in cells.chunk_by(T::eq) {
                out.write_str(&format!("{:>width$}|", run[0]).repeat(run.len()))?;
            }
            writeln!(out, " {}", row + 1)?;
        }
        writeln!(out, "{:gutter$} {numbers}", "")
    }
}

/// A [`PrintedGrid`] as text.
pub(super) fn text<T: Display + PartialEq>(
    size: Size,
    width: usize,
    cell: impl Fn(Pos) -> T,
) -> String {
    PrintedGrid { size, width, cell }.to_string()
}
