//! A position as JSMinesweeper's `.mine` text: `WIDTHxHEIGHTxMINES`, then a row a line.

use super::grid::{is_comment, is_spacing};
use crate::core::{Cell, Size, Spec, View};
use crate::message::{Fault, Message, msg};
use crate::user_files;

pub(crate) fn read(text: &str) -> Result<View, Fault> {
    let mut lines = user_files::lines(text).filter(|(_, line)| !is_comment(line));
    let first = lines.next().ok_or_else(|| msg!("position.header"))?;
    // A title may stand above the header.
    let as_header = |(number, line): (usize, &str)| Some((number, header(line)?));
    let (number, [width, height, mines]) = as_header(first)
        .or_else(|| as_header(lines.next()?))
        .ok_or_else(|| msg!("position.header").on_line(first.0))?;
    let spec = Size::new(width, height).and_then(|size| Spec::new(size, mines));
    let spec = spec.map_err(|error| Message::from(error).on_line(number))?;

    let (rows, cols) = (usize::from(spec.size().rows()), usize::from(spec.size().cols()));
    let mut cells = Vec::new();
    let mut last_line = number;
    for (number, line) in lines {
        let before = cells.len();
        if before == rows * cols {
            return Err(msg!("position.extra_row", rows = rows).on_line(number));
        }
        for found in line.chars().filter(|&c| !is_spacing(c)) {
            cells.push(cell(found).ok_or_else(|| {
                msg!("position.character", found = found.to_string()).on_line(number)
            })?);
        }
        if cells.len() - before != cols {
            return Err(
                msg!("position.ragged", found = cells.len() - before, cols = cols).on_line(number)
            );
        }
        last_line = number;
    }
    if cells.len() < rows * cols {
        return Err(msg!("position.missing_rows", found = cells.len() / cols, rows = rows)
            .on_line(last_line));
    }
    Ok(View::from_fn(spec, |pos| cells[spec.size().index(pos)]))
}

fn header(line: &str) -> Option<[u64; 3]> {
    let figures =
        line.split(['x', 'X', '×']).map(|figure| figure.trim_matches(is_spacing).parse().ok());
    figures.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

fn cell(character: char) -> Option<Cell> {
    match character.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(Cell::Open(digit as u8 - b'0')),
        'H' | 'M' => Some(Cell::BARE),
        'F' | 'O' => Some(Cell::FLAG),
        '?' | 'I' => Some(Cell::Mine),
        _ => None,
    }
}
