//! Queues the changes of the games being played, and writes them.

use rusqlite::{Connection, OptionalExtension, params};

use super::live_game::{LiveGame, RowVersion, StoredCopy};
use super::{QuitSignal, Store, scoring};
use crate::core::Layout;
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
        // Scores can take a while on a huge board, so the moves are written first.
        if !self.flush_moves(now_ms) {
            return None;
        }
        let mut record = None;
        for live in &mut self.live_games {
            // Scores that fail are tried again here, and whenever the games are listed.
            record = live.write_ending(&mut self.database).ok().flatten();
        }
        record
    }

    /// The part of [`Store::flush`] that needs no solver. It tells whether all moves are on disk.
    pub(crate) fn flush_moves(&mut self, now_ms: i64) -> bool {
        let outcome = self.write_moves(now_ms);
        self.write_practice();
        let is_saved = outcome.is_ok();
        match (outcome, self.database.has_warned) {
            (Err(cause), false) => {
                self.database.warnings.push(msg!("store.not_saving", cause = cause))
            }
            (Ok(()), true) => self.database.warnings.push(msg!("store.saving_again")),
            _ => {}
        }
        self.database.has_warned = !is_saved;
        is_saved
    }

    /// Whether to repeat `warning` at exit. Not if it is about saving: [`Store::close`] reports that.
    pub(crate) fn is_lasting(warning: &Message) -> bool {
        !["store.not_saving", "store.saving_again", "practice.not_saved"]
            .contains(&warning.key.name())
    }

    pub(crate) fn is_failing_to_save(&self) -> bool {
        self.database.has_warned || !self.unsaved_practice.is_empty()
    }

    /// Work that scores the saved losses, in place of [`Store::flush`]. It runs the solver, and
    /// needs nothing of this store, so it can be done on another thread or not at all.
    pub(crate) fn take_loss_scoring(&mut self) -> Option<impl FnOnce() + Send + use<>> {
        let mut ids = Vec::new();
        for live in &mut self.live_games {
            if let (Some(row), None) = (live.row, &live.unwritten)
                && live.unscored.take_if(|game| !game.is_won()).is_some()
            {
                ids.push(row.id);
            }
        }
        if ids.is_empty() {
            return None;
        }
        let mut store = self.on_same_file();
        Some(move || {
            for id in ids {
                if let Ok(loaded) = store.load(id)
                    && loaded.game.is_over()
                {
                    let revision = loaded.stored.revision;
                    scoring::write_scores(&mut store.database, id, revision, &loaded.game).ok();
                }
            }
        })
    }

    /// A separate store of the same games, for another thread.
    pub(crate) fn on_same_file(&self) -> Self {
        Self::new(self.database.folder.clone())
    }

    /// Once it is raised, the store waits only a moment for a locked file.
    pub(crate) fn quit_signal(&self) -> QuitSignal {
        self.database.lock_wait.quit.clone()
    }

    pub(super) fn write_moves(&mut self, now_ms: i64) -> Result<(), Message> {
        for live in &mut self.live_games {
            let Some((layout, state)) = live.unwritten.clone() else { continue };
            let row = self.database.write_to_generation(|db, generation| {
                find_in_new_file(live, db, generation, &layout)?;
                live.write(db, generation, &layout, &state, now_ms)
            })?;
            live.row = Some(row);
            live.unwritten = None;
            live.changed_from = None;
        }
        Ok(())
    }
}

/// If the file has been replaced by one that has the game too, the game goes on in that row.
fn find_in_new_file(
    live: &mut LiveGame,
    db: &Connection,
    generation: u32,
    layout: &Layout,
) -> rusqlite::Result<()> {
    let Some(row) = live.row.filter(|row| row.generation != generation) else { return Ok(()) };
    let Some(stored) = stored_revision(db, row.id, layout)? else { return Ok(()) };
    live.row = Some(RowVersion { generation, revision: row.revision.min(stored), ..row });
    // A later revision is the work of another copy. Any other may lack some of our moves.
    if stored <= row.revision {
        live.changed_from = Some(0);
    }
    Ok(())
}

/// The revision of the game `id`, if there is one and it is played on `layout`.
pub(super) fn stored_revision(
    db: &Connection,
    id: i64,
    layout: &Layout,
) -> rusqlite::Result<Option<i64>> {
    let query =
        "SELECT revision FROM games JOIN layouts ON game = id WHERE id = ?1 AND bitmap = ?2";
    db.query_row(query, params![id, layout.to_bitmap()], |row| row.get(0)).optional()
}
