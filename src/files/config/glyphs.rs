//! The characters that a theme puts in cells.

use unicode_width::UnicodeWidthChar;

use super::document::TomlEntry;
use crate::core::{Cell, Mark};
use crate::message::{Fault, Message, msg, quote};

/// What stands in a cell, each one column wide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Glyphs {
    pub(crate) covered: char,
    pub(crate) empty: char,
    pub(crate) flag: char,
    pub(crate) question: char,
    pub(crate) mine: char,
    pub(crate) fatal: char,
    pub(crate) wrong_flag: char,
    pub(crate) safe: char,
    pub(crate) shaded: char,
    /// Between cells; a space for none.
    pub(crate) separator: char,
    /// Whether the rest of the interface keeps to ASCII symbols too.
    pub(crate) ascii: bool,
}

impl Glyphs {
    /// The glyph of a cell as the player sees it.
    pub(crate) fn of(&self, cell: Cell) -> char {
        match cell {
            Cell::Covered(Mark::None) => self.covered,
            Cell::Covered(Mark::Flag) => self.flag,
            Cell::Covered(Mark::Question) => self.question,
            Cell::Open(0) => self.empty,
            Cell::Open(number) => char::from(b'0' + number),
            Cell::Mine => self.mine,
        }
    }

    pub(super) fn set(&mut self, entry: &TomlEntry) -> Result<(), Fault> {
        if entry.key == "ascii" {
            self.ascii = entry.choice()?;
            return Ok(());
        }
        let roles = [
            ("covered", &mut self.covered),
            ("empty", &mut self.empty),
            ("flag", &mut self.flag),
            ("question", &mut self.question),
            ("mine", &mut self.mine),
            ("fatal", &mut self.fatal),
            ("wrong_flag", &mut self.wrong_flag),
            ("safe", &mut self.safe),
            ("shaded", &mut self.shaded),
            ("separator", &mut self.separator),
        ];
        *entry.look_up(roles)? = entry.read(narrow_glyph)?;
        Ok(())
    }
}

fn narrow_glyph(text: &str) -> Result<char, Message> {
    let mut characters = text.trim().chars();
    match (characters.next(), characters.next()) {
        (None, _) => Ok(' '),
        (Some(glyph), None) if glyph.width() == Some(1) && !glyph.is_control() => Ok(glyph),
        _ => Err(msg!("theme.glyph", value = quote(text))),
    }
}
