//! The one reader of grids: it finds the rows in a text, and reads them in a table of alphabets.

pub(super) mod alphabets;
mod symbols;

use rustc_hash::FxHashMap;

use crate::core::{Cell, Size};
use crate::message::{Fault, Message, msg};
use alphabets::Alphabet;

/// The rows of the tallest board, and room for titles and blank lines between them.
const MOST_LINES: usize = 4 * Size::MAX_SIDE as usize;

/// A line of the text.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    text: &'a str,
    symbols: String,
}

/// The part of a text that holds a grid, with its size line if it has one.
pub(super) struct TextGrid<'a> {
    /// Blank lines too, as they are rows where a blank is a cell.
    lines: Vec<Line<'a>>,
    alphabets: &'static [Alphabet],
}

/// A row as one alphabet reads it.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
}

impl Row {
    /// The size of the rectangle that `rows` must make.
    pub(super) fn size_of(rows: &[Self]) -> Result<Size, Fault> {
        let width = rows.first().ok_or_else(|| msg!("grid.empty"))?.cells.len();
        if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
            let cause = msg!("grid.ragged", count = row.cells.len(), expected = width);
            return Err(cause.on_line(row.line));
        }
        Ok(Size::new(width as u64, rows.len() as u64)?)
    }
}

impl Line<'_> {
    pub(super) fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// Its numbers, if it has nothing else: `9x9x10`, `9 9` or `10`.
    pub(super) fn figures(&self) -> Option<Vec<u64>> {
        let parts = self.text.split(|c| matches!(c, 'x' | 'X' | '×') || symbols::is_spacing(c));
        let is_whole = !self.symbols.starts_with('X') && !self.symbols.ends_with('X');
        let figures = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
        figures.collect::<Option<_>>().filter(|_| is_whole)
    }

    /// Whether it is written as a size, such as `9x9`.
    pub(super) fn has_times_sign(&self) -> bool {
        self.symbols.contains('X')
    }

    /// Whether it is a title, a comment or a credit, beside rows of `width` cells. A line that may
    /// be a row with a typo is not, so that it is reported.
    fn is_prose(&self, width: Option<usize>, alphabets: &[Alphabet]) -> bool {
        let is_cell = |&symbol: &char| {
            symbol.is_ascii_digit() || alphabets.iter().any(|known| known.cell(symbol).is_some())
        };
        let cells = self.symbols.chars().filter(is_cell).count();
        let others = self.width() - cells;
        if others == 0 || self.symbols.contains(char::is_control) {
            return false;
        }
        let mut words = self.text.split(|c: char| !c.is_alphabetic());
        let has_word = words.any(|word| word.chars().count() > 2);
        if width != Some(self.width()) {
            return others > cells || (has_word && others > 1);
        }
        let has_both_cases =
            self.text.contains(char::is_lowercase) && self.text.contains(char::is_uppercase);
        has_word && others >= cells && (has_both_cases || self.text.trim().contains(' '))
    }
}

impl<'a> TextGrid<'a> {
    /// Leaves out comments, and the prose above and below the rows.
    pub(super) fn find(
        numbered_lines: impl Iterator<Item = (usize, &'a str)>,
        alphabets: &'static [Alphabet],
    ) -> Result<Self, Fault> {
        let mut lines = Vec::new();
        // Three backticks fence a grid in a chat.
        for (number, text) in numbered_lines.filter(|line| !line.1.starts_with("```")) {
            if lines.len() == MOST_LINES {
                return Err(too_tall(number));
            }
            lines.push(Line { number, text, symbols: symbols::of(text) });
        }
        // The second row gives the width, as the first may be a size line.
        let likely_rows = lines.iter().filter(|line| !line.symbols.is_empty());
        let likely_rows = likely_rows.filter(|line| !line.is_prose(None, alphabets));
        let width = likely_rows.take(2).last().map(Line::width);
        let is_prose = |line: &Line<'_>| line.is_prose(width, alphabets);
        lines.retain(|line| !(line.text.trim_start().starts_with('#') && is_prose(line)));

        let is_row = |line: &Line<'_>| !line.symbols.is_empty() && !is_prose(line);
        let mut start = lines.iter().position(is_row).unwrap_or(0);
        let mut end = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
        let is_blanks = |line: &Line<'_>| line.symbols.is_empty() && !line.text.is_empty();
        while start > 0 && is_blanks(&lines[start - 1]) {
            start -= 1;
        }
        while lines.get(end).is_some_and(is_blanks) {
            end += 1;
        }
        lines.truncate(end);
        lines.drain(..start);
        Ok(Self { lines, alphabets })
    }

    /// The lines that are not blank.
    pub(super) fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| !line.symbols.is_empty())
    }

    /// Drops the lines up to this one, which has turned out to be a size line.
    pub(super) fn start_after(&mut self, number: usize) {
        self.lines.retain(|line| line.number > number);
    }

    /// The alphabets that have all of the grid's symbols, and at least the one that comes nearest.
    /// The likeliest is first.
    pub(super) fn fitting_alphabets(&self) -> Vec<&'static Alphabet> {
        let mut counts = FxHashMap::<char, usize>::default();
        for symbol in self.lines.iter().flat_map(|line| line.symbols.chars()) {
            *counts.entry(symbol).or_default() += 1;
        }
        let unknown = |alphabet: &Alphabet| -> usize {
            let strangers = counts.iter().filter(|(symbol, _)| alphabet.cell(**symbol).is_none());
            strangers.map(|(_, count)| count).sum()
        };
        // Between numbers, a space is more often spacing than a cell.
        let has_numbers = counts.keys().any(char::is_ascii_digit);
        let mut alphabets: Vec<_> = self.alphabets.iter().collect();
        // Where zeros are written out, it is never a cell.
        alphabets.retain(|alphabet| !(alphabet.has_blanks() && counts.contains_key(&'0')));
        alphabets.sort_by_key(|alphabet| (unknown(alphabet), alphabet.has_blanks() && has_numbers));
        let fitting = alphabets.iter().filter(|alphabet| unknown(alphabet) == 0).count();
        alphabets.truncate(fitting.max(1));
        alphabets
    }

    /// The rows in `alphabet`. `not_a_cell` words the fault for a symbol that it lacks.
    pub(super) fn rows(
        &self,
        alphabet: &Alphabet,
        not_a_cell: fn(String) -> Message,
    ) -> Result<Vec<Row>, Fault> {
        let mut rows = Vec::new();
        for line in &self.lines {
            let symbols = match alphabet.has_blanks() {
                true => symbols::with_blanks(line.text),
                false if line.symbols.is_empty() => continue,
                false => line.symbols.clone(),
            };
            if rows.len() == usize::from(Size::MAX_SIDE) {
                return Err(too_tall(line.number));
            }
            let mut cells = Vec::new();
            for symbol in symbols.chars() {
                let Some(cell) = alphabet.cell(symbol) else {
                    let as_typed = line.text.chars().find(|c| c.eq_ignore_ascii_case(&symbol));
                    return Err(not_a_cell(as_typed.unwrap_or(symbol).into()).on_line(line.number));
                };
                cells.push(cell);
            }
            rows.push(Row { line: line.number, cells });
        }
        Ok(rows)
    }
}

fn too_tall(line: usize) -> Fault {
    msg!("grid.too_tall", most = Size::MAX_SIDE).on_line(line)
}
