//! The scores of finished games. They are written after the moves, as they can take a while.

use rusqlite::{Connection, params};

use super::database::Database;
use crate::game::{Game, LossCause, Scores};
use crate::message::Message;

/// How much is worked out. Each value is the `scored_by` of a game that has that much.
/// Raise `Full` when a game's logic may come out otherwise than before, and both when its scores
/// or its verdict may. `Full` stays the higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreDepth {
    /// What lists, records and statistics need.
    Summary = 3,
    /// Also what takes a review of every move.
    Full = 4,
}

/// All that is stored of a finished game beside its moves. Working it out needs no database.
pub(super) struct GameScores {
    depth: ScoreDepth,
    scores: Scores,
    no_flag: bool,
    mistake: Option<bool>,
}

impl GameScores {
    pub(super) fn of(game: &Game) -> Self {
        // The rows of `game_logic` are worked out here, and written at the end of `write`.
        Self { depth: ScoreDepth::Full, ..Self::for_summary(game) }
    }

    fn for_summary(game: &Game) -> Self {
        Self {
            depth: ScoreDepth::Summary,
            scores: game.scores(),
            no_flag: game.click_counts().no_flag,
            mistake: game.loss_cause().map(|cause| cause == LossCause::Mistake),
        }
    }

    pub(super) fn to_depth(game: &Game, depth: ScoreDepth) -> Self {
        match depth {
            ScoreDepth::Summary => Self::for_summary(game),
            ScoreDepth::Full => Self::of(game),
        }
    }

    /// Writes nothing if the game's moves have changed since `revision`, or if it has as much already.
    pub(super) fn write(&self, db: &Connection, id: i64, revision: i64) -> rusqlite::Result<()> {
        let update = "UPDATE games SET bbbv = ?3, cleared = ?4, clicks = ?5, mistake = ?6, no_flag = ?7, \
                      scored_by = ?8 WHERE id = ?1 AND revision = ?2 AND scored_by < ?8";
        let values = params![
            id,
            revision,
            self.scores.bbbv as i64,
            self.scores.cleared as i64,
            self.scores.clicks as i64,
            self.mistake,
            self.no_flag,
            self.depth as i64
        ];
        if db.prepare_cached(update)?.execute(values)? == 0 {
            return Ok(());
        }
        db.prepare_cached("DELETE FROM game_logic WHERE game = ?1")?.execute([id])?;
        Ok(())
    }
}

/// Writes what the summary of a game that has just ended needs. The rest is left for later.
pub(super) fn write_scores(
    database: &mut Database,
    id: i64,
    revision: i64,
    game: &Game,
) -> Result<(), Message> {
    let scores = GameScores::for_summary(game);
    database.write(|db| scores.write(db, id, revision))
}
