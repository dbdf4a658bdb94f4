//! What one cell of a board looks like.

use ratatui::style::{Modifier, Style};

use super::board::Scene;
use super::canvas::{colour, highlight, ink};
use crate::app::Emphasis;
use crate::config::{Colour, Theme};
use crate::core::{Cell, Pos, Status};
use crate::text::advice;

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) glyph: char,
    pub(super) style: Style,
    /// The odds, for a cell with room to show them in place of the glyph.
    pub(super) percent: Option<u8>,
}

/// Odds from low to high, where there is no colour to show them: in symbols, and in ASCII.
const SHADES: [[char; 5]; 2] = [['▁', '▂', '▄', '▆', '▇'], ['.', ':', '+', '%', '#']];
/// The chances at which the next shade begins.
const SHADE_STEPS: [f64; 4] = [0.1, 0.25, 0.45, 0.7];

impl Look {
    fn new(glyph: char, style: Style) -> Self {
        Self { glyph, style, percent: None }
    }
}

pub(super) fn look(scene: &Scene<'_>, theme: &Theme, pos: Pos) -> Look {
    let (Theme { colours, glyphs, .. }, cell) = (theme, scene.view.cell(pos));
    let mut look = match scene.odds.and_then(|odds| odds.chance(pos)) {
        Some(chance) if cell.is_unflagged() => heat(theme, chance, has_own_figure(scene, pos)),
        _ => plain(scene, theme, pos),
    };
    let bare_or =
        |glyph: char| if cell.is_unflagged() { Look::new(glyph, look.style) } else { look };
    look = match scene.emphasis.get(&pos) {
        Some(Emphasis::Focus) => {
            Look { style: highlight(colours, colours.focus, Modifier::UNDERLINED), ..look }
        }
        Some(Emphasis::Safe) => Look {
            style: highlight(colours, colours.safe, Modifier::UNDERLINED),
            ..bare_or(glyphs.safe)
        },
        Some(Emphasis::Mine) => Look {
            style: highlight(colours, colours.danger, Modifier::UNDERLINED),
            ..bare_or(glyphs.mine)
        },
        None => look,
    };
    // The fatal mine stands out more than the cursor that is on it.
    if pos == scene.viewport.cursor && cell != Cell::Mine {
        look.style = highlight(colours, colours.cursor, Modifier::REVERSED);
    }
    look
}

fn plain(scene: &Scene<'_>, Theme { colours, glyphs, .. }: &Theme, pos: Pos) -> Look {
    let on = |tile: [Colour; 2], role: Colour| {
        ink(role).bg(colour(tile[usize::from((pos.row + pos.col) % 2)]))
    };
    let alarm = highlight(colours, colours.danger, Modifier::REVERSED | Modifier::UNDERLINED);
    let (covered, flagged) =
        (on(colours.covered, colours.on_covered), on(colours.covered, colours.flag).bold());
    // Once the game is over, what was under a covered cell: its number, or `None` for a mine.
    let hidden = scene.ended.map(|field| field.layout().number(pos));
    let won = scene.ended.is_some_and(|field| field.status() == Status::Won);
    let cell = scene.view.cell(pos);
    match (cell, hidden) {
        (Cell::Open(0), _) => Look::new(glyphs.empty, on(colours.open, colours.dim)),
        (Cell::Open(number), _) => Look::new(
            glyphs.of(cell),
            on(colours.open, colours.digits[usize::from(number - 1) % 8]).bold(),
        ),
        (Cell::Mine, _) => Look::new(glyphs.fatal, alarm),
        (Cell::FLAG, Some(Some(_))) => Look::new(glyphs.wrong_flag, alarm),
        (Cell::FLAG, _) => Look::new(glyphs.flag, flagged),
        (_, Some(None)) => Look::new(glyphs.mine, if won { covered.bold() } else { flagged }),
        (_, Some(Some(number))) => Look::new(glyphs.of(Cell::Open(number)), covered),
        _ => Look::new(glyphs.of(cell), covered),
    }
}

/// The cells that no number touches all have one figure, and a wall of it would hide the others.
fn has_own_figure(Scene { view, viewport, .. }: &Scene<'_>, pos: Pos) -> bool {
    pos == viewport.cursor || view.size().neighbours(pos).any(|next| !view.cell(next).is_covered())
}

fn heat(Theme { colours, glyphs, .. }: &Theme, chance: f64, shows_figure: bool) -> Look {
    let shade = SHADE_STEPS.iter().filter(|&&step| chance >= step).count();
    let style = ink(colours.on_heat).bg(colour(colours.heat[shade]));
    match chance {
        0.0 => Look::new(glyphs.safe, highlight(colours, colours.safe, Modifier::empty())),
        1.0 => Look::new(glyphs.mine, style.bold()),
        _ => Look {
            glyph: if colours.heat[0] == colours.heat[4] {
                SHADES[usize::from(glyphs.ascii)][shade]
            } else {
                '·'
            },
            style,
            percent: shows_figure.then(|| advice::whole_percent(chance)),
        },
    }
}
