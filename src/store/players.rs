//! The names on imported games, and which of them are the player's own.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::database::Database;
use crate::message::Message;

/// Whose the games under one name are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NameClaim {
    pub(crate) is_yours: bool,
    /// Whether the player has said so. Until then a name is theirs only if release 1.1 imported it.
    pub(crate) is_settled: bool,
}

impl NameClaim {
    pub(crate) const OF_NEW_NAME: Self = Self { is_yours: false, is_settled: false };

    fn in_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            is_yours: !row.get::<_, bool>("by_other")?,
            is_settled: row.get("name_settled")?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedPlayer {
    pub(crate) name: String,
    pub(crate) games: usize,
    pub(crate) claim: NameClaim,
}

pub(super) fn claim_on(db: &Connection, name: &str) -> rusqlite::Result<NameClaim> {
    let query = "SELECT by_other, name_settled FROM games WHERE player = ?1 LIMIT 1";
    let stored = db.prepare_cached(query)?.query_row([name], NameClaim::in_row).optional()?;
    Ok(stored.unwrap_or(NameClaim::OF_NEW_NAME))
}

pub(crate) struct Players<'a> {
    pub(super) database: &'a mut Database,
}

impl Players<'_> {
    /// The names that imported games came with, by game. A summary has none, to stay small.
    pub(crate) fn by_game(&mut self) -> Result<HashMap<i64, String>, Message> {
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

    /// The name that an imported game's file gave.
    pub(crate) fn of_game(&mut self, id: i64) -> Result<Option<String>, Message> {
        let query = "SELECT player FROM games WHERE id = ?1";
        self.database
            .read(|db| Ok(db.query_row(query, [id], |row| row.get(0)).optional()?.flatten()))
    }

    /// Every name on a stored game.
    pub(crate) fn all(&mut self) -> Result<Vec<NamedPlayer>, Message> {
        let query = "SELECT player, count(*) AS games, by_other, name_settled FROM games \
                     WHERE player IS NOT NULL GROUP BY player";
        let player = |row: &Row<'_>| {
            let games = row.get::<_, u32>("games")? as usize;
            Ok(NamedPlayer { name: row.get("player")?, games, claim: NameClaim::in_row(row)? })
        };
        self.database.read(|db| db.prepare(query)?.query_map([], player)?.collect())
    }

    pub(crate) fn is_your_name(&mut self, name: &str) -> Result<bool, Message> {
        self.database.read(|db| Ok(claim_on(db, name)?.is_yours))
    }

    /// Stores the claim of each of `players` on all the games under that name.
    pub(crate) fn set_claims(&mut self, players: &[&NamedPlayer]) -> Result<(), Message> {
        if players.is_empty() {
            return Ok(());
        }
        self.database.write(|db| {
            let update = "UPDATE games SET by_other = ?2, name_settled = ?3 WHERE player = ?1";
            for NamedPlayer { name, claim, .. } in players {
                db.prepare_cached(update)?.execute(params![
                    name,
                    !claim.is_yours,
                    claim.is_settled
                ])?;
            }
            // The drills that wait to be asked were cut while those games counted as the player's.
            db.execute_batch(
                "DELETE FROM drill_cards WHERE game IN (SELECT id FROM games WHERE by_other);
                 DELETE FROM drilled_games WHERE game IN (SELECT id FROM games WHERE by_other)",
            )
        })
    }
}
