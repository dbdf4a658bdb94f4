//! What one cell of a board looks like.

use ratatui::style::{Modifier, Style};

use super::board::Scene;
use super::canvas::{colour, highlight, ink};
use crate::config::{Colour, Theme};
use crate::core::{Cell, Mark, Pos, Status};

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) glyph: char,
    pub(super) style: Style,
}

pub(super) fn look(scene: &Scene<'_>, theme: &Theme, pos: Pos) -> Look {
    let Theme { colours, glyphs, .. } = theme;
    let shade = usize::from((pos.row + pos.col) % 2);
    let on = |tile: [Colour; 2], glyph: char, role: Colour| Look {
        glyph,
        style: ink(role).bg(colour(tile[shade])),
    };
    let bold = |look: Look| Look { style: look.style.bold(), ..look };
    let alarm = |glyph: char| Look {
        glyph,
        style: highlight(colours, colours.danger, Modifier::REVERSED | Modifier::UNDERLINED),
    };
    let digit = |number: u8| glyphs.of(Cell::Open(number));
    // Once the game is over, what was under a covered cell: its number, or `None` for a mine.
    let hidden = scene.ended.map(|field| field.layout().number(pos));
    let won = scene.ended.is_some_and(|field| field.status() == Status::Won);

    let look = match (scene.view.cell(pos), hidden) {
        (Cell::Open(0), _) => on(colours.open, glyphs.empty, colours.dim),
        (Cell::Open(number), _) => {
            bold(on(colours.open, digit(number), colours.digits[usize::from(number - 1) % 8]))
        }
        (Cell::Mine, _) => alarm(glyphs.fatal),
        (Cell::FLAG, Some(Some(_))) => alarm(glyphs.wrong_flag),
        (Cell::FLAG, _) => bold(on(colours.covered, glyphs.flag, colours.flag)),
        (_, Some(None)) => bold(on(
            colours.covered,
            glyphs.mine,
            if won { colours.on_covered } else { colours.flag },
        )),
        (_, Some(Some(number))) => on(colours.covered, digit(number), colours.on_covered),
        (Cell::Covered(Mark::Question), _) => {
            bold(on(colours.covered, glyphs.question, colours.on_covered))
        }
        _ if scene.start == Some(pos) => {
            Look { glyph: glyphs.safe, style: highlight(colours, colours.safe, Modifier::empty()) }
        }
        _ => on(colours.covered, glyphs.covered, colours.on_covered),
    };
    // The fatal mine stands out more than the cursor that is on it.
    let is_fatal = scene.view.cell(pos) == Cell::Mine;
    match pos == scene.viewport.cursor && !is_fatal {
        true => Look { style: highlight(colours, colours.cursor, Modifier::REVERSED), ..look },
        false => look,
    }
}
