//! A board as text: a row a line, in any alphabet of the table.

use super::Board;
use super::copied_board::CopiedBoard;
use super::grid::alphabets::{Alphabet, BOARDS};
use super::grid::{Row, TextGrid};
use crate::core::{Cell, Layout, Pos};
use crate::message::{Fault, Message, msg};

/// A board as text, and the cells that it shows if it comes from a chat that hides the others.
pub(super) struct WrittenBoard {
    pub(super) layout: Layout,
    pub(super) shown: Option<Vec<Pos>>,
}

impl WrittenBoard {
    /// It starts on the opening that the chat shows, or else on any safe cell that it shows.
    pub(super) fn into_board(self) -> Board {
        let safe =
            self.shown.iter().flatten().filter_map(|&pos| Some((self.layout.number(pos)?, pos)));
        Board { start: safe.min().map(|(_, pos)| pos), layout: self.layout }
    }
}

pub(super) fn read(text: &str) -> Result<WrittenBoard, Fault> {
    if let Some(copied) = CopiedBoard::find(text) {
        let lines = copied.section("[real]").ok_or_else(|| msg!("format.is_position"))?;
        let layout = only_reading(&TextGrid::find(lines, BOARDS)?)?;
        copied.check(layout.spec())?;
        return Ok(WrittenBoard { layout, shown: None });
    }
    let mut grid = TextGrid::find((1..).zip(text.lines()), BOARDS)?;
    let layout = with_size_line(&mut grid)?;
    Ok(WrittenBoard { layout, shown: grid.shown_cells() })
}

/// The layout, checked against the size line if there is one. That line is dropped from `grid`.
fn with_size_line(grid: &mut TextGrid<'_>) -> Result<Layout, Fault> {
    let Some((line, figures)) = size_line(grid) else { return only_reading(grid) };
    grid.start_after(line);
    let layout = only_reading(grid)?;
    let (cols, rows) = (layout.size().cols().into(), layout.size().rows().into());
    let mines = layout.spec().mines() as u64;
    // People write the two sides in either order.
    let true_lines: [&[u64]; 5] =
        [&[mines], &[cols, rows], &[rows, cols], &[cols, rows, mines], &[rows, cols, mines]];
    if !true_lines.contains(&figures.as_slice()) {
        return Err(msg!("grid.size_line", cols = cols, rows = rows, mines = mines).on_line(line));
    }
    Ok(layout)
}

/// The number and figures of a first line that gives the size or the mine total, and is no row.
fn size_line(grid: &TextGrid<'_>) -> Option<(usize, Vec<u64>)> {
    let mut lines = grid.lines();
    let first = lines.next()?;
    let figures = first.figures().filter(|figures| figures.len() <= 3)?;
    let width = lines.next()?.width();
    let sides = [width as u64, lines.count() as u64 + 1];
    let gives_sides = figures.starts_with(&sides) || figures.starts_with(&[sides[1], sides[0]]);
    let is_size = first.width() != width || (first.has_times_sign() && gives_sides);
    is_size.then_some((first.number, figures))
}

/// The one layout that the grid can mean.
fn only_reading(grid: &TextGrid<'_>) -> Result<Layout, Fault> {
    let mut found: Option<(&Alphabet, Layout)> = None;
    let mut first_fault = None;
    for alphabet in grid.fitting_alphabets() {
        let rows = grid.rows(alphabet, |found| msg!("grid.character", found = found));
        match (rows.and_then(|rows| layout_of(&rows)), &found) {
            (Ok(layout), Some((earlier, other))) if layout != *other => {
                let (one, other) = (describe(earlier, other), describe(alphabet, &layout));
                return Err(msg!("format.two_readings", one = one, other = other).into());
            }
            (Ok(layout), _) => found = Some((alphabet, layout)),
            (Err(fault), _) => first_fault = first_fault.or(Some(fault)),
        }
    }
    match found {
        Some((_, layout)) => Ok(layout),
        None => Err(first_fault.unwrap_or_else(|| msg!("grid.empty").into())),
    }
}

fn describe(alphabet: &Alphabet, layout: &Layout) -> Message {
    let size = layout.size();
    msg!("grid.reading", cols = size.cols(), rows = size.rows(), mine = alphabet.mine_symbol())
}

fn layout_of(rows: &[Row]) -> Result<Layout, Fault> {
    let size = Row::size_of(rows)?;
    let cell = |row: u16, col: u16| rows[usize::from(row)].cells[usize::from(col)];
    let layout = Layout::from_fn(size, |pos| cell(pos.row, pos.col) == Cell::Mine)?;
    for pos in size.positions() {
        if let (Cell::Open(written), Some(real)) = (cell(pos.row, pos.col), layout.number(pos))
            && written != real
        {
            let cause = msg!("grid.number", written = written, col = pos.col + 1, real = real);
            return Err(cause.on_line(rows[usize::from(pos.row)].line));
        }
    }
    Ok(layout)
}
