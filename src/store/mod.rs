//! Games and practice on disk, in one SQLite file. The store keeps rows, and works nothing out.

mod database;
mod derived_rows;
mod error;
mod extra_rows;
mod files;
mod fingerprint;
mod history;
mod import;
mod live_game;
mod loaded_game;
mod paths;
mod platform;
mod players;
mod practice_rows;
mod rescue;
mod rescued_game;
mod rows;
mod salvage;
mod saver;
mod schema;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod trouble_tests;
mod waiting;

pub(crate) use derived_rows::{DerivedRows, GameScores, LogicRows, TallyRow};
pub(crate) use history::{GameFilter, GameSource, KindTotals, SortColumn};
pub(crate) use import::{ImportedGame, OwnBoards};
pub(crate) use live_game::StoredCopy;
pub(crate) use loaded_game::LoadedGame;
pub(crate) use players::{NameClaim, NamedPlayer};
pub(crate) use practice_rows::{CardRow, PracticeRow};
pub(crate) use saver::ClosingReport;
pub(crate) use waiting::QuitSignal;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::civil::Date;

use crate::core::Spec;
use crate::game::{GameChanges, Summary};
use crate::message::{Message, msg};
use database::Database;
use derived_rows::DerivedTables;
use history::History;
use import::Imports;
use players::Players;
use saver::Saver;

/// The file is opened when first needed, and made by the first thing saved.
pub(crate) struct Store {
    database: Database,
    saver: Saver,
}

impl Store {
    /// With no `folder`, nothing is saved.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { saver: Saver::new(folder.clone()), database: Database::new(folder) }
    }

    /// A store that answers as this one does now, and leaves the saving to this one.
    pub(crate) fn for_another_thread(&self) -> Self {
        Self { database: self.database.for_another_thread(), saver: self.saver.snapshot() }
    }

    /// Moves what earlier runs left in rescue files into the database. `spare_folder` is where
    /// those go if the data folder cannot be written.
    pub(crate) fn take_in_rescued(&mut self, spare_folder: Option<PathBuf>) {
        self.saver.rescue.folders.extend(spare_folder);
        self.saver.rescue.take_in_all(&mut self.database);
    }

    /// If there are no games in its folder yet, copies those in the `former` one.
    pub(crate) fn carry_over_from(&mut self, former: &Path) {
        self.database.carry_over_from(former);
    }

    /// What the player should be told, once each: that games are not saved, or a file set aside.
    pub(crate) fn take_warnings(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.database.warnings)
    }

    pub(crate) fn warn(&mut self, warning: Message) {
        self.database.warnings.push(warning);
    }

    /// Once it is raised, the store waits only a moment for a locked file.
    pub(crate) fn quit_signal(&self) -> QuitSignal {
        self.database.lock_wait.quit.clone()
    }

    /// While it is locked, no thread of this program is in the middle of a write.
    pub(crate) fn write_gate(&self) -> Arc<Mutex<()>> {
        self.database.write_gate.clone()
    }

    /// From now on, changes belong to a new game.
    pub(crate) fn begin_new(&mut self) {
        self.saver.begin_new();
    }

    /// From now on, changes belong to this stored game.
    pub(crate) fn begin_stored(&mut self, stored: StoredCopy) {
        self.saver.begin_stored(stored, &self.database);
    }

    pub(crate) fn current_id(&self) -> Option<i64> {
        self.saver.current_id()
    }

    /// Takes note of the current game's changes. [`Store::flush`] writes them.
    pub(crate) fn queue_changes(&mut self, changes: GameChanges) {
        self.saver.queue_changes(changes);
    }

    pub(crate) fn queue_practice(&mut self, rows: Vec<PracticeRow>) {
        self.saver.queue_practice(rows);
    }

    /// Writes all that is queued. What fails is kept for the next call, and warned of once.
    pub(crate) fn flush(&mut self, now_ms: i64) {
        self.saver.flush(&mut self.database, now_ms);
    }

    /// Whether all of the current game is on disk.
    pub(crate) fn has_saved(&self) -> bool {
        self.saver.has_saved()
    }

    /// Whether any game or practice is not on disk.
    pub(crate) fn has_unsaved(&self) -> bool {
        self.saver.has_unsaved()
    }

    /// Tries once more to write what is unsaved, and tells what has become of it.
    pub(crate) fn close(self, now_ms: i64) -> ClosingReport {
        self.saver.close(self.database, now_ms)
    }

    pub(crate) fn history(&mut self) -> History<'_> {
        History { database: &mut self.database }
    }

    pub(crate) fn derived(&mut self) -> DerivedTables<'_> {
        DerivedTables { database: &mut self.database }
    }

    pub(crate) fn imports(&mut self) -> Imports<'_> {
        Imports { database: &mut self.database }
    }

    pub(crate) fn players(&mut self) -> Players<'_> {
        Players { database: &mut self.database }
    }

    /// All of practice, saved or not, with the latest `answers_per_skill`. If the file cannot be
    /// read, the player is warned and practises from a clean slate.
    pub(crate) fn practice(&mut self, answers_per_skill: u32) -> Vec<PracticeRow> {
        let read = self.database.read(|db| practice_rows::read(db, answers_per_skill));
        let mut rows = read.unwrap_or_else(|cause| {
            let warning = msg!("practice.not_saved", cause = cause);
            self.saver.warn_of_failure(&mut self.database, warning);
            Vec::new()
        });
        rows.extend_from_slice(self.saver.unsaved_practice());
        rows
    }

    /// Whether no game has ever been played here, and no lesson or drill done.
    pub(crate) fn is_unused(&mut self) -> bool {
        let query = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM lessons) \
                     OR EXISTS (SELECT 1 FROM drill_answers)";
        self.database.read(|db| db.query_row(query, [], |row| row.get::<_, bool>(0))) == Ok(false)
    }

    /// Whether anything may have been stored. It opens nothing.
    pub(crate) fn has_file(&self) -> bool {
        self.database.existing_path().is_some()
    }

    /// Every game, the newest first. No screen should need this.
    pub(crate) fn summaries(&mut self) -> Result<Vec<Summary>, Message> {
        let mut games =
            self.database.read(|db| rows::summaries(db, "INDEXED BY kinds ORDER BY kind", []))?;
        games.sort_by_cached_key(|game| Reverse(game.id));
        Ok(import::placed_by_date(games))
    }

    /// The unfinished game that was played last, the current one aside.
    pub(crate) fn last_unfinished(&mut self) -> Result<Option<Summary>, Message> {
        let filter = "WHERE outcome = 0 AND NOT imported AND NOT restarted AND id IS NOT ?1 \
                      ORDER BY last_turn DESC, id DESC LIMIT 1";
        let current = self.current_id();
        Ok(self.database.read(|db| rows::summaries(db, filter, [current]))?.pop())
    }

    /// The finished game that was played last. One played here comes before any that was imported.
    pub(crate) fn last_finished(&mut self) -> Result<Option<Summary>, Message> {
        let filter = "WHERE id = coalesce(
            (SELECT id FROM games WHERE outcome != 0 AND NOT imported ORDER BY last_turn DESC LIMIT 1),
            (SELECT id FROM games WHERE outcome != 0 AND NOT by_other ORDER BY played_at DESC, id LIMIT 1))";
        Ok(self.database.read(|db| rows::summaries(db, filter, []))?.pop())
    }

    /// The unfinished game that was played last, ready to go on.
    pub(crate) fn resume(&mut self) -> Result<LoadedGame, Message> {
        let id = self.last_unfinished()?.ok_or_else(|| msg!("store.none_unfinished"))?.id;
        self.load(id)
    }

    pub(crate) fn summary(&mut self, id: i64) -> Result<Option<Summary>, Message> {
        Ok(self.database.read(|db| rows::summaries(db, "WHERE id = ?1", [id]))?.pop())
    }

    pub(crate) fn load(&mut self, id: i64) -> Result<LoadedGame, Message> {
        self.database
            .read(|db| LoadedGame::read(db, id))?
            .ok_or_else(|| msg!("store.no_game", id = id))
    }

    /// Looking at a game before its end counts as help with it.
    pub(crate) fn mark_if_unfinished(&mut self, id: i64) -> Result<(), Message> {
        const UNMARKED: &str = "WHERE id = ?1 AND outcome = 0 AND NOT assisted AND NOT imported";
        // Checked before writing, so that games that need no mark open on a read-only disk.
        if !self.database.read(|db| rows::summaries(db, UNMARKED, [id]))?.is_empty() {
            self.database.write(|db| {
                db.execute(&format!("UPDATE games SET assisted = 1 {UNMARKED}"), [id])
            })?;
        }
        Ok(())
    }

    /// Printing the daily board shows its mines, so no try at it sets a record from now on.
    pub(crate) fn mark_daily(&mut self, day: Date, spec: Spec) -> Result<(), Message> {
        self.database.write(|db| live_game::mark_daily_seen(db, day, spec).map(drop))
    }

    /// Whether the player is yet to be told the thing of this `name`. From now on they have been.
    pub(crate) fn take_untold(&mut self, name: &str) -> bool {
        self.database.write(|db| db.execute("INSERT OR IGNORE INTO told VALUES (?1)", [name]))
            == Ok(1)
    }

    pub(crate) fn delete(&mut self, id: i64) -> Result<(), Message> {
        self.database.write(|db| db.execute("DELETE FROM games WHERE id = ?1", [id]).map(drop))
    }
}
