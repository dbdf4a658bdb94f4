//! The one reader of grids: it finds the rows in a text, and reads them in a table of alphabets.

pub(super) mod alphabets;
pub(super) mod framing;
mod symbols;

use rustc_hash::FxHashMap;

use crate::core::{Cell, Pos, Size};
use crate::message::{Fault, Message, msg};
use alphabets::Alphabet;

/// The rows of the tallest board, and room for titles and blank lines between them.
const MOST_LINES: usize = 4 * Size::MAX_SIDE as usize;

/// A line of the text.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    text: &'a str,
    symbols: String,
}

/// The part of a text that holds a grid, with its size line if it has one.
#[derive(Clone)]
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

    /// Whether it is written like `other`: as wide, and with spacing between its cells only if that has.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_spaced = |line: &Self| symbols::fields(line.text).nth(1).is_some();
        self.width() == other.width() && (is_spaced(self) || !is_spaced(other))
    }

    pub(super) fn starts_with_zero(&self) -> bool {
        self.symbols.starts_with('0')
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
        let mut texts = Vec::new();
        let unquoted = numbered_lines.map(|(number, text)| (number, framing::unquoted(text)));
        // Three backticks fence a grid in a chat.
        for (number, text) in unquoted.filter(|line| !line.1.starts_with("```")) {
            texts.extend(framing::listed_rows(text).into_iter().map(|row| (number, row)));
            if texts.len() > MOST_LINES {
                return Err(too_tall(number));
            }
        }
        let line = |(number, text)| Line { number, text, symbols: symbols::of(text) };
        let mut lines: Vec<Line<'_>> = framing::unlabelled(texts).into_iter().map(line).collect();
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

    /// If it is a program's array, where a number such as -1 stands for a covered cell, puts a
    /// symbol in place of each such number. The first line need not be a row.
    pub(super) fn read_codes(&mut self) {
        let fields = |line: &Line<'_>| symbols::fields(line.text).count();
        let Some(width) = self.lines().last().map(fields).filter(|&width| width > 1) else {
            return;
        };
        let is_row = |line: &Line<'_>| {
            fields(line) == width && symbols::fields(line.text).all(framing::is_one_cell)
        };
        let is_number = |field: &str| field.parse::<i8>().is_ok();
        let is_of_numbers = |line: &Line<'_>| symbols::fields(line.text).all(is_number);
        // A line among them that is ragged is reported later, by its number of cells.
        if self.lines().skip(1).all(is_of_numbers) && self.lines().any(is_row) {
            let symbol =
                |field: &str| alphabets::of_code(field).map_or(field.to_owned(), String::from);
            let first = self
                .lines()
                .next()
                .map(|line| line.number)
                .filter(|_| !self.lines().next().is_some_and(is_row));
            for line in self.lines.iter_mut().filter(|line| Some(line.number) != first) {
                line.symbols = symbols::fields(line.text).map(symbol).collect();
            }
        }
    }

    pub(super) fn has_symbol(&self, symbol: char) -> bool {
        self.lines.iter().any(|line| line.symbols.contains(symbol))
    }

    /// The cells that a chat shows, if it hides others between `||`.
    pub(super) fn shown_cells(&self) -> Option<Vec<Pos>> {
        let has_bars = |line: &Line<'_>| line.text.matches("||").nth(1).is_some();
        self.lines().any(has_bars).then(|| {
            let shown = |(row, line): (u16, &Line<'_>)| {
                let cells = (0..Size::MAX_SIDE).zip(symbols::hidden(line.text));
                cells.filter(|cell| !cell.1).map(move |(col, _)| Pos::new(row, col))
            };
            (0..Size::MAX_SIDE).zip(self.lines()).flat_map(shown).collect()
        })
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
