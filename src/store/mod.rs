//! Games on disk, in one SQLite file.

mod backlog;
mod database;
mod error;
mod files;
mod fingerprint;
mod import;
mod journal;
mod live_game;
mod logic;
mod own_drills;
mod paths;
mod platform;
mod players;
mod practice;
mod practice_rows;
mod rescue;
mod rescued_game;
mod rows;
mod salvage;
mod schema;
mod scoring;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trouble_tests;
mod waiting;

pub(crate) use backlog::ScoredGame;
pub(crate) use import::{ImportedGame, OwnBoards};
pub(crate) use journal::ClosingReport;
pub(crate) use live_game::StoredCopy;
pub(crate) use players::{Claim, NamedPlayer};
pub(crate) use waiting::QuitSignal;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension};

use crate::core::{Pos, Spec};
use crate::game::{Game, Summary};
use crate::message::{Message, msg};
use database::Database;
use live_game::LiveGame;
use practice_rows::PracticeRow;
use rescue::Rescue;

/// A stored game, ready to go on.
#[derive(Debug)]
pub(crate) struct LoadedGame {
    pub(crate) game: Game,
    pub(crate) cursor: Pos,
    pub(crate) played_at: i64,
    /// Whether it is stored as over. A damaged file may have lost the moves that show it.
    is_finished: bool,
    pub(crate) stored: StoredCopy,
}

impl LoadedGame {
    pub(crate) fn can_go_on(&self) -> bool {
        !self.is_finished && !self.game.origin.imported
    }
}

/// The stored games. The file is opened when first needed, and made by the first game saved.
pub(crate) struct Store {
    database: Database,
    /// The games that this program has played and may not have written yet. The last is current.
    live_games: Vec<LiveGame>,
    /// Results of practice that could not be written yet.
    unsaved_practice: Vec<PracticeRow>,
    rescue: Rescue,
    /// The warning that saving fails, from when it is given until saving works.
    failure: Option<Message>,
}

impl Store {
    /// With no `folder`, nothing is saved.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            rescue: Rescue::new(folder.clone()),
            database: Database::new(folder),
            live_games: vec![LiveGame::default()],
            unsaved_practice: Vec::new(),
            failure: None,
        }
    }

    /// If there are no games in its folder yet, copies those in the `former` one.
    pub(crate) fn carry_over_from(&mut self, former: &Path) {
        self.database.carry_over_from(former);
    }

    /// What the player should be told, once each: that games are not saved, or a file set aside.
    pub(crate) fn take_warnings(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.database.warnings)
    }

    /// Every game, the newest first.
    pub(crate) fn summaries(&mut self) -> Result<Vec<Summary>, Message> {
        self.score_newest_unscored();
        self.database
            .read(|db| rows::summaries(db, "ORDER BY id DESC", []))
            .map(import::placed_by_date)
    }

    /// The names that imported games came with, by game. A summary has none, to stay small.
    pub(crate) fn players(&mut self) -> Result<HashMap<i64, String>, Message> {
        self.database.read(|db| {
            let mut query = db.prepare("SELECT id, player FROM games WHERE player IS NOT NULL")?;
            let mut rows = query.query([])?;
            let mut players = HashMap::new();
            while let Some(row) = rows.next()? {
                if let Ok(player) = row.get("player") {
                    players.insert(row.get("id")?, player);
                }
            }
            Ok(players)
        })
    }

    /// The unfinished game that was played last, the current one aside.
    pub(crate) fn last_unfinished(&mut self) -> Result<Option<Summary>, Message> {
        let filter = "WHERE outcome = 0 AND NOT imported AND id IS NOT ?1 \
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

    pub(crate) fn load(&mut self, id: i64) -> Result<LoadedGame, Message> {
        self.database.read(|db| load(db, id))?.ok_or_else(|| msg!("store.no_game", id = id))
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

    pub(crate) fn delete(&mut self, id: i64) -> Result<(), Message> {
        self.database.write(|db| db.execute("DELETE FROM games WHERE id = ?1", [id]).map(drop))
    }
}

fn load(db: &Connection, id: i64) -> rusqlite::Result<Option<LoadedGame>> {
    let Some(summary) = rows::summaries(db, "WHERE id = ?1", [id])?.pop() else { return Ok(None) };
    let query = "SELECT revision, bitmap FROM games JOIN layouts ON game = id WHERE id = ?1";
    let found = db
        .query_row(query, [id], |row| Ok((row.get("revision")?, row.get::<_, Vec<u8>>("bitmap")?)))
        .optional()?;
    let moves = rows::moves(db, id, summary.spec.size())?;
    Ok(found.and_then(|(revision, bitmap)| {
        let layout = crate::core::Layout::from_bitmap(summary.spec.size(), &bitmap).ok()?;
        let game = Game::restore(layout, summary.state, moves);
        let stored = StoredCopy {
            id,
            revision,
            time_ms: summary.state.time_ms,
            moves: game.moves().to_vec(),
        };
        Some(LoadedGame {
            game,
            cursor: summary.state.cursor,
            played_at: summary.played_at,
            is_finished: summary.state.outcome != crate::game::Outcome::Unfinished,
            stored,
        })
    }))
}
