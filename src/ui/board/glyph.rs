//! The glyph and the colours of a tile.

use ratatui::style::{Modifier, Style};

use super::tile::{Face, Tile};
use crate::app::Emphasis;
use crate::config::{Colour, Theme};
use crate::core::{Cell, Mark};
use crate::ui::style::{colour, highlight, ink};

/// Odds from low to high, where there is no colour to show them.
const SHADES: [char; 5] = ['▁', '▂', '▄', '▆', '▇'];
const ASCII_SHADES: [char; 5] = ['.', ':', '+', '%', '#'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) glyph: char,
    pub(super) style: Style,
    /// The odds, for a cell with room to show them in place of the glyph.
    pub(super) percent: Option<u8>,
}

impl Look {
    fn new(glyph: char, style: Style) -> Self {
        Self { glyph, style, percent: None }
    }

    pub(super) fn of(tile: Tile, theme: &Theme) -> Self {
        let (colours, glyphs) = (&theme.colours, &theme.glyphs);
        let mut look = Self::of_face(tile, theme);
        if let Some(emphasis) = tile.emphasis {
            let (background, glyph) = match emphasis {
                Emphasis::Focus => (colours.focus, None),
                Emphasis::Safe => (colours.safe, Some(glyphs.safe)),
                Emphasis::Mine => (colours.danger, Some(glyphs.mine)),
            };
            look.style = highlight(colours, background, Modifier::UNDERLINED);
            if let Some(glyph) = glyph
                && tile.face.is_unflagged()
            {
                look = Self::new(glyph, look.style);
            }
        }
        // The fatal mine stands out more than the cursor that is on it.
        if tile.has_cursor && tile.face != Face::FatalMine {
            look.style = highlight(colours, colours.cursor, Modifier::REVERSED);
        }
        look
    }

    fn of_face(tile: Tile, Theme { colours, glyphs, .. }: &Theme) -> Self {
        let on = |shades: [Colour; 2], role: Colour| ink(role).bg(colour(shades[tile.chequer]));
        let covered = on(colours.covered, colours.on_covered);
        let flagged = on(colours.covered, colours.flag).bold();
        let alarm = highlight(colours, colours.danger, Modifier::REVERSED | Modifier::UNDERLINED);
        let heat = |shade: usize| ink(colours.on_heat).bg(colour(colours.heat[shade]));
        match tile.face {
            Face::Covered(Mark::Flag) => Self::new(glyphs.flag, flagged),
            Face::Covered(mark) => Self::new(glyphs.of(Cell::Covered(mark)), covered),
            Face::Open(0) => Self::new(glyphs.empty, on(colours.open, colours.dim)),
            Face::Open(number) => {
                let style = on(colours.open, colours.digits[usize::from(number - 1) % 8]).bold();
                Self::new(glyphs.of(Cell::Open(number)), style)
            }
            Face::FatalMine => Self::new(glyphs.fatal, alarm),
            Face::WrongFlag => Self::new(glyphs.wrong_flag, alarm),
            Face::ShownMine { won: true } => Self::new(glyphs.mine, covered.bold()),
            Face::ShownMine { won: false } => Self::new(glyphs.mine, flagged),
            Face::ShownNumber(number) => Self::new(glyphs.of(Cell::Open(number)), covered),
            Face::ProvedSafe => {
                Self::new(glyphs.safe, highlight(colours, colours.safe, Modifier::empty()))
            }
            Face::ProvedMine => Self::new(glyphs.mine, heat(4).bold()),
            Face::Odds { shade, percent } => {
                let glyph = match (colours.heat[0] == colours.heat[4], glyphs.ascii) {
                    (false, _) => '·',
                    (true, false) => SHADES[shade],
                    (true, true) => ASCII_SHADES[shade],
                };
                Self { glyph, style: heat(shade), percent }
            }
        }
    }
}
