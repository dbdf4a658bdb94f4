//! What stands on one cell of a board, before a glyph or a picture is chosen for it.

mod look;

pub(crate) use look::{Stress, Surface, Symbol, TileLook};

use std::cmp::Ordering;

use crate::core::{Cell, Mark, Pos, Status, View};
use crate::text::advice;
use crate::tui::app::{Emphasis, Scene, Win};

/// The chances at which the next shade of the odds begins.
pub(in crate::tui::ui) const SHADE_STEPS: [f64; 4] = [0.1, 0.25, 0.45, 0.7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::ui) struct Tile {
    pub(in crate::tui::ui) face: Face,
    pub(in crate::tui::ui) condition: Option<Condition>,
    pub(in crate::tui::ui) emphasis: Option<Emphasis>,
    pub(in crate::tui::ui) has_cursor: bool,
    /// Which of the chequer's two shades it has.
    pub(in crate::tui::ui) chequer: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::ui) enum Face {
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
    /// The chance of a mine, as a shade from 0 to 4 and as a figure.
    Odds {
        shade: usize,
        percent: u8,
    },
}

/// What changes the colours of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::ui) enum Condition {
    /// A mouse button is held, and letting it go would open the cell.
    Pressed,
    /// A number with more flags around it than it says.
    Overflagged,
    /// A number with all its flags, and no other covered neighbour.
    Finished,
    /// An open cell of a lost game. It steps back, so that the mines stand out.
    Lost,
    Won,
    WonWithRecord,
}

impl Tile {
    pub(in crate::tui::ui) fn at(scene: &Scene<'_>, pos: Pos) -> Self {
        let condition = Condition::at(scene, pos);
        let face = match (Face::at(scene, pos), condition) {
            (_, Some(Condition::Pressed)) => Face::Covered(Mark::None),
            (Face::ShownMine { won: true }, None) => Face::Covered(Mark::None),
            (Face::ShownMine { won: true }, Some(_)) => Face::Covered(Mark::Flag),
            (face, _) => face,
        };
        Self {
            face,
            condition,
            emphasis: scene.emphasis.get(&pos).copied(),
            // The fatal mine is where the eye should go, and needs no cursor on it.
            has_cursor: pos == scene.viewport.cursor && face != Face::FatalMine,
            chequer: usize::from((pos.row + pos.col) % 2),
        }
    }
}

impl Condition {
    fn at(scene: &Scene<'_>, pos: Pos) -> Option<Self> {
        if let Some(field) = scene.ended {
            if field.status() != Status::Won {
                return matches!(scene.view.cell(pos), Cell::Open(_)).then_some(Self::Lost);
            }
            let Win { is_record, wave } = scene.win;
            let is_reached = wave.is_none_or(|wave| wave.has_reached(pos));
            let won = if is_record { Self::WonWithRecord } else { Self::Won };
            return is_reached.then_some(won);
        }
        match scene.view.cell(pos) {
            Cell::Open(number @ 1..) => Self::of_number(scene.view, pos, number)
                .filter(|&condition| condition != Self::Finished || scene.dims_finished),
            _ => scene.pressed.contains(&pos).then_some(Self::Pressed),
        }
    }

    /// Goes by the player's flags, right or wrong, so it gives nothing away.
    fn of_number(view: &View, pos: Pos, number: u8) -> Option<Self> {
        let flags = view.size().neighbours(pos).filter(|&next| view.cell(next) == Cell::FLAG);
        match flags.count().cmp(&number.into()) {
            Ordering::Greater => Some(Self::Overflagged),
            Ordering::Equal if !view.has_work(pos) => Some(Self::Finished),
            _ => None,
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
            Some(chance) if mark != Mark::Flag && has_own_odds(scene, pos, chance) => {
                Self::of_chance(chance)
            }
            _ => Self::Covered(mark),
        }
    }

    fn of_chance(chance: f64) -> Self {
        match chance {
            0.0 => Self::ProvedSafe,
            1.0 => Self::ProvedMine,

            _ => Self::Odds {
                shade: SHADE_STEPS.iter().filter(|&&step| chance >= step).count(),
                percent: advice::whole_percent(chance),
            },
        }
    }

    /// Whether the cell is neither open nor flagged.
    pub(in crate::tui::ui) fn is_unflagged(self) -> bool {
        !matches!(
            self,
            Self::Covered(Mark::Flag) | Self::WrongFlag | Self::Open(_) | Self::FatalMine
        )
    }
}

/// The cells that no number touches all have the same figure, which would crowd out the others.
fn has_own_odds(Scene { view, viewport, .. }: &Scene<'_>, pos: Pos, chance: f64) -> bool {
    let is_proved = chance == 0.0 || chance == 1.0;
    is_proved
        || pos == viewport.cursor
        || view.size().neighbours(pos).any(|next| !view.cell(next).is_covered())
}
