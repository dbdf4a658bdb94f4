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

/// All that is kept of a game but its layout and moves, and what takes work to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameState {
    pub(crate) origin: Origin,
    pub(crate) assisted: bool,
    pub(crate) outcome: Outcome,
    pub(crate) time_ms: u64,
    pub(crate) cursor: Pos,
}

/// What has become of a game since the last one of these.
#[derive(Debug)]
pub(crate) struct GameChanges {
    pub(crate) layout: Layout,
    pub(crate) state: GameState,
    /// How many of the earlier moves still stand: an undo drops some.
    pub(crate) kept: usize,
    pub(crate) added: Vec<Played>,
    /// The whole game, when these moves end it, for its scores.
    pub(crate) ended: Option<Box<Game>>,
}

/// A stored game, for lists and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) id: i64,
    /// When it was last played, in milliseconds since 1970.
    pub(crate) played_at: i64,
    pub(crate) spec: Spec,
    pub(crate) state: GameState,
    pub(crate) moves: usize,
    /// The 3BV and how much of it was cleared, once the game is over.
    pub(crate) bbbv: Option<(usize, usize)>,
    pub(crate) loss_cause: Option<LossCause>,
}

impl Summary {
    pub(crate) fn scores(&self) -> Option<Scores> {
        let (bbbv, cleared) = self.bbbv?;
        Some(Scores { time_ms: self.state.time_ms, bbbv, cleared, clicks: self.moves })
    }

    /// Whether it was played unaided on an unseen board, and so can set a record.
    pub(crate) fn counts(&self) -> bool {
        !self.state.assisted && !self.state.origin.known
    }
}

/// How much of a game has been handed over for keeping.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChangeTracker {
    state: Option<GameState>,
    /// How many moves were handed over, and how many of those still stand.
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

    /// A game from its record, whose moves count as kept already.
    pub(crate) fn restore(
        layout: Layout,
        state: GameState,
        moves: impl IntoIterator<Item = (Move, u64)>,
    ) -> Self {
        let mut game = Self::on(layout, state.origin);
        moves.into_iter().for_each(|(step, ms)| game.play_at(step, ms));
        (game.started, game.assisted, game.elapsed_ms) = (true, state.assisted, state.time_ms);
        game.tracker =
            ChangeTracker { state: None, moves: game.moves.len(), kept: game.moves.len() };
        game
    }

    /// Plays a recorded move at its own time.
    pub(crate) fn play_at(&mut self, step: Move, ms: u64) {
        self.advance(ms.saturating_sub(self.elapsed_ms));
        self.play(step);
    }

    /// What is new since the last call. There is nothing to keep before the first pick.
    pub(crate) fn take_changes(&mut self, cursor: Pos) -> Option<GameChanges> {
        let layout = self.field().filter(|_| self.started)?.layout().clone();
        let (origin, assisted, outcome, time_ms) =
            (self.origin, self.assisted, self.outcome(), self.elapsed_ms);
        let state = GameState { origin, assisted, outcome, time_ms, cursor };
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
            ended: self.is_over().then(|| Box::new(self.clone())),
        })
    }

    /// A new, assisted game that goes on from before the move at `index`.
    pub(crate) fn taken_over(&self, index: usize) -> Self {
        let mut game = Self { tracker: ChangeTracker::default(), ..self.clone() };
        game.elapsed_ms = self.moves.get(index).map_or(self.elapsed_ms, |played| played.ms);
        game.rewind(index);
        game.origin = Origin { known: true, daily: None, ..game.origin };
        game.started = !game.view().is_untouched();
        game
    }
}
