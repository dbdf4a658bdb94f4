//! How a game being played is written to its row.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::{extra_rows, rows};
use crate::core::{Layout, Spec};
use crate::game::{GameExtras, GameState, Outcome, Played, date_digits};

/// What the store held of a game when it was loaded, so that later moves are added to it.
#[derive(Clone, Debug)]
pub(crate) struct StoredCopy {
    pub(crate) id: i64,
    pub(super) revision: i64,
    pub(super) time_ms: u64,
    pub(super) moves: Vec<Played>,
}

/// Which row holds a game, and the row's revision when this program last read or wrote it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowVersion {
    pub(super) generation: u32,
    pub(super) id: i64,
    pub(super) revision: i64,
    /// The game's clock then. If the row shows another time, another copy has run the clock.
    pub(super) time_ms: u64,
}

/// A game being played. All of its moves are kept here, so that it can be written as a new row
/// if the file is replaced, or if another copy of the program changes the same game.
#[derive(Default)]
pub(super) struct LiveGame {
    pub(super) row: Option<RowVersion>,
    pub(super) moves: Vec<Played>,
    /// The first move that differs from the disk, if any does.
    pub(super) changed_from: Option<usize>,
    pub(super) extras: GameExtras,
    /// Set while something is unwritten.
    pub(super) unwritten: Option<(Layout, GameState)>,
}

impl LiveGame {
    pub(super) fn continuing(stored: StoredCopy, generation: u32) -> Self {
        let row = RowVersion {
            generation,
            id: stored.id,
            revision: stored.revision,
            time_ms: stored.time_ms,
        };
        Self { row: Some(row), moves: stored.moves, ..Self::default() }
    }

    /// If the file has been replaced by one that has the game too, the game goes on in that row.
    pub(super) fn find_in_new_file(
        &mut self,
        db: &Connection,
        generation: u32,
        layout: &Layout,
    ) -> rusqlite::Result<()> {
        let Some(row) = self.row.filter(|row| row.generation != generation) else { return Ok(()) };
        let Some(stored) = stored_revision(db, row.id, layout, &self.extras)? else {
            return Ok(());
        };
        self.row = Some(RowVersion { generation, revision: row.revision.min(stored), ..row });
        // A later revision is the work of another copy. Any other may lack some of our moves.
        if stored <= row.revision {
            self.changed_from = Some(0);
        }
        Ok(())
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
        let query = "SELECT revision, time_ms FROM games WHERE id = ?1";
        let on_disk: Option<(i64, i64)> = db
            .prepare_cached(query)?
            .query_row([row.map(|row| row.id)], |found| {
                Ok((found.get("revision")?, found.get("time_ms")?))
            })
            .optional()?;
        let mut state = *state;
        let (mut row, changed_from) = match (row, on_disk, self.changed_from) {
            (Some(row), Some((revision, time_ms)), changed_from) if revision == row.revision => {
                let has_played = changed_from.is_some() || state.time_ms > row.time_ms;
                // Time spent looking at the board in the other copy is not on our clock.
                state.exposed |= has_played && time_ms != row.time_ms as i64;
                (row, changed_from)
            }
            // Another copy of the program has changed or deleted the game. Ours becomes a separate
            // game when it makes a move, and it has not made one yet.
            (Some(row), _, None) => {
                return write_marks(db, row.id, &GameState { restarted: false, ..state })
                    .and(Ok(row));
            }
            (original, ..) => {
                let id = insert(db, layout, &state, original)?;
                (RowVersion { generation, id, revision: 0, time_ms: 0 }, Some(0))
            }
        };
        row.time_ms = state.time_ms;
        let cell = |pos| layout.size().index(pos) as i64;
        if let Some(from) = changed_from {
            row.revision += 1;
            db.prepare_cached("DELETE FROM moves WHERE game = ?1 AND number >= ?2")?
                .execute([row.id, from as i64])?;
            let mut add = db.prepare_cached("INSERT INTO moves VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
            for (number, played) in (from as i64..).zip(&self.moves[from..]) {
                add.execute(params![
                    row.id,
                    number,
                    rows::kind_code(played.step.kind),
                    cell(played.step.at),
                    played.ms as i64,
                    played.automatic
                ])?;
            }
            let update = "UPDATE games SET revision = ?2, played_at = ?3, moves = ?4, outcome = ?5, \
                          bbbv = NULL, cleared = NULL, clicks = NULL, mistake = NULL, no_flag = NULL, \
                          scored_by = 0 WHERE id = ?1";
            let outcome = rows::outcome_code(state.outcome);
            db.prepare_cached(update)?.execute(params![
                row.id,
                row.revision,
                now_ms,
                self.moves.len() as i64,
                outcome
            ])?;
            extra_rows::write(db, row.id, layout, &self.extras)?;
            take_turn(db, row.id)?;
        }
        let update =
            "UPDATE games SET time_ms = max(time_ms, ?2), cursor = ?3, start = ?4 WHERE id = ?1";
        let GameState { origin, time_ms, cursor, .. } = state;
        db.prepare_cached(update)?.execute(params![
            row.id,
            time_ms as i64,
            cell(cursor),
            origin.start.map(cell)
        ])?;
        write_marks(db, row.id, &state).and(Ok(row))
    }
}

/// Makes this the game that was played last, unless it is already.
fn take_turn(db: &Connection, id: i64) -> rusqlite::Result<usize> {
    let latest: i64 =
        db.prepare_cached("SELECT max(last_turn) FROM games")?.query_row([], |row| row.get(0))?;
    let update = "UPDATE games SET last_turn = ?2 + 1, first_turn = iif(first_turn = 0, ?2 + 1, first_turn) \
                  WHERE id = ?1 AND NOT imported AND (last_turn < ?2 OR last_turn = 0)";
    db.prepare_cached(update)?.execute([id, latest])
}

/// Sets the marks that decide which records a game can set. It takes none back, as another copy may
/// have set one: nor does a game that has stopped being ranked become so again.
fn write_marks(db: &Connection, id: i64, state: &GameState) -> rusqlite::Result<usize> {
    let update = "UPDATE games SET assisted = assisted OR ?2, known = known OR ?3, \
                  exposed = exposed OR ?4, quick = quick OR ?5, ranked = ranked AND ?6, \
        restarted = ?7 WHERE id = ?1";
    db.prepare_cached(update)?.execute(params![
        id,
        state.assisted,
        state.origin.known,
        state.exposed,
        state.quick,
        state.origin.ranked,
        state.restarted
    ])
}

/// Notes that a daily board has been seen, and tells whether it had been before.
/// Unfinished games on that board become `exposed`, as their mines may now be given away.
pub(super) fn mark_daily_seen(db: &Connection, day: Date, spec: Spec) -> rusqlite::Result<bool> {
    let key = [i64::from(date_digits(day)), spec.mines() as i64];
    db.execute(
        "UPDATE games SET exposed = 1 WHERE daily = ?1 AND mines = ?2 AND outcome = 0",
        key,
    )?;
    Ok(db.execute("INSERT OR IGNORE INTO dailies VALUES (?1, ?2)", key)? == 0)
}

/// Adds a game with no moves. If it splits off from an `original` game, it is `known`, and an
/// unfinished original is `exposed`, since either may show the mines to the other.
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
    let logic = rows::logic_code(state.origin.dealing.grade());
    let imported = state.origin.imported;
    let known = is_second_try || original.is_some();
    let unfinished = rows::outcome_code(Outcome::Unfinished);
    db.execute(
        "UPDATE games SET exposed = 1 WHERE id = ?1 AND outcome = ?2",
        params![original.map(|original| original.id), unfinished],
    )?;
    db.execute(
        "INSERT INTO games (width, height, mines, no_guess, daily, known, logic, imported, guesses, ranked, revision, played_at, assisted, outcome, time_ms, cursor, moves) \
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, 0, 0, 0, 0, 0, 0, 0)",
        params![size.cols(), size.rows(), mines, state.origin.dealing.is_no_guess(), day, known, logic, imported, rows::guesses_code(state.origin.guesses), state.origin.ranked],
    )?;
    let id = db.last_insert_rowid();
    db.execute("INSERT INTO layouts VALUES (?1, ?2)", params![id, layout.to_bitmap()])?;
    Ok(id)
}

/// The revision of the game `id`, if it is the one played on `layout`. A game whose mines may have
/// moved since is known by the seed of its redraws.
pub(super) fn stored_revision(
    db: &Connection,
    id: i64,
    layout: &Layout,
    extras: &GameExtras,
) -> rusqlite::Result<Option<i64>> {
    let query = "SELECT revision FROM games JOIN layouts ON layouts.game = id \
        LEFT JOIN redraws ON redraws.game = id WHERE id = ?1 AND (bitmap = ?2 OR seed = ?3)";
    let seed = extras.redraws.as_ref().map(|redraws| redraws.seed.cast_signed());
    db.query_row(query, params![id, layout.to_bitmap(), seed], |row| row.get(0)).optional()
}
