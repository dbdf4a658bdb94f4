//! Drills: small positions with one thing to see, made to order or cut from a player's games.
//!
//! Both start as a [`sketch`] of what must stay. Mines are dealt around it, the position is played
//! until only the wanted logic is left, and [`judge`] or [`guess`] takes it or has it dealt again.
//! `docs/making-drills.md` has the method.

mod cells;
mod cut;
mod guess;
mod judge;
mod layouts;
mod make;
mod names;
mod position;
mod proof;
mod shapes;
mod sketch;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod window;

pub(crate) use cut::{WeakMove, cut_at, cut_from, cut_loss};
pub(crate) use names::pattern_named;

use std::sync::OnceLock;

use crate::core::{Pos, Size, View};
use crate::solver::{Pattern, Rung};

const MOST_COLS: u16 = 12;
const MOST_ROWS: u16 = 9;

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillTask {
    OpenSafe,
    /// Only mines can be proved.
    FlagMine,
    /// Nothing can be proved.
    BestGuess,
}

impl DrillTask {
    /// Its name in JSON, which is the same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::OpenSafe => "open_safe",
            Self::FlagMine => "flag_mine",
            Self::BestGuess => "best_guess",
        }
    }
}

/// The sides at which a drill is cut: the board goes on past each that is true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sides {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

impl Sides {
    /// Whether `pos` lies along a cut side, so that some of its neighbours cannot be seen.
    fn hide_neighbours_of(self, pos: Pos, size: Size) -> bool {
        (self.top && pos.row == 0)
            || (self.bottom && pos.row + 1 == size.rows())
            || (self.left && pos.col == 0)
            || (self.right && pos.col + 1 == size.cols())
    }
}

/// A position and its answers. Its certain cells are the same whether it is read as a whole board
/// with its mine total, or with anything at all past its cut sides.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    view: View,
    cut: Sides,
    /// The numbers of the deduction that it is about, or the cells of its 50/50.
    key: Vec<Pos>,
    /// In reading order.
    best_guesses: Vec<Pos>,
    /// The text that it was read from. The store knows it by that, whatever its label is now.
    stored_text: Option<String>,
    label: OnceLock<DrillLabel>,
}

/// What today's solver says of a drill. It is worked out when it is first asked for.
#[derive(Clone, Debug, Default)]
struct DrillLabel {
    pattern: Option<Pattern>,
    /// `None` for a guess.
    rung: Option<Rung>,
    /// These two are in reading order.
    safe: Vec<Pos>,
    mines: Vec<Pos>,
}

impl PartialEq for Drill {
    fn eq(&self, other: &Self) -> bool {
        (&self.view, self.cut, &self.key) == (&other.view, other.cut, &other.key)
    }
}

impl Drill {
    fn new(view: View, cut: Sides, key: Vec<Pos>, best_guesses: Vec<Pos>) -> Self {
        Self { view, cut, key, best_guesses, stored_text: None, label: OnceLock::new() }
    }

    fn label(&self) -> &DrillLabel {
        self.label.get_or_init(|| judge::label(self).unwrap_or_default())
    }

    /// Known mines stand as flags, and every flag is right.
    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn cut(&self) -> Sides {
        self.cut
    }

    /// Whether the player is told how many mines are left. No side is then cut.
    pub(crate) fn shows_total(&self) -> bool {
        matches!(self.label().rung, None | Some(Rung::Count))
    }

    pub(crate) fn task(&self) -> DrillTask {
        match self.label().rung {
            None => DrillTask::BestGuess,
            Some(_) if self.label().safe.is_empty() => DrillTask::FlagMine,
            Some(_) => DrillTask::OpenSafe,
        }
    }

    pub(crate) fn pattern(&self) -> Option<Pattern> {
        self.label().pattern
    }

    pub(crate) fn rung(&self) -> Option<Rung> {
        self.label().rung
    }

    /// Every cell that is provably safe.
    pub(crate) fn safe(&self) -> &[Pos] {
        &self.label().safe
    }

    /// Every provable mine that has no flag.
    pub(crate) fn mines(&self) -> &[Pos] {
        &self.label().mines
    }

    /// The cells that do the task.
    pub(crate) fn answers(&self) -> &[Pos] {
        match self.task() {
            DrillTask::OpenSafe => &self.label().safe,
            DrillTask::FlagMine => &self.label().mines,
            DrillTask::BestGuess => &self.best_guesses,
        }
    }
}
