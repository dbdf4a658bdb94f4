//! What is worked out from finished games, as the tables hold it, and which games still lack it.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::database::Database;
use super::loaded_game::LoadedGame;
use super::practice_rows::CardRow;
use super::rows;
use crate::game::{LossCause, Scores, Summary};
use crate::message::Message;

/// Raise this when a finished game may get other scores or another verdict than before.
const RULES_VERSION: i64 = 4;
/// Raise this when the review of a game may find other logic than before.
const LOGIC_VERSION: i64 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GameScores {
    pub(crate) scores: Scores,
    pub(crate) no_flag: bool,
    pub(crate) loss_cause: Option<LossCause>,
}

/// What the review of a game says of the player's logic. Each topic goes by its stored name.
#[derive(Debug)]
pub(crate) struct LogicRows {
    pub(crate) tallies: Vec<TallyRow>,
    pub(crate) fatal: Option<String>,
}

#[derive(Debug)]
pub(crate) struct TallyRow {
    pub(crate) topic: String,
    pub(crate) met: u32,
    pub(crate) missed: u32,
    pub(crate) think_ms: Vec<u32>,
}

/// All that has just been worked out from one game.
#[derive(Debug)]
pub(crate) struct DerivedRows {
    pub(crate) id: i64,
    revision: i64,
    played_at: i64,
    pub(crate) scores: GameScores,
    /// With the text that says how the game was played.
    pub(crate) logic: Option<(LogicRows, String)>,
    pub(crate) cards: Option<Vec<CardRow>>,
}

impl GameScores {
    /// Writes nothing if the game is up to date.
    pub(super) fn write(&self, db: &Connection, id: i64) -> rusqlite::Result<()> {
        let update = "UPDATE games SET bbbv = ?2, cleared = ?3, clicks = ?4, mistake = ?5, \
                      no_flag = ?6, scored_by = ?7 WHERE id = ?1 AND scored_by < ?7";
        let values = params![
            id,
            self.scores.bbbv as i64,
            self.scores.cleared as i64,
            self.scores.clicks as i64,
            self.loss_cause.map(|cause| cause == LossCause::Mistake),
            self.no_flag,
            RULES_VERSION
        ];
        db.prepare_cached(update)?.execute(values).map(drop)
    }
}

impl LogicRows {
    fn write(&self, db: &Connection, id: i64, play: &str) -> rusqlite::Result<()> {
        db.prepare_cached("INSERT OR REPLACE INTO game_reviews VALUES (?1, ?2, ?3, ?4)")?
            .execute(params![id, LOGIC_VERSION, self.fatal, play])?;
        db.prepare_cached("DELETE FROM game_logic WHERE game = ?1")?.execute([id])?;
        let mut add = db.prepare_cached("INSERT INTO game_logic VALUES (?1, ?2, ?3, ?4, ?5)")?;
        for tally in &self.tallies {
            let times: Vec<u8> = tally.think_ms.iter().flat_map(|ms| ms.to_le_bytes()).collect();
            add.execute(params![id, tally.topic, tally.met, tally.missed, times])?;
        }
        Ok(())
    }

    /// `None` if the game has not been reviewed. A row with invalid values is skipped.
    fn read(db: &Connection, id: i64) -> rusqlite::Result<Option<Self>> {
        let mark = "SELECT fatal FROM game_reviews WHERE game = ?1 AND version >= ?2";
        let fatal = db.prepare_cached(mark)?.query_row([id, LOGIC_VERSION], |row| row.get(0));
        let Some(fatal) = fatal.optional()? else { return Ok(None) };
        let tally = |row: &Row<'_>| {
            let (topic, met, missed, times): (_, _, _, Vec<u8>) = row.try_into().ok()?;
            let think_ms = times.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
            Some(TallyRow { topic, met, missed, think_ms })
        };
        let mut query =
            db.prepare_cached("SELECT name, met, missed, times FROM game_logic WHERE game = ?1")?;
        let tallies = query.query_map([id], |row| Ok(tally(row)))?.filter_map(Result::transpose);
        Ok(Some(Self { tallies: tallies.collect::<Result<_, _>>()?, fatal }))
    }
}

impl DerivedRows {
    pub(crate) fn new(game: &LoadedGame, scores: GameScores) -> Self {
        let (id, revision) = (game.stored.id, game.stored.revision);
        Self { id, revision, played_at: game.played_at, scores, logic: None, cards: None }
    }

    /// Writes nothing if the game has changed or gone since it was loaded. If the file has been
    /// replaced meanwhile, the id may even be another game's.
    fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        let same_game = "SELECT 1 FROM games WHERE id = ?1 AND revision = ?2 AND played_at = ?3";
        if !db.prepare_cached(same_game)?.exists([self.id, self.revision, self.played_at])? {
            return Ok(());
        }
        self.scores.write(db, self.id)?;
        if let Some((logic, play)) = &self.logic {
            logic.write(db, self.id, play)?;
        }
        if let Some(cards) = &self.cards
            && db.execute("INSERT OR IGNORE INTO drilled_games VALUES (?1)", [self.id])? > 0
        {
            for card in cards {
                card.write(db, "IGNORE", Some(self.id))?;
            }
        }
        Ok(())
    }
}

pub(crate) struct DerivedTables<'a> {
    pub(super) database: &'a mut Database,
}

impl DerivedTables<'_> {
    /// The finished games that have no scores at all, the newest first.
    pub(crate) fn unscored(&mut self) -> Result<Vec<i64>, Message> {
        self.scored_below(1)
    }

    /// The same, and those that older rules scored.
    pub(crate) fn outdated(&mut self) -> Result<Vec<i64>, Message> {
        self.scored_below(RULES_VERSION)
    }

    fn scored_below(&mut self, version: i64) -> Result<Vec<i64>, Message> {
        let mut ids: Vec<i64> = self.database.read(|db| {
            let mut query =
                db.prepare("SELECT id FROM games WHERE outcome != 0 AND scored_by < ?1")?;
            query.query_map([version], |row| row.get(0))?.collect()
        })?;
        // With ORDER BY, SQLite would read every game instead of the index.
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    /// Those of the player's last `count` games that are over and have no review, the latest first.
    pub(crate) fn unreviewed(&mut self, count: i64) -> Result<Vec<Summary>, Message> {
        let filter = "WHERE id IN (SELECT id FROM games WHERE NOT by_other ORDER BY last_turn DESC LIMIT ?1) \
             AND NOT EXISTS (SELECT 1 FROM game_reviews WHERE game = id AND version >= ?2) \
             AND outcome != 0 ORDER BY last_turn DESC";
        self.database.read(|db| rows::summaries(db, filter, [count, LOGIC_VERSION]))
    }

    /// The player's latest `count` games that have a review. Old games are not searched for more.
    pub(crate) fn reviewed(&mut self, count: i64) -> Result<Vec<Summary>, Message> {
        let filter = "WHERE id IN (SELECT id FROM games WHERE NOT by_other ORDER BY played_at DESC LIMIT 20 * ?1) \
             AND id IN (SELECT game FROM game_reviews) ORDER BY played_at DESC, id DESC LIMIT ?1";
        self.database.read(|db| rows::summaries(db, filter, [count]))
    }

    /// The player's latest `count` finished games of up to `most_cells` that no drills have been
    /// cut from. Losses go before wins.
    pub(crate) fn uncut(&mut self, count: i64, most_cells: usize) -> Result<Vec<Summary>, Message> {
        let filter = "WHERE id IN (SELECT id FROM games WHERE outcome != 0 AND width * height <= ?2 \
                 AND NOT by_other AND id NOT IN (SELECT game FROM drilled_games) \
                 ORDER BY played_at DESC, id DESC LIMIT ?1) \
             ORDER BY outcome DESC, played_at DESC, id DESC";
        self.database.read(|db| rows::summaries(db, filter, [count, most_cells as i64]))
    }

    /// For each of `games`, its logic if it has been reviewed.
    pub(crate) fn logic(&mut self, games: &[&Summary]) -> Result<Vec<Option<LogicRows>>, Message> {
        self.database.read(|db| games.iter().map(|game| LogicRows::read(db, game.id)).collect())
    }

    /// For each of `games`, the text that says how it was played, if it has been reviewed.
    pub(crate) fn play(&mut self, games: &[&Summary]) -> Result<Vec<Option<String>>, Message> {
        let query = "SELECT play FROM game_reviews WHERE game = ?1 AND version >= ?2";
        self.database.read(|db| {
            let mut query = db.prepare_cached(query)?;
            let play = |game: &&Summary| {
                let text = query.query_row([game.id, LOGIC_VERSION], |row| Ok(row.get(0).ok()));
                Ok(text.optional()?.flatten())
            };
            games.iter().map(play).collect()
        })
    }

    /// Those of these games that can be read.
    pub(crate) fn load(&mut self, ids: &[i64]) -> Result<Vec<LoadedGame>, Message> {
        self.database
            .read(|db| ids.iter().filter_map(|&id| LoadedGame::read(db, id).transpose()).collect())
    }

    pub(crate) fn write(&mut self, batch: &[DerivedRows]) -> Result<(), Message> {
        self.database.write(|db| batch.iter().try_for_each(|rows| rows.write(db)))
    }
}
