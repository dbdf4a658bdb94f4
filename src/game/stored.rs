//! A game as it is kept: its layout and timed moves, and a summary for lists.

use super::{Game, Move, Origin, Played, Scores};
use crate::core::{Layout, Pos, Spec, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameState {
    pub(crate) origin: Origin,
    pub(crate) assisted: bool,
    pub(crate) exposed: bool,
    pub(crate) quick: bool,
    pub(crate) outcome: Outcome,
    pub(crate) time_ms: u64,
    pub(crate) cursor: Pos,
}

/// What is kept of a move. The rest of [`Played`] comes from making it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoredMove {
    pub(crate) step: Move,
    pub(crate) ms: u64,
    pub(crate) automatic: bool,
}

/// What has changed in a game since it was last given to the store.
#[derive(Debug)]
pub(crate) struct GameChanges {
    pub(crate) layout: Layout,
    pub(crate) state: GameState,
    /// How many of the earlier moves still stand: an undo drops some.
    pub(crate) kept: usize,
    pub(crate) added: Vec<Played>,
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
}

/// How much of a game the store has been given.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChangeTracker {
    state: Option<GameState>,
    /// How many moves it was given, and how many of those still stand.
    moves: usize,
    pub(super) kept: usize,
}

impl Game {
    pub(crate) fn outcome(&self) -> Outcome {
        match self.status() {
            Status::Playing => Outcome::Unfinished,
            Status::Won => Outcome::Won,
            Status::Lost(_) => Outcome::Lost,
        }
    }

    /// A game from what was stored of it. Its moves count as stored already.
    pub(crate) fn restore(
        layout: Layout,
        state: GameState,
        moves: impl IntoIterator<Item = StoredMove>,
    ) -> Self {
        let mut game = Self::on(layout, state.origin);
        for stored in moves {
            game.advance_to(stored.ms);
            game.make_move(stored.step, stored.automatic);
        }
        game.started = true;
        game.assisted = state.assisted;
        game.exposed = state.exposed;
        game.quick = state.quick;
        game.elapsed_ms = state.time_ms;
        game.tracker =
            ChangeTracker { state: None, moves: game.moves.len(), kept: game.moves.len() };
        game
    }

    /// Plays a recorded move at its own time.
    pub(crate) fn play_at(&mut self, step: Move, ms: u64) {
        self.advance_to(ms);
        self.play(step);
    }

    fn advance_to(&mut self, ms: u64) {
        self.advance(ms.saturating_sub(self.elapsed_ms));
    }

    /// What is new since the last call. There is nothing to keep before the first pick.
    pub(crate) fn take_changes(&mut self, cursor: Pos) -> Option<GameChanges> {
        if !self.started {
            return None;
        }
        let layout = self.layout()?.clone();
        let state = GameState {
            origin: self.origin,
            assisted: self.assisted,
            exposed: self.exposed,
            quick: self.quick,
            outcome: self.outcome(),
            time_ms: self.elapsed_ms,
            cursor,
        };
        let count = self.moves.len();
        let before = std::mem::replace(
            &mut self.tracker,
            ChangeTracker { state: Some(state), moves: count, kept: count },
        );
        let has_moved = (before.kept, before.moves) != (count, count);
        (has_moved || (before.state != Some(state) && !self.is_over())).then(|| GameChanges {
            layout,
            state,
            kept: before.kept,
            added: self.moves[before.kept..].to_vec(),
        })
    }

    /// A separate game that goes on from before the move at `index`.
    pub(super) fn branched_at(&self, index: usize) -> Self {
        let mut game = Self { tracker: ChangeTracker::default(), ..self.clone() };
        game.elapsed_ms = self.moves.get(index).map_or(self.elapsed_ms, |played| played.ms);
        game.rewind(index);
        game.origin = Origin { daily: None, ..game.origin.for_another_try() };
        game.started = !game.view().is_untouched();
        game
    }
}
