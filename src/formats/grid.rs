//! A board as text: a row a line, `*` a mine and `.` a safe cell.

use crate::core::{Layout, ParseLayoutError, Size, SizeError};
use crate::message::{Fault, msg};
use crate::user_files;

pub(crate) fn read(text: &str) -> Result<Layout, Fault> {
    let mut line_numbers = Vec::new();
    let mut rows = String::new();
    for (index, (number, line)) in user_files::lines(text).enumerate() {
        if (index == 0 && is_title(line)) || is_comment(line) {
            continue;
        }
        if line_numbers.len() == usize::from(Size::MAX_SIDE) {
            return Err(msg!("grid.too_tall", most = Size::MAX_SIDE).on_line(number));
        }
        line_numbers.push(number);
        // Word processors join three dots into one character.
        rows.extend(line.replace('…', "...").chars().filter(|&c| !is_spacing(c)));
        rows.push('\n');
    }
    rows.parse().map_err(|error| match error {
        ParseLayoutError::Character { row, found } => {
            msg!("grid.character", found = found.to_string()).on_line(line_numbers[row])
        }
        ParseLayoutError::Ragged { row, found, expected } => {
            msg!("grid.ragged", count = found, expected = expected).on_line(line_numbers[row])
        }
        ParseLayoutError::Size(SizeError::Rows(0)) => msg!("grid.empty").into(),
        ParseLayoutError::Size(error) => error.into(),
    })
}

/// What editors and spreadsheets put between cells.
pub(super) fn is_spacing(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '"')
}

/// A first line is a title unless it is mostly cells: then it is a row with a typo.
fn is_title(line: &str) -> bool {
    let cells = line.chars().filter(|c| matches!(c, '*' | '.' | '…')).count();
    let others = line.chars().filter(|&c| !is_spacing(c)).count() - cells;
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    others > cells || has_word
}

/// `#` is a mine in other programs' boards, so only a line with words in it is a comment.
pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') && line.chars().any(char::is_alphanumeric)
}
