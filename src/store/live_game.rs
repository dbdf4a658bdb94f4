//! How a game being played is written to its row.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::database::Database;
use super::rows;
use crate::core::{Layout, Spec};
use crate::deal::date_digits;
use crate::game::{Game, GameChanges, GameState, LossCause, Outcome, Played, Record};
use crate::message::Message;

/// What the store held of a game when it was loaded, so that later moves are added to it.
#[derive(Clone, Debug)]
pub(crate) struct StoredCopy {
    pub(crate) id: i64,
    pub(super) revision: i64,
    pub(super) moves: Vec<Played>,
}

/// Which row holds a game, and the row's revision when this program last read or wrote it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowVersion {
    pub(super) generation: u32,
    pub(super) id: i64,
    pub(super) revision: i64,
}

/// A game being played. All of its moves are kept here, so that it can be written as a new row
/// if the file is replaced, or if another copy of the program changes the same game.
#[derive(Default)]
pub(super) struct LiveGame {
    pub(super) row: Option<RowVersion>,
    pub(super) moves: Vec<Played>,
    /// The first move that differs from the disk, if any does.
    pub(super) changed_from: Option<usize>,
    /// Set while something is unwritten.
    pub(super) unwritten: Option<(Layout, GameState)>,
    /// The finished game, until its scores are written.
    pub(super) unscored: Option<Box<Game>>,
}

impl LiveGame {
    pub(super) fn continuing(stored: StoredCopy, generation: u32) -> Self {
        let row = RowVersion { generation, id: stored.id, revision: stored.revision };
        Self { row: Some(row), moves: stored.moves, ..Self::default() }
    }

    /// Writes the scores if the game has just ended, and gives any record that it has set.
    pub(super) fn write_ending(
        &mut self,
        database: &mut Database,
    ) -> Result<Option<Record>, Message> {
        let (Some(game), Some(row)) = (&self.unscored, self.row) else { return Ok(None) };
        write_scores(database, row.id, row.revision, game)?;
        let mut record = None;
        if game.is_won() {
            let filter = "WHERE outcome = 1 AND mines = ?1";
            let wins =
                database.read(|db| rows::summaries(db, filter, [game.spec().mines() as i64]))?;
            record = Record::set_by(row.id, &wins);
        }
        self.unscored = None;
        Ok(record)
    }

    pub(super) fn write(
        &self,
        db: &Connection,
        generation: u32,
        layout: &Layout,
        state: &GameState,
        now_ms: i64,
    ) -> rusqlite::Result<RowVersion> {
        let row = self.row.filter(|row| row.generation == generation);
        let query = "SELECT revision FROM games WHERE id = ?1";
        let revision = db
            .prepare_cached(query)?
            .query_row([row.map(|row| row.id)], |found| found.get("revision"))
            .optional()?;
        let (mut row, changed_from) = match (row, self.changed_from) {
            (Some(row), changed_from) if revision == Some(row.revision) => (row, changed_from),
            // Another copy of the program has changed or deleted the game. Ours becomes a separate
            // game when it makes a move, and it has not made one yet.
            (Some(row), None) => return write_marks(db, row.id, state).and(Ok(row)),
            (original, _) => {
                let id = insert(db, layout, state, original)?;
                (RowVersion { generation, id, revision: 0 }, Some(0))
            }
        };
        let cell = |pos| layout.size().index(pos) as i64;
        if let Some(from) = changed_from {
            row.revision += 1;
            db.prepare_cached("DELETE FROM moves WHERE game = ?1 AND number >= ?2")?
                .execute([row.id, from as i64])?;
            let mut add = db.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3, ?4, ?5)")?;
            for (number, played) in (from as i64..).zip(&self.moves[from..]) {
                add.execute(params![
                    row.id,
                    number,
                    rows::kind_code(played.step.kind),
                    cell(played.step.at),
                    played.ms as i64
                ])?;
            }
            let update = "UPDATE games SET revision = ?2, played_at = ?3, moves = ?4, outcome = ?5, \
                          bbbv = NULL, cleared = NULL, mistake = NULL WHERE id = ?1";
            let outcome = rows::outcome_code(state.outcome);
            db.prepare_cached(update)?.execute(params![
                row.id,
                row.revision,
                now_ms,
                self.moves.len() as i64,
                outcome
            ])?;
        }
        let update = "UPDATE games SET time_ms = ?2, cursor = ?3, start = ?4 WHERE id = ?1";
        let GameState { origin, time_ms, cursor, .. } = *state;
        db.prepare_cached(update)?.execute(params![
            row.id,
            time_ms as i64,
            cell(cursor),
            origin.start.map(cell)
        ])?;
        write_marks(db, row.id, state).and(Ok(row))
    }
}

/// Sets `assisted` and `known`, but never clears them: another copy may have set them too.
fn write_marks(db: &Connection, id: i64, state: &GameState) -> rusqlite::Result<usize> {
    let update = "UPDATE games SET assisted = assisted OR ?2, known = known OR ?3 WHERE id = ?1";
    db.prepare_cached(update)?.execute(params![id, state.assisted, state.origin.known])
}

/// Notes that a daily board has been seen, and tells whether it had been before.
/// Unfinished games on that board become `known`, as their mines may now be given away.
pub(super) fn mark_daily_seen(db: &Connection, day: Date, spec: Spec) -> rusqlite::Result<bool> {
    let key = [i64::from(date_digits(day)), spec.mines() as i64];
    db.execute("UPDATE games SET known = 1 WHERE daily = ?1 AND mines = ?2 AND outcome = 0", key)?;
    Ok(db.execute("INSERT OR IGNORE INTO dailies VALUES (?1, ?2)", key)? == 0)
}

/// Writes the scores of a finished game, unless its moves have changed since `revision`.
pub(super) fn write_scores(
    database: &mut Database,
    id: i64,
    revision: i64,
    game: &Game,
) -> Result<(), Message> {
    let scores = game.scores();
    let mistake = game.loss_cause().map(|cause| cause == LossCause::Mistake);
    let update =
        "UPDATE games SET bbbv = ?3, cleared = ?4, mistake = ?5 WHERE id = ?1 AND revision = ?2";
    let values = params![id, revision, scores.bbbv as i64, scores.cleared as i64, mistake];
    database.write(|db| db.execute(update, values).map(drop))
}

/// Adds a game with no moves. If it splits off from an `original` game, it is `known`, and so is
/// the original while unfinished, since either may show the mines to the other.
fn insert(
    db: &Connection,
    layout: &Layout,
    state: &GameState,
    original: Option<RowVersion>,
) -> rusqlite::Result<i64> {
    let size = layout.size();
    let mines = layout.spec().mines() as i64;
    let day = state.origin.daily.map(date_digits);
    let is_second_try = match state.origin.daily {
        Some(day) => mark_daily_seen(db, day, layout.spec())?,
        None => false,
    };
    let known = is_second_try || original.is_some();
    let unfinished = rows::outcome_code(Outcome::Unfinished);
    db.execute(
        "UPDATE games SET known = 1 WHERE id = ?1 AND outcome = ?2",
        params![original.map(|original| original.id), unfinished],
    )?;
    db.execute(
        "INSERT INTO games (width, height, mines, no_guess, daily, known, revision, played_at, assisted, outcome, time_ms, cursor, moves) \
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, 0, 0, 0, 0, 0, 0)",
        params![size.cols(), size.rows(), mines, state.origin.no_guess, day, known],
    )?;
    let id = db.last_insert_rowid();
    db.execute("INSERT INTO layouts VALUES (?1, ?2)", params![id, layout.to_bitmap()])?;
    Ok(id)
}
