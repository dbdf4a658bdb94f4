//! Games that were played in other programs.

use std::cmp::Reverse;

use rusqlite::{Connection, OptionalExtension, params};

use super::database::Database;
use super::derived_rows::GameScores;
use super::fingerprint::{self, Fingerprint};
use super::live_game::LiveGame;
use super::loaded_game::LoadedGame;
use super::{players, rows};
use crate::core::Layout;
use crate::game::{Game, GameState, Summary};
use crate::message::Message;

/// How many games one transaction removes, so that the file is never locked for long.
const REMOVED_AT_ONCE: i64 = 256;
/// Copies of one game may differ by this much in their dates, as not all state a time zone.
const ZONES_APART_MS: i64 = 2 * 86_400_000;

pub(crate) struct ImportedGame {
    game: Game,
    layout: Layout,
    state: GameState,
    player: Option<String>,
    /// In milliseconds since 1970.
    played_at: i64,
    /// Whether the replay states that date. If not, it is only the date of its file.
    pub(crate) is_dated: bool,
    fingerprint: Fingerprint,
    scores: Option<GameScores>,
}

impl ImportedGame {
    pub(crate) fn new(
        game: Game,
        layout: Layout,
        mut state: GameState,
        player: Option<String>,
        played_at: i64,
    ) -> Self {
        state.origin.imported = true;
        let fingerprint = fingerprint::of_game(&layout, &game);
        Self { game, layout, state, player, played_at, is_dated: false, fingerprint, scores: None }
    }

    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// Gives it the scores that `work_out` finds, if the game is over.
    pub(crate) fn score(&mut self, work_out: fn(&Game) -> GameScores) {
        self.scores = self.game.is_over().then(|| work_out(&self.game));
    }

    /// Whether the store has all of it. A damaged file may have lost its moves or its layout.
    fn was_imported(&self, db: &Connection) -> rusqlite::Result<bool> {
        let whole = "SELECT 1 FROM games JOIN layouts ON layouts.game = id WHERE fingerprint = ?1 \
                     AND moves = (SELECT count(*) FROM moves WHERE moves.game = id) AND bitmap = ?2";
        db.prepare_cached(whole)?.exists(params![self.fingerprint, self.layout.to_bitmap()])
    }

    /// The stored copy of this game with what this replay adds to it, if it adds anything: a mode,
    /// or the real date of a game that was stored under the date of a file.
    fn corrected_copy(&self, db: &Connection) -> rusqlite::Result<Option<Summary>> {
        let copy = rows::summaries(db, "WHERE fingerprint = ?1", [self.fingerprint])?.pop();
        let Some(stored) = copy else { return Ok(None) };
        let mut corrected = stored;
        corrected.state.assisted |= self.state.assisted;
        corrected.state.origin.ranked &= self.state.origin.ranked;
        corrected.state.origin.guesses = stored.state.origin.guesses.max(self.state.origin.guesses);
        corrected.state.origin.known |= self.state.origin.known;
        corrected.state.origin.dealing = stored.state.origin.dealing.max(self.state.origin.dealing);
        if self.is_dated && self.played_at + ZONES_APART_MS < stored.played_at {
            corrected.played_at = self.played_at;
        }
        Ok((corrected != stored).then_some(corrected))
    }

    /// Whether it is an export of a game played here. That game may have gone on since.
    fn was_played_here(&self, db: &Connection, own_boards: &OwnBoards) -> rusqlite::Result<bool> {
        for id in own_boards.games_on(&self.layout) {
            if let Some(own) = LoadedGame::read(db, id)?
                && fingerprint::opening_moves(&own.game)
                    .starts_with(&fingerprint::opening_moves(&self.game))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn write(&self, db: &Connection, generation: u32) -> rusqlite::Result<()> {
        let moves = self.game.moves().to_vec();
        let unwritten = LiveGame { moves, ..LiveGame::default() };
        let row = unwritten.write(db, generation, &self.layout, &self.state, self.played_at)?;
        let claim = self.player().map(|name| players::claim_on(db, name)).transpose()?;
        // It takes the place of whatever is left of a damaged copy.
        db.prepare_cached("DELETE FROM games WHERE fingerprint = ?1")?
            .execute([self.fingerprint])?;
        let update = "UPDATE games SET player = ?2, fingerprint = ?3, by_other = ?4, \
                      name_settled = ?5 WHERE id = ?1";
        db.prepare_cached(update)?.execute(params![
            row.id,
            self.player,
            self.fingerprint,
            claim.is_some_and(|claim| !claim.is_yours),
            claim.is_some_and(|claim| claim.is_settled)
        ])?;
        if let Some(scores) = &self.scores {
            scores.write(db, row.id)?;
        }
        Ok(())
    }
}

fn write_correction(db: &Connection, game: &Summary) -> rusqlite::Result<usize> {
    let update = "UPDATE games SET assisted = ?2, known = ?3, no_guess = ?4, played_at = ?5, \
        guesses = ?6, ranked = ?7 WHERE id = ?1";
    let GameState { assisted, origin, .. } = game.state;
    db.execute(
        update,
        params![
            game.id,
            assisted,
            origin.known,
            origin.dealing.is_no_guess(),
            game.played_at,
            rows::guesses_code(origin.guesses),
            origin.ranked
        ],
    )
}

fn id_with(db: &Connection, fingerprint: Fingerprint) -> rusqlite::Result<Option<i64>> {
    let mut query = db.prepare_cached("SELECT id FROM games WHERE fingerprint = ?1")?;
    query.query_row([fingerprint], |row| row.get(0)).optional()
}

/// The board and id of each game that was played here, sorted. Those games store no fingerprint,
/// as they change with every move.
#[derive(Default)]
pub(crate) struct OwnBoards(Vec<(Fingerprint, i64)>);

impl OwnBoards {
    fn games_on(&self, layout: &Layout) -> impl Iterator<Item = i64> {
        let wanted = fingerprint::of_layout(layout);
        let first = self.0.partition_point(|(board, _)| *board < wanted);
        self.0[first..].iter().take_while(move |(board, _)| *board == wanted).map(|&(_, id)| id)
    }
}

/// Moves each imported game to its date in `games`, which has the newest first. The games that were
/// played here keep their order, whatever the clock said.
pub(super) fn placed_by_date(mut games: Vec<Summary>) -> Vec<Summary> {
    let mut imported: Vec<_> = games.extract_if(.., |game| game.state.origin.imported).collect();
    if imported.is_empty() {
        return games;
    }
    imported.sort_by_key(|game| Reverse(game.played_at));
    let mut merged = Vec::with_capacity(games.len() + imported.len());
    let mut imported = imported.into_iter().peekable();
    for own in games {
        while let Some(newer) = imported.next_if(|game| game.played_at > own.played_at) {
            merged.push(newer);
        }
        merged.push(own);
    }
    merged.extend(imported);
    merged
}

pub(crate) struct Imports<'a> {
    pub(super) database: &'a mut Database,
}

impl Imports<'_> {
    /// The id under which `game` was imported, if it was.
    pub(crate) fn imported_copy(&mut self, game: &Game) -> Result<Option<i64>, Message> {
        let Some(layout) = game.layout() else { return Ok(None) };
        self.database.read(|db| id_with(db, fingerprint::of_game(layout, game)))
    }

    pub(crate) fn own_boards(&mut self) -> Result<OwnBoards, Message> {
        self.database.read(|db| {
            let mut query = db.prepare(
                "SELECT id, width, height, bitmap FROM games JOIN layouts ON game = id WHERE NOT imported",
            )?;
            let mut rows = query.query([])?;
            let mut boards = Vec::new();
            while let Some(row) = rows.next()? {
                // A row with invalid values is skipped, as it is in every list.
                if let (Ok(cols), Ok(lines)) = (row.get("width"), row.get("height")) {
                    let bitmap: Vec<u8> = row.get("bitmap")?;
                    boards.push((fingerprint::of_board(cols, lines, &bitmap), row.get("id")?));
                }
            }
            boards.sort_unstable();
            Ok(OwnBoards(boards))
        })
    }

    /// `games`, but for those that were played here, or imported before and need no correction.
    pub(crate) fn without_stored(
        &mut self,
        mut games: Vec<ImportedGame>,
        own_boards: &OwnBoards,
    ) -> Result<Vec<ImportedGame>, Message> {
        let is_stored = |db: &Connection, game: &ImportedGame| {
            if game.was_imported(db)? {
                Ok(game.corrected_copy(db)?.is_none())
            } else {
                game.was_played_here(db, own_boards)
            }
        };
        let stored: Vec<bool> =
            self.database.read(|db| games.iter().map(|game| is_stored(db, game)).collect())?;
        // The list is empty if there is no file yet.
        let mut stored = stored.into_iter();
        games.retain(|_| stored.next() != Some(true));
        Ok(games)
    }

    /// Adds `games` in one transaction, and tells how many were new.
    pub(crate) fn import(&mut self, games: &[ImportedGame]) -> Result<usize, Message> {
        if games.is_empty() {
            return Ok(0);
        }
        self.database.write_to_generation(|db, generation| {
            let mut added = 0;
            for game in games {
                // It may be in `games` twice, or another import may have just added it.
                if !game.was_imported(db)? {
                    game.write(db, generation)?;
                    added += 1;
                } else if let Some(corrected) = game.corrected_copy(db)? {
                    write_correction(db, &corrected)?;
                }
            }
            Ok(added)
        })
    }

    pub(crate) fn imported_count(&mut self) -> Result<u32, Message> {
        let query = "SELECT count(*) FROM games WHERE imported";
        self.database.read(|db| db.query_row(query, [], |row| row.get(0)))
    }

    /// Removes a batch of imported games, and tells how many. It gives 0 once none is left.
    pub(crate) fn remove_some_imported(&mut self) -> Result<usize, Message> {
        const BATCH: &str = "SELECT id FROM games WHERE imported LIMIT ?1";
        // Checked before writing, which would make the file if there is none.
        if !self.database.read(|db| db.prepare(BATCH)?.exists([REMOVED_AT_ONCE]))? {
            return Ok(0);
        }
        let delete = format!("DELETE FROM games WHERE id IN ({BATCH})");
        self.database.write(|db| db.execute(&delete, [REMOVED_AT_ONCE]))
    }
}
