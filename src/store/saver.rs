//! Holds what is not on disk yet, writes it, and rescues it while that fails.

use std::path::PathBuf;

use super::database::Database;
use super::live_game::{LiveGame, StoredCopy};
use super::practice_rows::PracticeRow;
use super::rescue::{self, Rescue, Unsaved};
use super::rescued_game::RescuedGame;
use crate::game::GameChanges;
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

pub(super) struct Saver {
    /// The games that this program has played and may not have written yet. The last is current.
    live_games: Vec<LiveGame>,
    unsaved_practice: Vec<PracticeRow>,
    pub(super) rescue: Rescue,
    /// The warning that saving fails, from when it is given until saving works.
    failure: Option<Message>,
}

impl Saver {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            live_games: vec![LiveGame::default()],
            unsaved_practice: Vec::new(),
            rescue: Rescue::new(folder),
            failure: None,
        }
    }

    /// One that answers questions as this one does now. It must not be flushed.
    pub(super) fn snapshot(&self) -> Self {
        let row = self.live_games.last().and_then(|live| live.row);
        Self {
            live_games: vec![LiveGame { row, ..LiveGame::default() }],
            unsaved_practice: self.unsaved_practice.clone(),
            ..Self::new(None)
        }
    }

    pub(super) fn begin_new(&mut self) {
        self.begin(LiveGame::default());
    }

    pub(super) fn begin_stored(&mut self, stored: StoredCopy, database: &Database) {
        self.begin(LiveGame::continuing(stored, database.generation));
    }

    fn begin(&mut self, game: LiveGame) {
        self.live_games.retain(|live| live.unwritten.is_some());
        self.live_games.push(game);
    }

    pub(super) fn current_id(&self) -> Option<i64> {
        Some(self.live_games.last()?.row?.id)
    }

    pub(super) fn has_saved(&self) -> bool {
        self.live_games.last().is_some_and(|live| live.row.is_some() && live.unwritten.is_none())
    }

    pub(super) fn has_unsaved(&self) -> bool {
        self.unsaved_games().next().is_some() || !self.unsaved_practice.is_empty()
    }

    pub(super) fn unsaved_practice(&self) -> &[PracticeRow] {
        &self.unsaved_practice
    }

    pub(super) fn queue_changes(&mut self, changes: GameChanges) {
        let Some(live) = self.live_games.last_mut() else { return };
        if changes.kept < live.moves.len() || !changes.added.is_empty() {
            live.changed_from = Some(live.changed_from.unwrap_or(usize::MAX).min(changes.kept));
        }
        live.moves.truncate(changes.kept);
        live.moves.extend(changes.added);
        live.extras = changes.extras;
        live.unwritten = Some((changes.layout, changes.state));
        self.rescue.is_current = false;
    }

    pub(super) fn queue_practice(&mut self, rows: Vec<PracticeRow>) {
        self.rescue.is_current &= rows.is_empty();
        self.unsaved_practice.extend(rows);
    }

    pub(super) fn flush(&mut self, database: &mut Database, now_ms: i64) {
        let Err(cause) = self.write_unsaved(database, now_ms) else { return };
        self.warn_of_failure(
            database,
            match self.unsaved_games().count() {
                0 => msg!("practice.not_saved", cause = cause),
                _ => msg!("store.not_saving", cause = cause),
            },
        );
        // Kept at once, as the program may be ended with no chance to close the store.
        if !self.rescue.is_current
            && let Ok(text) = self.rescue_text(now_ms)
        {
            self.rescue.keep(&text, now_ms);
        }
    }

    /// Gives `warning`, unless the player has had its like since saving last worked.
    pub(super) fn warn_of_failure(&mut self, database: &mut Database, warning: Message) {
        if self.failure.as_ref().is_none_or(|given| given.key != warning.key) {
            database.warnings.push(warning.clone());
            self.failure = Some(warning);
        }
    }

    pub(super) fn close(mut self, mut database: Database, now_ms: i64) -> ClosingReport {
        database.lock_wait.quit.raise();
        database.notice_moved_file();
        self.failure = None;
        let outcome = self.write_unsaved(&mut database, now_ms);
        let mut report = ClosingReport { warnings: database.warnings, ..Default::default() };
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
                    let folder = database.folder.unwrap_or_default();
                    msg!("store.printed", file = rescue::path_in(&folder, now_ms).as_path())
                }
            },
            Err(error) => msg!("file.failed", detail = error.to_string()),
        }));
        report
    }

    fn unsaved_games(&self) -> impl Iterator<Item = &LiveGame> {
        self.live_games.iter().filter(|live| live.unwritten.is_some())
    }

    fn rescue_text(&self, now_ms: i64) -> Result<String, Box<dyn std::error::Error>> {
        let games = self.unsaved_games().map(|live| RescuedGame::of(live, now_ms));
        let games = games.collect::<Result<_, _>>()?;
        Ok(Unsaved { at: now_ms, games, practice: self.unsaved_practice.clone() }.to_text()?)
    }

    /// Writes all or nothing, so that a rescue file is either wholly needed or not at all.
    fn write_unsaved(&mut self, database: &mut Database, now_ms: i64) -> Result<(), Message> {
        if !self.has_unsaved() {
            return Ok(());
        }
        let rows = database.write_to_generation(|db, generation| {
            let mut rows = Vec::new();
            for live in &mut self.live_games {
                let Some((layout, state)) = live.unwritten.clone() else { continue };
                live.find_in_new_file(db, generation, &layout)?;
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
        database.warnings.extend(self.failure.take().map(|_| msg!("store.saving_again")));
        Ok(())
    }
}
