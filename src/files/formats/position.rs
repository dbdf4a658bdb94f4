//! A position as text: `WIDTHxHEIGHTxMINES` or the mine total, then a row a line. Or a link.

use super::copied_board::CopiedBoard;
use super::grid::alphabets::POSITIONS;
use super::grid::{Row, TextGrid};
use super::link;
use crate::core::{Size, Spec, View};
use crate::message::{Fault, Message, msg};

pub(crate) fn read(text: &str) -> Result<View, Fault> {
    if let Some(copied) = CopiedBoard::find(text) {
        let lines = copied.section("[view]").ok_or_else(|| msg!("format.is_board"))?;
        let (line, mines) =
            copied.number("mines")?.ok_or_else(|| msg!("format.needs_line", key = "mines"))?;
        let view = with_total(&TextGrid::find(lines, POSITIONS)?, line, mines)?;
        copied.check(view.spec())?;
        return Ok(view);
    }
    let mut grid = TextGrid::find((1..).zip(text.lines()), POSITIONS)?;
    let link = super::words(text).find(|word| link::is_link(word));
    let Some(first) = grid.lines().next() else {
        return Ok(link::position(link.ok_or_else(|| msg!("position.header"))?)?);
    };
    let line = first.number;
    let could_be_row = grid.lines().nth(1).is_some_and(|next| next.width() == first.width());
    match (first.figures().as_deref(), link) {
        (Some(&[width, height, mines]), _) if first.has_times_sign() || !could_be_row => {
            let spec = spec(width, height, mines, line)?;
            grid.start_after(line);
            view(spec, &rows(&grid)?, line)
        }
        (Some(&[_]), _) if could_be_row => Err(msg!("position.total_or_row").on_line(line)),
        (Some(&[mines]), _) => {
            grid.start_after(line);
            with_total(&grid, line, mines)
        }
        (_, Some(link)) => Ok(link::position(link)?),
        _ => Err(msg!("position.header").on_line(line)),
    }
}

fn spec(width: u64, height: u64, mines: u64, line: usize) -> Result<Spec, Fault> {
    let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
    spec.map_err(|error| Message::from(error).on_line(line))
}

/// No symbol is open in one alphabet of positions and covered in another, so any that fits will do.
fn rows(grid: &TextGrid<'_>) -> Result<Vec<Row>, Fault> {
    grid.rows(grid.fitting_alphabets()[0], |found| msg!("position.character", found = found))
}

/// The position whose size is that of its rows. `line` is where the total stands.
fn with_total(grid: &TextGrid<'_>, line: usize, mines: u64) -> Result<View, Fault> {
    let rows = rows(grid)?;
    let size = Row::size_of(&rows)?;
    view(spec(size.cols().into(), size.rows().into(), mines, line)?, &rows, line)
}

fn view(spec: Spec, rows: &[Row], header_line: usize) -> Result<View, Fault> {
    let (height, width) = (usize::from(spec.size().rows()), usize::from(spec.size().cols()));
    if let Some(row) = rows.iter().take(height).find(|row| row.cells.len() != width) {
        return Err(
            msg!("position.ragged", found = row.cells.len(), cols = width).on_line(row.line)
        );
    }
    if let Some(row) = rows.get(height) {
        return Err(msg!("position.extra_row", rows = height).on_line(row.line));
    }
    if rows.len() < height {
        let last_line = rows.last().map_or(header_line, |row| row.line);
        return Err(
            msg!("position.missing_rows", found = rows.len(), rows = height).on_line(last_line)
        );
    }
    Ok(View::from_fn(spec, |pos| rows[usize::from(pos.row)].cells[usize::from(pos.col)]))
}
