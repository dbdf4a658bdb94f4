//! A place in a game's moves, which can step, jump and run in time.

use crate::core::Minefield;
use crate::game::{Game, Played, Scores};

/// The speeds on offer, in quarters of the real speed.
const SPEEDS: [u64; 8] = [1, 2, 4, 8, 16, 32, 64, 256];
const QUARTERS: u64 = 4;
/// The index of the real speed in [`SPEEDS`].
const REAL_SPEED: usize = 2;
const SHORTEST_FRAME_MS: u64 = 16;
/// During a long pause in the game, the timeline still moves this often.
const LONGEST_FRAME_MS: u64 = 250;
const MOST_CELLS_SCORED: usize = 256 * 256;

#[derive(Debug)]
pub(crate) struct Playback {
    pub(crate) game: Game,
    /// The index of the move that comes next.
    pub(crate) next: usize,
    /// The board before that move.
    pub(crate) field: Minefield,
    pub(crate) is_playing: bool,
    /// The game's clock, in quarters of a millisecond, so that the slowest speed loses nothing.
    quarter_ms: u64,
    /// An index in [`SPEEDS`].
    pub(super) speed: usize,
}

impl Playback {
    /// Stopped before the first move. A game that has no board yet has no playback.
    pub(super) fn new(game: Game) -> Option<Self> {
        let field = game.field_after(0)?;
        let mut playback =
            Self { game, next: 0, field, is_playing: false, quarter_ms: 0, speed: REAL_SPEED };
        playback.seek(0);
        Some(playback)
    }

    pub(crate) fn ms(&self) -> u64 {
        self.quarter_ms / QUARTERS
    }

    /// How many times the real speed it plays at.
    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / QUARTERS as f64
    }

    pub(super) fn faster(&mut self) {
        self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
    }

    pub(super) fn slower(&mut self) {
        self.speed = self.speed.saturating_sub(1);
    }

    pub(crate) fn coming(&self) -> Option<&Played> {
        self.game.moves().get(self.next)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.coming().is_none()
    }

    pub(crate) fn is_on_idle_click(&self) -> bool {
        !self.is_playing && self.coming().is_some_and(|played| !played.changed)
    }

    /// Stops before the move at `index`, or at the end.
    pub(super) fn seek(&mut self, index: usize) {
        self.is_playing = false;
        self.go_before(index.min(self.game.moves().len()));
        let ms = self.coming().map_or(self.game.elapsed_ms(), |played| played.ms);
        self.quarter_ms = ms.saturating_mul(QUARTERS);
    }

    fn go_before(&mut self, index: usize) {
        if let Some(moves) = self.game.moves().get(self.next..index) {
            self.field =
                moves.iter().fold(self.field.clone(), |field, played| played.step.made_on(field));
        } else if let Some(earlier) = self.game.field_after(index) {
            self.field = earlier;
        }
        self.next = index;
    }

    /// The nearest move after or before this one that `is_wanted`.
    pub(super) fn find(&self, forward: bool, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        if forward {
            (self.next + 1..self.game.moves().len()).find(|&index| is_wanted(index))
        } else {
            (0..self.next).rfind(|&index| is_wanted(index))
        }
    }

    /// Goes to the nearest move that changed anything, or else to the start or the end.
    pub(super) fn step(&mut self, forward: bool) {
        let end = if forward { usize::MAX } else { 0 };
        self.seek(self.find(forward, |index| self.game.moves()[index].changed).unwrap_or(end));
    }

    pub(super) fn toggle_play(&mut self) {
        let was_playing = self.is_playing;
        if self.is_at_end() {
            self.seek(0);
        }
        self.is_playing = !was_playing;
    }

    pub(super) fn advance(&mut self, ms: u64) {
        if self.is_playing {
            let end = self.game.elapsed_ms().saturating_mul(QUARTERS);
            self.quarter_ms = end.min(self.quarter_ms.saturating_add(ms * SPEEDS[self.speed]));
            let due = self.game.moves().partition_point(|played| played.ms <= self.ms());
            if due > self.next {
                self.go_before(due);
            }
            self.is_playing = !self.is_at_end();
        }
    }

    pub(super) fn next_tick(&self) -> Option<u64> {
        if !self.is_playing {
            return None;
        }
        let wait = self.coming()?.ms.saturating_sub(self.ms());
        Some(
            (wait.saturating_mul(QUARTERS) / SPEEDS[self.speed])
                .clamp(SHORTEST_FRAME_MS, LONGEST_FRAME_MS),
        )
    }

    /// The scores as they stood at this point, unless the board is too large to count for each frame.
    pub(crate) fn scores(&self) -> Option<Scores> {
        (self.game.size().cells() <= MOST_CELLS_SCORED)
            .then(|| Scores::after(&self.game, self.next, &self.field, self.ms()))
    }
}
