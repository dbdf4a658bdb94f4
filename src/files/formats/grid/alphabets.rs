//! The characters in which boards and positions are written. Letters count in either case.

use crate::core::Cell;

/// One way to write cells. Unless it lists them, `0` to `8` are numbers.
pub(in crate::files::formats) struct Alphabet(&'static [(&'static str, Cell)]);

/// In a board, a safe cell whose number is not given.
const SAFE: Cell = Cell::BARE;
const MINE: Cell = Cell::Mine;

/// Where two fit a text equally badly, the fault is told in the earlier one.
pub(in crate::files::formats) const BOARDS: &[Alphabet] = &[
    Alphabet(&[("*💣💥", MINE), (" ", SAFE)]),
    Alphabet(&[("*💣💥", MINE), (".⬜⬛🟦", SAFE)]),
    Alphabet(&[("*", MINE), ("-", SAFE)]),
    Alphabet(&[("*", MINE), ("_", SAFE)]),
    Alphabet(&[("*", MINE), ("O", SAFE)]),
    Alphabet(&[("M", MINE), (" ", SAFE)]),
    Alphabet(&[("M", MINE), ("X.", SAFE)]),
    Alphabet(&[("X", MINE), (" ", SAFE)]),
    Alphabet(&[("X", MINE), (".", SAFE)]),
    Alphabet(&[("X", MINE), ("O", SAFE)]),
    Alphabet(&[("O", MINE), ("X", SAFE)]),
    Alphabet(&[("#", MINE), (" ", SAFE)]),
    Alphabet(&[("#", MINE), (".", SAFE)]),
    Alphabet(&[("B", MINE), (".", SAFE)]),
    Alphabet(&[("9", MINE)]),
    Alphabet(&[("1", MINE), ("0", SAFE)]),
];

/// A mine that a loss showed (`?`, `X`, `@`, 💥, 💣) is a covered cell, as the player did not know it.
pub(in crate::files::formats) const POSITIONS: &[Alphabet] = &[
    MINE_FILE,
    // Forums.
    Alphabet(&[("X?#", Cell::BARE), ("!F*", Cell::FLAG), ("._-", Cell::Open(0))]),
    // Metasweeper.
    Alphabet(&[("UX@#⬜💥💣", Cell::BARE), ("F🚩❌", Cell::FLAG)]),
    // The board as plain mode and `solve` print it.
    Alphabet(&[("X?O¤!", Cell::BARE), ("P/", Cell::FLAG), ("_", Cell::Open(0))]),
    // Programs that print a small mark for a covered cell.
    Alphabet(&[(".·", Cell::BARE), ("!F*", Cell::FLAG)]),
    Alphabet(&[("-", Cell::BARE), ("!F*", Cell::FLAG)]),
    Alphabet(&[("_", Cell::BARE), ("!F*", Cell::FLAG)]),
];

/// That of JSMinesweeper's `.mine` files.
pub(in crate::files::formats) const MINE_FILE: Alphabet =
    Alphabet(&[("HM?", Cell::BARE), ("FO", Cell::FLAG), ("I", MINE)]);

impl Alphabet {
    pub(in crate::files::formats) fn cell(&self, symbol: char) -> Option<Cell> {
        let listed = self.0.iter().find(|(symbols, _)| symbols.contains(symbol));
        let number = || Some(Cell::Open(symbol.to_digit(9)? as u8));
        listed.map(|entry| entry.1).or_else(number)
    }

    pub(super) fn has_blanks(&self) -> bool {
        self.cell(' ').is_some()
    }

    /// The first of its symbols for a mine, to name it by.
    pub(in crate::files::formats) fn mine_symbol(&self) -> String {
        let mines = self.0.iter().find(|entry| entry.1 == MINE);
        mines.map_or("", |entry| entry.0).chars().take(1).collect()
    }
}

/// The symbol of [`MINE_FILE`] that a number stands for in a program's array, if it is no cell's own number.
pub(super) fn of_code(field: &str) -> Option<char> {
    match field {
        "-1" | "9" | "10" => Some('H'),
        "-2" | "11" => Some('F'),
        _ => None,
    }
}

/// How [`MINE_FILE`] writes `cell`.
pub(in crate::files::formats) fn mine_file_symbol(cell: Cell) -> char {
    match cell {
        Cell::Open(number) => char::from(b'0' + number),
        Cell::Mine => 'I',
        Cell::FLAG => 'F',
        Cell::Covered(_) => 'H',
    }
}
