//! A game as it comes back from its rows.

use rusqlite::{Connection, OptionalExtension};

use super::live_game::StoredCopy;
use super::{extra_rows, rows};
use crate::core::{Layout, Pos};
use crate::game::{Game, Outcome};

/// A stored game, ready to go on.
#[derive(Debug)]
pub(crate) struct LoadedGame {
    pub(crate) game: Game,
    pub(crate) cursor: Pos,
    pub(crate) played_at: i64,
    /// Whether it is stored as over. A damaged file may have lost the moves that show it.
    pub(super) is_finished: bool,
    pub(crate) stored: StoredCopy,
}

impl LoadedGame {
    pub(super) fn read(db: &Connection, id: i64) -> rusqlite::Result<Option<Self>> {
        let Some(summary) = rows::summaries(db, "WHERE id = ?1", [id])?.pop() else {
            return Ok(None);
        };
        let query = "SELECT revision, bitmap FROM games JOIN layouts ON game = id WHERE id = ?1";
        let found = db
            .query_row(query, [id], |row| {
                Ok((row.get("revision")?, row.get::<_, Vec<u8>>("bitmap")?))
            })
            .optional()?;
        let moves = rows::moves(db, id, summary.spec.size())?;
        let extras = extra_rows::read(db, id, summary.spec.size())?;
        Ok(found.and_then(|(revision, bitmap)| {
            let layout = Layout::from_bitmap(summary.spec.size(), &bitmap).ok()?;
            let game = Game::restore(layout, summary.state, moves, extras);
            let stored = StoredCopy {
                id,
                revision,
                time_ms: summary.state.time_ms,
                moves: game.moves().to_vec(),
            };
            Some(Self {
                game,
                cursor: summary.state.cursor,
                played_at: summary.played_at,
                is_finished: summary.state.outcome != Outcome::Unfinished,
                stored,
            })
        }))
    }

    pub(crate) fn can_go_on(&self) -> bool {
        !self.is_finished && !self.game.origin.imported
    }
}
