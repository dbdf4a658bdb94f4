//! The scores of finished games. They are written after the moves, as they can take a while.

use rusqlite::{Connection, params};

use super::database::Database;
use super::{LoadedGame, Store};
use crate::game::{Game, LossCause, Scores};
use crate::message::Message;

/// Raise this when a finished game may get other scores or another verdict than before.
const RULES_VERSION: i64 = 2;
/// How many games one listing scores at most, so that a long history never holds it up for long.
const MOST_AT_ONCE: i64 = 500;

impl Store {
    /// Scores the games that a kill left unscored, and then those that older rules scored, the
    /// newest first. A fault is not reported: the games keep what they had.
    pub(super) fn score_outdated(&mut self) {
        let outdated = |db: &Connection| {
            let query = "SELECT id FROM games WHERE outcome != 0 AND scored_by < ?1 ORDER BY scored_by, id DESC LIMIT ?2";
            db.prepare(query)?
                .query_map([RULES_VERSION, MOST_AT_ONCE], |row| row.get("id"))?
                .collect::<Result<Vec<i64>, _>>()
        };
        for id in self.database.read(outdated).unwrap_or_default() {
            if let Ok(LoadedGame { game, stored, .. }) = self.load(id)
                && write_scores(&mut self.database, id, stored.revision, &game).is_err()
            {
                return;
            }
        }
    }
}

/// All that is stored of a finished game beside its moves. Working it out needs no database.
pub(super) struct GameScores {
    scores: Scores,
    mistake: Option<bool>,
}

impl GameScores {
    pub(super) fn of(game: &Game) -> Self {
        let mistake = game.loss_cause().map(|cause| cause == LossCause::Mistake);
        Self { scores: game.scores(), mistake }
    }

    /// Writes nothing if the game's moves have changed since `revision`.
    pub(super) fn write(&self, db: &Connection, id: i64, revision: i64) -> rusqlite::Result<()> {
        let update = "UPDATE games SET bbbv = ?3, cleared = ?4, clicks = ?5, mistake = ?6, scored_by = ?7 \
                      WHERE id = ?1 AND revision = ?2";
        let values = params![
            id,
            revision,
            self.scores.bbbv as i64,
            self.scores.cleared as i64,
            self.scores.clicks as i64,
            self.mistake,
            RULES_VERSION
        ];
        db.prepare_cached(update)?.execute(values).map(drop)
    }
}

/// Writes the scores of a finished game, unless its moves have changed since `revision`.
pub(super) fn write_scores(
    database: &mut Database,
    id: i64,
    revision: i64,
    game: &Game,
) -> Result<(), Message> {
    let scores = GameScores::of(game);
    database.write(|db| scores.write(db, id, revision))
}
