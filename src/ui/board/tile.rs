//! What stands on one cell of a board, before a glyph or a picture is chosen for it.

use crate::app::{Emphasis, Scene};
use crate::core::{Cell, Mark, Pos, Status};
use crate::text::advice;

/// The chances at which the next shade of the odds begins.
const SHADE_STEPS: [f64; 4] = [0.1, 0.25, 0.45, 0.7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) face: Face,
    pub(super) emphasis: Option<Emphasis>,
    pub(super) has_cursor: bool,
    /// Which of the chequer's two shades it has.
    pub(super) chequer: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Covered(Mark),
    Open(u8),
    FatalMine,
    WrongFlag,
    /// A mine that the end of the game shows.
    ShownMine {
        won: bool,
    },
    /// A number that was never opened, and that a loss shows.
    ShownNumber(u8),
    ProvedSafe,
    ProvedMine,
    /// The chance of a mine, as a shade from 0 to 4 and perhaps as a figure too.
    Odds {
        shade: usize,
        percent: Option<u8>,
    },
}

impl Tile {
    pub(super) fn at(scene: &Scene<'_>, pos: Pos) -> Self {
        Self {
            face: Face::at(scene, pos),
            emphasis: scene.emphasis.get(&pos).copied(),
            has_cursor: pos == scene.viewport.cursor,
            chequer: usize::from((pos.row + pos.col) % 2),
        }
    }
}

impl Face {
    fn at(scene: &Scene<'_>, pos: Pos) -> Self {
        let mark = match scene.view.cell(pos) {
            Cell::Open(number) => return Self::Open(number),
            Cell::Mine => return Self::FatalMine,
            Cell::Covered(mark) => mark,
        };
        if let Some(field) = scene.ended {
            return match (mark, field.layout().number(pos)) {
                (Mark::Flag, Some(_)) => Self::WrongFlag,
                (Mark::Flag, None) => Self::Covered(mark),
                (_, Some(number)) => Self::ShownNumber(number),
                (_, None) => Self::ShownMine { won: field.status() == Status::Won },
            };
        }
        match scene.odds.and_then(|odds| odds.chance(pos)) {
            Some(chance) if mark != Mark::Flag => {
                Self::of_chance(chance, has_own_figure(scene, pos))
            }
            _ => Self::Covered(mark),
        }
    }

    fn of_chance(chance: f64, shows_figure: bool) -> Self {
        match chance {
            0.0 => Self::ProvedSafe,
            1.0 => Self::ProvedMine,
            _ => Self::Odds {
                shade: SHADE_STEPS.iter().filter(|&&step| chance >= step).count(),
                percent: shows_figure.then(|| advice::whole_percent(chance)),
            },
        }
    }

    /// Whether the cell is neither open nor flagged.
    pub(super) fn is_unflagged(self) -> bool {
        !matches!(
            self,
            Self::Covered(Mark::Flag) | Self::WrongFlag | Self::Open(_) | Self::FatalMine
        )
    }
}

/// The cells that no number touches all have the same figure, which would crowd out the others.
fn has_own_figure(Scene { view, viewport, .. }: &Scene<'_>, pos: Pos) -> bool {
    pos == viewport.cursor || view.size().neighbours(pos).any(|next| !view.cell(next).is_covered())
}
