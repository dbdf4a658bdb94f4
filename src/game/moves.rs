//! The primitive moves that a game records.

use crate::core::{Mark, Minefield, Pos};
use crate::game::View;

/// The kind of click that a move stands for, as the community counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Pick,
    Chord,
    Mark(Mark),
    /// Flags a number's neighbours. One move, as it is one key press and one undo.
    FlagAround,
    /// A click that the player's settings, or another program's, gave no meaning.
    Idle(Button),
}

impl MoveKind {
    /// How many clicks the community counts for a move that put on or took off this many flags.
    /// Their programs take a click for each flag, and one more to pick a cell that had one.
    pub(super) fn clicks(self, flags_changed: u8) -> u8 {
        if self == Self::Pick { 1 + flags_changed } else { flags_changed.max(1) }
    }

    pub(crate) fn on(self, at: Pos) -> Move {
        Move { kind: self, at }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) kind: MoveKind,
    pub(crate) at: Pos,
}

impl Move {
    pub(crate) fn made_on(self, field: Minefield) -> Minefield {
        match self.kind {
            MoveKind::Pick => field.pick(self.at),
            MoveKind::Chord => field.chord(self.at),
            MoveKind::Mark(mark) => field.mark(self.at, mark),
            MoveKind::FlagAround => field.flag_around(self.at),
            MoveKind::Idle(_) => field,
        }
    }

    /// The cells that it would open on `view`, without those that a blank then opens.
    pub(crate) fn cells_opened(self, view: &View) -> Vec<Pos> {
        match self.kind {
            MoveKind::Pick if view.cell(self.at).is_covered() => vec![self.at],
            MoveKind::Chord if view.can_chord(self.at) => view.unflagged_around(self.at).collect(),
            _ => Vec::new(),
        }
    }
}

/// A move that was made, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) step: Move,
    /// The time on the game's clock.
    pub(crate) ms: u64,
    /// How many cells it opened.
    pub(crate) opened: usize,
    pub(crate) changed: bool,
    pub(crate) clicks: u8,
    /// Whether the game made it: a chord of quick play, or a move that sets up a position.
    pub(crate) automatic: bool,
}

/// What is kept of a move. The rest of [`Played`] comes from making it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoredMove {
    pub(crate) step: Move,
    pub(crate) ms: u64,
    pub(crate) automatic: bool,
}

impl From<&Played> for StoredMove {
    fn from(played: &Played) -> Self {
        Self { step: played.step, ms: played.ms, automatic: played.automatic }
    }
}

impl Played {
    pub(crate) fn is_set_up(&self) -> bool {
        self.automatic && self.step.kind != MoveKind::Chord
    }
}
