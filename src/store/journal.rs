//! Writes the games being played, move by move.

use rusqlite::{Connection, OptionalExtension, params};

use super::database::Database;
use super::{Store, rows};
use crate::core::{Layout, Spec};
use crate::deal::Day;
use crate::game::{Game, GameChanges, GameState, LossCause, Outcome, Played, Record};
use crate::message::{Message, msg};

/// A stored game that play goes on in.
#[derive(Clone, Debug)]
pub(crate) struct StoredCopy {
    pub(crate) id: i64,
    pub(super) revision: i64,
    pub(super) moves: Vec<Played>,
}

/// A game's row, as this program last knew it.
#[derive(Clone, Copy, Debug)]
struct Place {
    generation: u32,
    id: i64,
    revision: i64,
}

/// A whole copy of a game, so that a write that fails, or clashes, can be made again elsewhere.
#[derive(Default)]
pub(super) struct Entry {
    place: Option<Place>,
    moves: Vec<Played>,
    /// The first move that differs from the disk, if any does.
    changed_from: Option<usize>,
    /// Set while something is unwritten.
    unwritten: Option<(Layout, GameState)>,
    /// The finished game, until its scores are written.
    unscored: Option<Box<Game>>,
}

impl Store {
    /// From now on, progress belongs to a new game, or to the one in `stored`.
    pub(crate) fn begin(&mut self, stored: Option<StoredCopy>) {
        let generation = self.database.generation;
        self.entries.retain(|entry| entry.unwritten.is_some() || entry.unscored.is_some());
        self.entries.push(stored.map_or_else(
            Entry::default,
            |StoredCopy { id, revision, moves }| Entry {
                place: Some(Place { generation, id, revision }),
                moves,
                ..Entry::default()
            },
        ));
    }

    pub(crate) fn current_id(&self) -> Option<i64> {
        Some(self.entries.last()?.place?.id)
    }

    /// Whether all of the current game is on disk.
    pub(crate) fn has_saved(&self) -> bool {
        self.entries.last().is_some_and(|entry| entry.place.is_some() && entry.unwritten.is_none())
    }

    /// Takes note of the current game's progress. [`Store::flush`] writes it.
    pub(crate) fn note(&mut self, progress: GameChanges) {
        let Some(entry) = self.entries.last_mut() else { return };
        if progress.kept < entry.moves.len() || !progress.added.is_empty() {
            entry.changed_from = Some(entry.changed_from.unwrap_or(usize::MAX).min(progress.kept));
            entry.unscored = progress.ended;
        }
        entry.moves.truncate(progress.kept);
        entry.moves.extend(progress.added);
        entry.unwritten = Some((progress.layout, progress.state));
    }

    /// Writes all that is unwritten, and gives any record that the current game has just set.
    /// What fails is kept for the next call, and warned of once.
    pub(crate) fn flush(&mut self, now_ms: i64) -> Option<Record> {
        self.try_flush(now_ms).unwrap_or_else(|cause| {
            if !std::mem::replace(&mut self.database.has_warned, true) {
                self.database.warnings.push(msg!("store.not_saving", cause = cause));
            }
            None
        })
    }

    fn try_flush(&mut self, now_ms: i64) -> Result<Option<Record>, Message> {
        for entry in &mut self.entries {
            if let Some((layout, state)) = &entry.unwritten {
                let write = |db: &Connection, generation: u32| {
                    entry.write(db, generation, layout, state, now_ms)
                };
                entry.place = Some(self.database.write_to_generation(write)?);
                (entry.unwritten, entry.changed_from) = (None, None);
            }
        }
        // Scores can take a while on a huge board, so the moves are safe first.
        let mut record = None;
        for entry in &mut self.entries {
            record = None;
            if let Some((game, place)) = entry.unscored.as_ref().zip(entry.place) {
                score(&mut self.database, place.id, place.revision, game)?;
                if game.is_won() {
                    let rivals = "WHERE outcome = 1 AND mines = ?1 AND NOT (assisted OR known)";
                    let rivals = self
                        .database
                        .read(|db| rows::summaries(db, rivals, [game.spec().mines() as i64]))?;
                    record = Record::set_by(place.id, &rivals);
                }
                entry.unscored = None;
            }
        }
        Ok(record)
    }
}

impl Entry {
    fn write(
        &self,
        db: &Connection,
        generation: u32,
        layout: &Layout,
        state: &GameState,
        now_ms: i64,
    ) -> rusqlite::Result<Place> {
        let place = self.place.filter(|place| place.generation == generation);
        let query = "SELECT revision FROM games WHERE id = ?1";
        let revision = db
            .prepare_cached(query)?
            .query_row([place.map(|place| place.id)], |row| row.get(0))
            .optional()?;
        let (mut place, changed_from) = match (place, self.changed_from) {
            (Some(place), changed_from) if revision == Some(place.revision) => {
                (place, changed_from)
            }
            // Another copy has played on, or deleted the game, and ours has no move to add yet.
            (Some(place), None) => return mark(db, place.id, state).and(Ok(place)),
            (rival, _) => {
                let id = insert(db, layout, state, rival)?;
                (Place { generation, id, revision: 0 }, Some(0))
            }
        };
        let cell = |pos| layout.size().index(pos) as i64;
        if let Some(from) = changed_from {
            place.revision += 1;
            db.prepare_cached("DELETE FROM moves WHERE game = ?1 AND number >= ?2")?
                .execute([place.id, from as i64])?;
            let mut add = db.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3, ?4, ?5)")?;
            for (number, played) in (from as i64..).zip(&self.moves[from..]) {
                add.execute(params![
                    place.id,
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
                place.id,
                place.revision,
                now_ms,
                self.moves.len() as i64,
                outcome
            ])?;
        }
        let update = "UPDATE games SET time_ms = ?2, cursor = ?3, start = ?4 WHERE id = ?1";
        let GameState { origin, time_ms, cursor, .. } = *state;
        db.prepare_cached(update)?.execute(params![
            place.id,
            time_ms as i64,
            cell(cursor),
            origin.start.map(cell)
        ])?;
        mark(db, place.id, state).and(Ok(place))
    }
}

/// Another copy may have marked the game, and a mark is never taken off.
fn mark(db: &Connection, id: i64, state: &GameState) -> rusqlite::Result<usize> {
    let update = "UPDATE games SET assisted = assisted OR ?2, known = known OR ?3 WHERE id = ?1";
    db.prepare_cached(update)?.execute(params![id, state.assisted, state.origin.known])
}

/// Notes that a daily board has been seen, and tells whether it had been before.
/// What is seen now may give away the mines of a try that is unfinished.
pub(super) fn see_daily(db: &Connection, day: Day, spec: Spec) -> rusqlite::Result<bool> {
    let key = [i64::from(day.0), spec.mines() as i64];
    db.execute("UPDATE games SET known = 1 WHERE daily = ?1 AND mines = ?2 AND outcome = 0", key)?;
    Ok(db.execute("INSERT OR IGNORE INTO dailies VALUES (?1, ?2)", key)? == 0)
}

/// Writes the scores of a finished game, unless its moves have changed since `revision`.
pub(super) fn score(
    database: &mut Database,
    id: i64,
    revision: i64,
    game: &Game,
) -> Result<(), Message> {
    let (scores, mistake) =
        (game.scores(), game.loss_cause().map(|loss_cause| loss_cause == LossCause::Mistake));
    let update =
        "UPDATE games SET bbbv = ?3, cleared = ?4, mistake = ?5 WHERE id = ?1 AND revision = ?2";
    let values = params![id, revision, scores.bbbv as i64, scores.cleared as i64, mistake];
    database.write(|db| db.execute(update, values).map(drop))
}

/// Adds a game with no moves. With a `rival`, it is a second line of play on that one's board,
/// and either may have shown the mines to the other.
fn insert(
    db: &Connection,
    layout: &Layout,
    state: &GameState,
    rival: Option<Place>,
) -> rusqlite::Result<i64> {
    let (size, mines, day) =
        (layout.size(), layout.spec().mines() as i64, state.origin.daily.map(|day| day.0));
    let is_second_try =
        state.origin.daily.map(|day| see_daily(db, day, layout.spec())).transpose()? == Some(true);
    let unfinished = rows::outcome_code(Outcome::Unfinished);
    db.execute(
        "UPDATE games SET known = 1 WHERE id = ?1 AND outcome = ?2",
        params![rival.map(|rival| rival.id), unfinished],
    )?;
    db.execute(
        "INSERT INTO games (width, height, mines, no_guess, daily, known, revision, played_at, assisted, outcome, time_ms, cursor, moves) \
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, 0, 0, 0, 0, 0, 0)",
        params![size.cols(), size.rows(), mines, state.origin.no_guess, day, is_second_try || rival.is_some()],
    )?;
    let id = db.last_insert_rowid();
    db.execute("INSERT INTO layouts VALUES (?1, ?2)", params![id, layout.to_bitmap()])?;
    Ok(id)
}
