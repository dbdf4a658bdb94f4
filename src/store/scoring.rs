//! The scores of finished games. They are written after the moves, as they can take a while.

use rusqlite::{Connection, params};

use super::database::Database;
use crate::game::{Game, LossCause, Scores, Summary};
use crate::message::Message;

/// Raise this when a finished game may get other scores or another verdict than before.
pub(super) const RULES_VERSION: i64 = 4;

/// All that is stored of a finished game beside its moves. Working it out needs no database.
pub(super) struct GameScores {
    scores: Scores,
    no_flag: bool,
    loss_cause: Option<LossCause>,
}

impl GameScores {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            scores: game.scores(),
            no_flag: game.click_counts().no_flag,
            loss_cause: game.loss_cause(),
        }
    }

    pub(super) fn apply_to(&self, game: &mut Summary) {
        game.bbbv = Some((self.scores.bbbv, self.scores.cleared));
        game.clicks = self.scores.clicks;
        game.loss_cause = self.loss_cause;
        game.no_flag = self.no_flag;
    }

    /// Writes nothing if the game's moves have changed since `revision`, or if it is up to date.
    pub(super) fn write(&self, db: &Connection, id: i64, revision: i64) -> rusqlite::Result<()> {
        let update = "UPDATE games SET bbbv = ?3, cleared = ?4, clicks = ?5, mistake = ?6, no_flag = ?7, \
                      scored_by = ?8 WHERE id = ?1 AND revision = ?2 AND scored_by < ?8";
        let values = params![
            id,
            revision,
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
