//! A game as it is kept: its layout and timed moves, and a summary for lists.

use std::sync::Arc;

use super::{Origin, Played, Redraws, Rival, Scores};
use crate::core::{Layout, Pos, Spec};
use crate::game::{BoardKind, NoRecord};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Outcome {
    #[default]
    Unfinished,
    Won,
    Lost,
}

/// What lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LossCause {
    Luck,
    Mistake,
}

/// How a game stands. It is stored beside the layout and the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameState {
    pub(crate) origin: Origin,
    pub(crate) assisted: bool,
    pub(crate) exposed: bool,
    pub(crate) quick: bool,
    /// It was given up for a new game in its first seconds. It breaks a streak, but no list has it.
    pub(crate) restarted: bool,
    pub(crate) outcome: Outcome,
    pub(crate) time_ms: u64,
    pub(crate) cursor: Pos,
}

/// What has changed in a game since it was last given to the store.
#[derive(Debug)]
pub(crate) struct GameChanges {
    pub(crate) layout: Layout,
    pub(crate) state: GameState,
    /// How many of the earlier moves still stand: an undo drops some.
    pub(crate) kept: usize,
    pub(crate) added: Vec<Played>,
    pub(crate) extras: GameExtras,
}

/// What only some games have.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameExtras {
    pub(crate) redraws: Option<Redraws>,
    pub(crate) rival: Option<Arc<Rival>>,
}

/// A stored game, for lists and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) id: i64,
    /// When it was last played, in milliseconds since 1970.
    pub(crate) played_at: i64,
    pub(crate) spec: Spec,
    pub(crate) state: GameState,
    /// When it was begun, and when it last got a move, counted in changes from game to game.
    /// Unlike a date, these keep their order when the clock is set wrong.
    pub(crate) first_turn: i64,
    pub(crate) last_turn: i64,
    pub(crate) moves: usize,
    pub(crate) clicks: usize,
    /// The 3BV and how much of it was cleared, once the game is over.
    pub(crate) bbbv: Option<(usize, usize)>,
    pub(crate) loss_cause: Option<LossCause>,
    /// No mine was ever flagged. It is not known until the game has been scored.
    pub(crate) no_flag: Option<bool>,
}

impl Summary {
    pub(crate) fn scores(&self) -> Option<Scores> {
        let (bbbv, cleared) = self.bbbv?;
        Some(Scores { time_ms: self.state.time_ms, bbbv, cleared, clicks: self.clicks })
    }

    /// Whether the player could have seen the mines, before the game or during it.
    pub(crate) fn is_on_known_board(&self) -> bool {
        self.state.origin.known || self.state.exposed
    }

    pub(crate) fn no_record(&self) -> Option<NoRecord> {
        NoRecord::of(self.state.assisted, self.state.exposed, self.state.origin)
    }

    pub(crate) fn is_record_win(&self) -> bool {
        self.state.outcome == Outcome::Won && self.counts_for_progress()
    }

    /// Whether a win here can set a record for the player.
    pub(crate) fn counts_for_progress(&self) -> bool {
        self.no_record().is_none() && !self.state.origin.by_other
    }

    /// Sorts the games of one kind, the oldest first. Imported games have dates, but no turns.
    pub(crate) fn order_in_kind(&self) -> i64 {
        if self.state.origin.imported { self.played_at } else { self.last_turn }
    }

    pub(crate) fn kind(&self) -> BoardKind {
        BoardKind::new(self.spec, self.state.origin, self.state.quick)
    }
}

/// How much of a game the store has been given.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChangeTracker {
    pub(super) state: Option<GameState>,
    /// How many moves it was given, and how many of those still stand.
    pub(super) moves: usize,
    pub(super) kept: usize,
}
