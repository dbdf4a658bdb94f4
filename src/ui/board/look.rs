//! How a tile looks in a theme. Text tiles and picture tiles are both drawn from this.

use super::tile::{Face, Tile};
use crate::app::Emphasis;
use crate::config::{Colour, Theme};
use crate::core::Mark;

/// Tiles with the same look are drawn alike, so a picture of one is made only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TileLook {
    pub(crate) surface: Surface,
    pub(crate) fill: Colour,
    pub(crate) symbol: Symbol,
    /// The symbol's colour. For a flag, that of its cloth.
    pub(crate) ink: Colour,
    /// The colour of a flag's pole.
    pub(crate) second_ink: Colour,
    /// The cursor's colour, if the cursor is here.
    pub(crate) cursor: Option<Colour>,
    /// What lies between tiles.
    pub(crate) page: Colour,
    pub(crate) stress: Stress,
}

/// How a text tile is written, so that its meaning needs no colour. Pictures have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stress {
    None,
    Bold,
    Dim,
    /// Bold and underlined.
    Underline,
    /// Bold, underlined and reversed, so that it differs from a cursor, which is only reversed.
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Surface {
    /// A covered cell.
    Raised,
    /// An open number, or a covered cell that a button holds down.
    Flat,
    /// An open blank, which shows no tile at all.
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    None,
    Digit(u8),
    Flag,
    WrongFlag,
    Question,
    Mine,
    FatalMine,
    /// A cell that is proved safe.
    Check,
    /// The chance of a mine, from 1 to 99.
    Percent(u8),
}

impl TileLook {
    /// The look of `tile` as a picture, which needs no chequer to part it from its neighbours.
    pub(super) fn of_picture(tile: Tile, theme: &Theme) -> Self {
        Self { stress: Stress::None, ..Self::of(Tile { chequer: 0, ..tile }, theme) }
    }

    /// The look of `tile` as text. Tiles that do not touch should all have `chequer` 0.
    pub(super) fn of(tile: Tile, theme: &Theme) -> Self {
        let colours = &theme.colours;
        let covered = |symbol: Symbol, ink: Colour| {
            (Surface::Raised, colours.covered[tile.chequer], symbol, ink)
        };
        let alarm = |symbol: Symbol| (Surface::Flat, colours.danger, symbol, colours.on_highlight);
        let (surface, mut fill, symbol, mut ink) = match tile.face {
            Face::Covered(Mark::None) => covered(Symbol::None, colours.on_covered),
            Face::Covered(Mark::Flag) => covered(Symbol::Flag, colours.flag),
            Face::Covered(Mark::Question) => covered(Symbol::Question, colours.on_covered),
            Face::Open(0) => (Surface::Hole, colours.page, Symbol::None, colours.dim),
            Face::Open(number) => (
                Surface::Flat,
                colours.open[1 - tile.chequer],
                Symbol::Digit(number),
                colours.digits[usize::from(number - 1) % 8],
            ),
            Face::FatalMine => alarm(Symbol::FatalMine),
            Face::WrongFlag => alarm(Symbol::WrongFlag),
            Face::ShownMine { .. } | Face::ProvedMine => covered(Symbol::Mine, colours.on_covered),
            Face::ShownNumber(number) => covered(Symbol::Digit(number), colours.dim),
            Face::ProvedSafe => {
                (Surface::Raised, colours.safe, Symbol::Check, colours.on_highlight)
            }
            Face::Odds { shade, percent } => (
                Surface::Raised,
                colours.heat[shade],
                percent.map_or(Symbol::None, Symbol::Percent),
                colours.on_heat,
            ),
        };
        if let Some(emphasis) = tile.emphasis {
            ink = colours.on_highlight;
            fill = match emphasis {
                Emphasis::Focus => colours.focus,
                Emphasis::Safe => colours.safe,
                Emphasis::Mine => colours.danger,
            };
        }
        let is_alarm = matches!(symbol, Symbol::FatalMine | Symbol::WrongFlag);
        let stress = match (tile.face, fill) {
            (_, Colour::Default) if is_alarm => Stress::Reverse,
            (_, Colour::Default) if tile.emphasis.is_some() => Stress::Underline,
            (Face::ShownNumber(_), Colour::Default) => Stress::Dim,
            (Face::ShownNumber(_) | Face::Odds { .. }, _) => Stress::None,
            _ if symbol == Symbol::None => Stress::None,
            _ => Stress::Bold,
        };
        let cursor = tile.has_cursor.then_some(colours.cursor);
        Self {
            surface,
            fill,
            symbol,
            ink,
            second_ink: colours.on_covered,
            cursor,
            page: colours.page,
            stress,
        }
    }
}
