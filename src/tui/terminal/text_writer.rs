//! Changed cells as escape sequences, in few bytes: over a slow link, bytes are what a key costs.
//!
//! Ratatui's backend sets both colours and resets them for every frame. Here the terminal's pen is
//! remembered between frames, and only what a cell needs of it is changed.

use std::io::Write;

use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::{Color, Modifier};

/// Each attribute, and the codes that turn it on and off. One code turns off both bold and dim.
const ATTRIBUTES: [(Modifier, u8, u8); 6] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
    (Modifier::CROSSED_OUT, 9, 29),
];
/// The code of the first colour for text. Those for the background are 10 higher.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// A cell to send, after its column and row.
pub(super) type ChangedCell<'a> = (u16, u16, &'a Cell);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct WritingStyle {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl WritingStyle {
    /// This pen, changed as little as will draw `cell`. A plain space shows only its background.
    fn for_cell(self, cell: &Cell) -> Self {
        let shows_on_space = Modifier::UNDERLINED | Modifier::REVERSED | Modifier::CROSSED_OUT;
        if cell.symbol() == " " && !cell.modifier.intersects(shows_on_space) {
            return Self { bg: cell.bg, modifier: self.modifier - shows_on_space, ..self };
        }
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }
}

#[derive(Debug, Default)]
pub(super) struct TextWriter {
    pen: WritingStyle,
}

impl TextWriter {
    /// Gives the terminal its own colours back, as it must have them to clear the screen.
    pub(super) fn reset(&mut self, out: &mut Vec<u8>) {
        out.extend(b"\x1b[m");
        self.pen = WritingStyle::default();
    }

    /// Writes `changes`, which go from left to right on each line.
    pub(super) fn write(&mut self, mut changes: Vec<ChangedCell<'_>>, out: &mut Vec<u8>) {
        // Moving the cursor takes fewer bytes than changing a colour, so like cells go together,
        // beginning with those that the pen already suits.
        let order =
            |colour: Color, of_pen: Color| if colour == of_pen { 0 } else { colour_key(colour) };
        let pen = self.pen;
        changes.sort_by_cached_key(|(.., cell)| {
            let wanted = pen.for_cell(cell);
            (order(wanted.bg, pen.bg), order(wanted.fg, pen.fg), wanted.modifier.bits())
        });
        // Pictures move the cursor too, so a frame never relies on where the last one left it.
        let mut cursor = None;
        for (x, y, cell) in changes {
            move_cursor(cursor, (x, y), out);
            self.change_pen(self.pen.for_cell(cell), out);
            out.extend(cell.symbol().as_bytes());
            // Terminals differ on the width of a letter with marks.
            let is_one_character = cell.symbol().chars().nth(1).is_none();
            cursor = is_one_character.then(|| (x + cell.cell_width(), y));
        }
    }

    fn change_pen(&mut self, wanted: WritingStyle, out: &mut Vec<u8>) {
        let before = std::mem::replace(&mut self.pen, wanted);
        if before == wanted {
            return;
        }
        out.extend(b"\x1b[");
        let mut attributes = before.modifier;
        for (attribute, _, off) in ATTRIBUTES {
            if attributes.contains(attribute) && !wanted.modifier.contains(attribute) {
                write!(out, "{off};").ok();
                for (turned_off, ..) in ATTRIBUTES.into_iter().filter(|other| other.2 == off) {
                    attributes.remove(turned_off);
                }
            }
        }
        for (attribute, on, _) in ATTRIBUTES {
            if wanted.modifier.contains(attribute) && !attributes.contains(attribute) {
                write!(out, "{on};").ok();
            }
        }
        if wanted.fg != before.fg {
            write_colour(FOREGROUND, wanted.fg, out);
        }
        if wanted.bg != before.bg {
            write_colour(BACKGROUND, wanted.bg, out);
        }
        // The last code's semicolon gives way to the end of the sequence.
        out.pop_if(|last| *last == b';');
        out.push(b'm');
    }
}

/// A number above 0 for each colour. Numbers sort several times faster than bytes.
fn colour_key(colour: Color) -> u32 {
    u32::from_be_bytes(match colour {
        Color::Rgb(r, g, b) => [2, r, g, b],
        Color::Indexed(index) => [1, index, 0, 0],
        _ => [0, 0, 0, 1],
    })
}

/// Themes have only these kinds of colour. Writing to memory cannot fail.
fn write_colour(first_code: u8, colour: Color, out: &mut Vec<u8>) {
    match colour {
        Color::Indexed(index @ ..8) => write!(out, "{};", first_code + index),
        Color::Indexed(index @ ..16) => write!(out, "{};", first_code + 60 + (index - 8)),
        Color::Indexed(index) => write!(out, "{};5;{index};", first_code + 8),
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", first_code + 8),
        _ => write!(out, "{};", first_code + 9),
    }
    .ok();
}

/// It never steps backwards by a relative amount: after the last column of a row, terminals differ
/// on where the cursor is.
fn move_cursor(from: Option<(u16, u16)>, (x, y): (u16, u16), out: &mut Vec<u8>) {
    match from {
        Some(here) if here == (x, y) => Ok(()),
        Some((column, row)) if row == y && column < x => write!(out, "\x1b[{}C", x - column),
        Some((_, row)) if row == y => write!(out, "\x1b[{}G", x + 1),
        _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
    }
    .ok();
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use super::*;
    use crate::deal::SeededRng;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(3), vt100::Color::Idx(3)),
        (Color::Indexed(12), vt100::Color::Idx(12)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 20, 255), vt100::Color::Rgb(1, 20, 255)),
    ];

    #[test]
    fn a_terminal_shows_every_cell_as_it_was_given_frame_after_frame() {
        let side = NonZeroU16::new(6).unwrap();
        let (mut terminal, mut writer) = (vt100::Parser::new(side, side, 0), TextWriter::default());
        let mut rng = SeededRng::new(1);
        let modifiers = [
            Modifier::empty(),
            Modifier::BOLD,
            Modifier::DIM,
            Modifier::REVERSED,
            Modifier::BOLD | Modifier::UNDERLINED,
        ];
        for _ in 0..300 {
            let mut cells = Vec::new();
            for place in 0..36 {
                let mut cell = Cell::new(["a", " ", "▀"][rng.below(3)]);
                let (fg, bg) = (COLOURS[rng.below(5)], COLOURS[rng.below(5)]);
                (cell.fg, cell.bg, cell.modifier) = (fg.0, bg.0, modifiers[rng.below(5)]);
                if rng.below(2) == 0 {
                    cells.push((place % 6, place / 6, cell, fg.1, bg.1));
                }
            }
            let mut bytes = Vec::new();
            writer.write(cells.iter().map(|cell| (cell.0, cell.1, &cell.2)).collect(), &mut bytes);
            terminal.process(&bytes);
            for (x, y, cell, fg, bg) in cells {
                let shown = terminal.screen().cell(y, x).unwrap();
                let has = |modifier| cell.modifier.contains(modifier);
                assert_eq!(
                    (shown.contents(), shown.bgcolor(), shown.inverse(), shown.underline()),
                    (cell.symbol(), bg, has(Modifier::REVERSED), has(Modifier::UNDERLINED))
                );
                if cell.symbol() != " " || shown.inverse() {
                    assert_eq!(
                        (shown.fgcolor(), shown.bold(), shown.dim()),
                        (fg, has(Modifier::BOLD), has(Modifier::DIM))
                    );
                }
            }
        }
    }

    #[test]
    fn a_colour_that_the_pen_has_is_not_sent_again() {
        let mut cell = Cell::new("1");
        cell.fg = Color::Indexed(200);
        let (mut writer, mut bytes) = (TextWriter::default(), Vec::new());
        writer.write(vec![(0, 0, &cell), (1, 0, &Cell::EMPTY), (5, 0, &cell)], &mut bytes);
        writer.write(vec![(2, 1, &cell)], &mut bytes);
        assert_eq!(
            String::from_utf8(bytes).unwrap(),
            "\x1b[1;2H \x1b[1G\x1b[38;5;200m1\x1b[4C1\x1b[2;3H1"
        );
    }
}
