//! Queues the changes of the games being played, and writes them.

use rusqlite::Connection;

use super::Store;
use super::live_game::{LiveGame, StoredCopy};
use crate::game::{GameChanges, Record};
use crate::message::{Message, msg};

impl Store {
    /// From now on, changes belong to a new game, or to the one in `stored`.
    pub(crate) fn begin(&mut self, stored: Option<StoredCopy>) {
        let generation = self.database.generation;
        self.live_games.retain(|live| live.unwritten.is_some() || live.unscored.is_some());
        let live = stored
            .map_or_else(LiveGame::default, |stored| LiveGame::continuing(stored, generation));
        self.live_games.push(live);
    }

    pub(crate) fn current_id(&self) -> Option<i64> {
        Some(self.live_games.last()?.row?.id)
    }

    /// Whether all of the current game is on disk.
    pub(crate) fn has_saved(&self) -> bool {
        self.live_games.last().is_some_and(|live| live.row.is_some() && live.unwritten.is_none())
    }

    /// Takes note of the current game's changes. [`Store::flush`] writes them.
    pub(crate) fn queue_changes(&mut self, changes: GameChanges) {
        let Some(live) = self.live_games.last_mut() else { return };
        if changes.kept < live.moves.len() || !changes.added.is_empty() {
            live.changed_from = Some(live.changed_from.unwrap_or(usize::MAX).min(changes.kept));
            live.unscored = changes.ended;
        }
        live.moves.truncate(changes.kept);
        live.moves.extend(changes.added);
        live.unwritten = Some((changes.layout, changes.state));
    }

    /// Writes all that is unwritten, and gives any record that the current game has just set.
    /// What fails is kept for the next call, and warned of once.
    pub(crate) fn flush(&mut self, now_ms: i64) -> Option<Record> {
        self.try_flush(now_ms).unwrap_or_else(|cause| {
            if !self.database.has_warned {
                self.database.has_warned = true;
                self.database.warnings.push(msg!("store.not_saving", cause = cause));
            }
            None
        })
    }

    fn try_flush(&mut self, now_ms: i64) -> Result<Option<Record>, Message> {
        for live in &mut self.live_games {
            if let Some((layout, state)) = &live.unwritten {
                let write = |db: &Connection, generation: u32| {
                    live.write(db, generation, layout, state, now_ms)
                };
                live.row = Some(self.database.write_to_generation(write)?);
                live.unwritten = None;
                live.changed_from = None;
            }
        }
        // Scores can take a while on a huge board, so the moves are written first.
        let mut record = None;
        for live in &mut self.live_games {
            record = live.write_ending(&mut self.database)?;
        }
        Ok(record)
    }
}
