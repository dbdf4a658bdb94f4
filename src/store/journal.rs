//! Queues the changes of the games being played, and writes them.

use std::path::PathBuf;

use rusqlite::Connection;

use super::live_game::{LiveGame, RowVersion, StoredCopy, stored_revision};
use super::rescue::{self, Unsaved};
use super::rescued_game::RescuedGame;
use super::{QuitSignal, Store, scoring};
use crate::core::Layout;
use crate::game::{GameChanges, Record};
use crate::message::{Message, msg};

/// What is left to tell the player once the store is closed.
#[derive(Debug, Default)]
pub(crate) struct ClosingReport {
    pub(crate) warnings: Vec<Message>,
    /// Set if something is unsaved: why, and how to get it back.
    pub(crate) failure: Option<Message>,
    /// The contents of the rescue file, if it could not be written.
    pub(crate) rescue_text: Option<String>,
}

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
        self.rescue.is_current = false;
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
        let Err(cause) = self.write_unsaved(now_ms) else { return true };
        self.warn_of_failure(match self.unsaved_games().count() {
            0 => msg!("practice.not_saved", cause = cause),
            _ => msg!("store.not_saving", cause = cause),
        });
        // Kept at once, as the program may be ended with no chance to close the store.
        if !self.rescue.is_current
            && let Ok(text) = self.rescue_text(now_ms)
        {
            self.rescue.keep(&text, now_ms);
        }
        false
    }

    /// Gives `warning`, unless the player has had its like since saving last worked.
    pub(super) fn warn_of_failure(&mut self, warning: Message) {
        if self.failure.as_ref().is_none_or(|given| given.key != warning.key) {
            self.database.warnings.push(warning.clone());
            self.failure = Some(warning);
        }
    }

    /// Tries once more to write what is unsaved, and rescues what still is. It works out no scores.
    pub(crate) fn close(mut self, now_ms: i64) -> ClosingReport {
        self.quit_signal().raise();
        self.database.notice_moved_file();
        self.failure = None;
        let outcome = self.write_unsaved(now_ms);
        let mut report = ClosingReport { warnings: self.take_warnings(), ..Default::default() };
        let Err(cause) = outcome else { return report };

        let unsaved = match self.unsaved_games().count() {
            0 => msg!("store.unsaved_practice", cause = cause),
            count => {
                let games = msg!("store.unsaved", count = count, cause = cause);
                let has_practice = !self.unsaved_practice.is_empty();
                if has_practice { games.then(msg!("store.nor_practice")) } else { games }
            }
        };
        report.failure = Some(unsaved.then(match self.rescue_text(now_ms) {
            Ok(text) => match self.rescue.keep(&text, now_ms) {
                Some(file) => msg!("store.rescued", file = file),
                None => {
                    report.rescue_text = Some(text);
                    let folder = self.database.folder.unwrap_or_default();
                    msg!("store.printed", file = rescue::path_in(&folder, now_ms).as_path())
                }
            },
            Err(error) => msg!("file.failed", detail = error.to_string()),
        }));
        report
    }

    /// Names a folder for rescue files, in case the data folder cannot be written.
    pub(crate) fn set_spare_folder(&mut self, folder: Option<PathBuf>) {
        self.rescue.folders.extend(folder);
    }

    /// Moves what earlier runs left in rescue files into the database.
    pub(crate) fn take_in_rescued(&mut self) {
        self.rescue.take_in_all(&mut self.database);
    }

    fn unsaved_games(&self) -> impl Iterator<Item = &LiveGame> {
        self.live_games.iter().filter(|live| live.unwritten.is_some())
    }

    fn rescue_text(&self, now_ms: i64) -> Result<String, Box<dyn std::error::Error>> {
        let games = self.unsaved_games().map(|live| RescuedGame::of(live, now_ms));
        let games = games.collect::<Result<_, _>>()?;
        Ok(Unsaved { at: now_ms, games, practice: self.unsaved_practice.clone() }.to_text()?)
    }

    /// Whether to repeat `warning` at exit. Not if it is about saving: [`Store::close`] reports that.
    pub(crate) fn is_lasting(warning: &Message) -> bool {
        !["store.not_saving", "store.saving_again", "practice.not_saved"]
            .contains(&warning.key.name())
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        self.unsaved_games().next().is_some() || !self.unsaved_practice.is_empty()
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

    /// Writes all or nothing, so that a rescue file is either wholly needed or not at all.
    fn write_unsaved(&mut self, now_ms: i64) -> Result<(), Message> {
        if !self.has_unsaved() {
            return Ok(());
        }
        let rows = self.database.write_to_generation(|db, generation| {
            let mut rows = Vec::new();
            for live in &mut self.live_games {
                let Some((layout, state)) = live.unwritten.clone() else { continue };
                find_in_new_file(live, db, generation, &layout)?;
                rows.push(live.write(db, generation, &layout, &state, now_ms)?);
            }
            for row in &self.unsaved_practice {
                row.write(db)?;
            }
            self.rescue.mark_as_stored(db).and(Ok(rows))
        })?;
        let written = self.live_games.iter_mut().filter(|live| live.unwritten.is_some());
        for (live, row) in written.zip(rows) {
            live.row = Some(row);
            live.unwritten = None;
            live.changed_from = None;
        }
        self.unsaved_practice.clear();
        self.rescue.remove();
        self.database.warnings.extend(self.failure.take().map(|_| msg!("store.saving_again")));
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
