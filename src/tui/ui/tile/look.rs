//! How a tile looks in a theme. Text tiles and picture tiles are both drawn from this.

use super::{Condition, Face, Tile};
use crate::core::Mark;
use crate::files::config::{Colour, Colours, Direction, Theme};
use crate::tui::app::Emphasis;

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
    /// Whether the fill says something, so that the cursor must not take all of it.
    pub(crate) is_marked: bool,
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
    /// An open cell, one that a loss shows, or a covered cell that a button holds down.
    Flat,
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
    /// Stands in for the colour of a shaded cell.
    Hatching,
    /// The chance of a mine, from 1 to 99.
    Percent(u8),
    /// In a picture only: the number of a row or column, on an area so many characters wide.
    Label {
        number: u16,
        columns: u16,
    },
    /// In a picture only: part of a tile past a side of a drill, which fades that way.
    Beyond(Direction),
}

impl TileLook {
    /// The look of `tile` as a picture, which needs no chequer to part it from its neighbours.
    pub(in crate::tui::ui) fn of_picture(tile: Tile, Theme { colours, .. }: &Theme) -> Self {
        Self { stress: Stress::None, ..Self::new(Tile { chequer: 0, ..tile }, colours) }
    }

    /// A picture of `symbol` alone, in `ink`.
    pub(in crate::tui::ui) fn of_symbol(symbol: Symbol, ink: Colour, page: Colour) -> Self {
        Self {
            surface: Surface::Flat,
            fill: page,
            symbol,
            ink,
            second_ink: ink,
            cursor: None,
            is_marked: false,
            page,
            stress: Stress::None,
        }
    }

    /// The look of `tile` as text. Tiles that do not touch should all have `chequer` 0.
    pub(in crate::tui::ui) fn new(tile: Tile, colours: &Colours) -> Self {
        let mut look = Self::of_face(tile, colours);
        if let Some(condition) = tile.condition {
            look = look.in_condition(condition, colours, tile.chequer);
        }
        if let Some(emphasis) = tile.emphasis {
            look = look.emphasised(emphasis, colours, tile.face);
        }
        // Many terminals show bold black as grey.
        if look.ink == Colour::Indexed(0) && look.stress == Stress::Bold {
            look.stress = Stress::None;
        }
        look
    }

    fn of_face(tile: Tile, colours: &Colours) -> Self {
        let raised = |fill: Colour, symbol: Symbol, ink: Colour| Self {
            surface: Surface::Raised,
            fill,
            symbol,
            ink,
            second_ink: colours.on_covered,
            cursor: tile.has_cursor.then_some(colours.cursor),
            is_marked: false,
            page: colours.page,
            stress: if symbol == Symbol::None { Stress::None } else { Stress::Bold },
        };
        let covered =
            |symbol: Symbol| raised(colours.covered[tile.chequer], symbol, colours.on_covered);
        let alarm =
            |symbol: Symbol| covered(symbol).highlighted(colours, colours.danger, Stress::Reverse);
        match tile.face {
            Face::Covered(Mark::None) => covered(Symbol::None),
            Face::Covered(Mark::Flag) => {
                raised(colours.flagged[tile.chequer], Symbol::Flag, colours.flag)
            }
            Face::Covered(Mark::Question) => covered(Symbol::Question),
            Face::Open(0) => Self {
                surface: Surface::Flat,
                ..raised(colours.open[1 - tile.chequer], Symbol::None, colours.dim)
            },
            Face::Open(number) => {
                let ink = colours.digits[usize::from(number - 1) % 8];
                let fill = colours.open[1 - tile.chequer];
                Self { surface: Surface::Flat, ..raised(fill, Symbol::Digit(number), ink) }
            }
            Face::FatalMine => Self { surface: Surface::Flat, ..alarm(Symbol::FatalMine) },
            Face::WrongFlag if colours.danger == Colour::Default => alarm(Symbol::WrongFlag),
            Face::WrongFlag => {
                let fill = colours.unopened[tile.chequer];
                Self { surface: Surface::Flat, ..raised(fill, Symbol::WrongFlag, colours.bad) }
            }
            Face::ShownMine { .. } => covered(Symbol::Mine),
            Face::ShownNumber(number) => {
                let symbol = if number == 0 { Symbol::None } else { Symbol::Digit(number) };
                let look = raised(colours.unopened[tile.chequer], symbol, colours.text);
                Self { surface: Surface::Flat, ..look.dimmed(colours.on_unopened) }
            }
            Face::ProvedSafe => {
                covered(Symbol::Check).highlighted(colours, colours.safe, Stress::Bold)
            }
            Face::ProvedMine => {
                Self { is_marked: true, ..raised(colours.heat[4], Symbol::Mine, colours.on_heat) }
            }
            Face::Odds { shade, percent } => {
                let look = raised(colours.heat[shade], Symbol::Percent(percent), colours.on_heat);
                let stress = match (look.fill, tile.chequer) {
                    // With no colour under it, a figure could be taken for an open number.
                    (Colour::Default, _) => Stress::Underline,
                    // On the smallest tiles figures touch, so every other one is bold.
                    (_, 1) => Stress::Bold,
                    _ => Stress::None,
                };
                Self { stress, ..look }
            }
        }
    }

    fn in_condition(self, condition: Condition, colours: &Colours, chequer: usize) -> Self {
        match (condition, self.surface) {
            (Condition::Pressed, _) => {
                Self { surface: Surface::Flat, fill: colours.open[1 - chequer], ..self }
            }
            (Condition::Overflagged, _) => {
                self.highlighted(colours, colours.danger, Stress::Reverse)
            }
            (Condition::Finished | Condition::Lost, _) => self.dimmed(colours.dim),
            (Condition::Won, Surface::Raised) => {
                self.highlighted(colours, colours.won, Stress::Reverse)
            }
            (Condition::WonWithRecord, Surface::Raised) => {
                self.highlighted(colours, colours.record, Stress::Reverse)
            }
            (Condition::Won | Condition::WonWithRecord, Surface::Flat) => {
                Self { fill: colours.cleared[1 - chequer], ..self }
            }
        }
    }

    fn emphasised(self, emphasis: Emphasis, colours: &Colours, face: Face) -> Self {
        let (fill, symbol) = match emphasis {
            Emphasis::Focus => (colours.focus, self.symbol),
            Emphasis::Safe => (colours.safe, Symbol::Check),
            Emphasis::Mine => (colours.danger, Symbol::Mine),
            Emphasis::Shaded if colours.shaded == Colour::Default => {
                (colours.shaded, Symbol::Hatching)
            }
            Emphasis::Shaded => (colours.shaded, Symbol::None),
            Emphasis::SupposedSafe => return self.supposing(Symbol::Check, colours),
            Emphasis::SupposedMine => return self.supposing(Symbol::Mine, colours),
        };
        let symbol = if face.is_unflagged() { symbol } else { self.symbol };
        Self { symbol, ..self.highlighted(colours, fill, Stress::Underline) }
    }

    /// A symbol on a plain covered tile, so that it is taken for neither a proved nor a shaded cell.
    fn supposing(self, symbol: Symbol, colours: &Colours) -> Self {
        let ink = colours.on_covered;
        Self { symbol, fill: colours.covered[0], ink, second_ink: ink, ..self.dimmed(ink) }
    }

    /// On a bright `fill`. A theme with no such colour gets the stress `instead`.
    fn highlighted(self, colours: &Colours, fill: Colour, instead: Stress) -> Self {
        let (ink, stress) = match fill {
            Colour::Default => (colours.text, instead),
            _ => (colours.on_highlight, Stress::Bold),
        };
        Self { fill, ink, second_ink: ink, stress, is_marked: true, ..self }
    }

    /// In the quiet `ink`, or with no such colour, as the terminal dims text.
    fn dimmed(self, ink: Colour) -> Self {
        let stress = if ink == Colour::Default { Stress::Dim } else { Stress::None };
        Self { ink, stress, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::config::{Depth, Display, Symbols};

    #[test]
    fn shaded_supposed_and_proved_cells_differ_in_every_theme_at_every_depth() {
        use Emphasis::*;
        for name in Theme::NAMES {
            for depth in [Depth::None, Depth::Basic, Depth::Palette, Depth::True] {
                let display = Display { depth, symbols: Symbols::Unicode };
                let theme = Theme::built_in(name).unwrap().for_display(display);
                let mut seen = Vec::new();
                let all = [Focus, Shaded, Safe, SupposedSafe, Mine, SupposedMine].map(Some);
                for emphasis in all.into_iter().chain([None]) {
                    let face = Face::Covered(Mark::None);
                    let tile =
                        Tile { face, condition: None, emphasis, has_cursor: false, chequer: 0 };
                    let look = TileLook::new(tile, &theme.colours);
                    let shown = (look.fill, look.symbol, look.stress);
                    assert!(!seen.contains(&shown), "{emphasis:?} in {name} at {depth:?}");
                    seen.push(shown);
                }
            }
        }
    }
}
