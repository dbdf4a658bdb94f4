//! The names on imported games, and which of them are the player's own.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::Store;
use crate::message::Message;

/// Whose the games under one name are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) is_yours: bool,
    /// Whether the player has said so. Until then a name is theirs only if release 1.1 imported it.
    pub(crate) is_settled: bool,
}

impl Claim {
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
    pub(crate) claim: Claim,
}

pub(super) fn claim_on(db: &Connection, name: &str) -> rusqlite::Result<Claim> {
    let query = "SELECT by_other, name_settled FROM games WHERE player = ?1 LIMIT 1";
    let stored = db.prepare_cached(query)?.query_row([name], Claim::in_row).optional()?;
    Ok(stored.unwrap_or(Claim::OF_NEW_NAME))
}

impl Store {
    /// Every name on a stored game.
    pub(crate) fn named_players(&mut self) -> Result<Vec<NamedPlayer>, Message> {
        let query = "SELECT player, count(*) AS games, by_other, name_settled FROM games \
                     WHERE player IS NOT NULL GROUP BY player";
        let player = |row: &Row<'_>| {
            let games = row.get::<_, u32>("games")? as usize;
            Ok(NamedPlayer { name: row.get("player")?, games, claim: Claim::in_row(row)? })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::progress::tests::on_one_two_one;
    use crate::store::ImportedGame;
    use crate::store::tests::store;

    #[test]
    fn games_give_progress_baselines_and_drills_only_while_their_name_is_claimed() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(folder.path());
        for (think_ms, is_won) in [(500, true), (700, false)] {
            let mut game = on_one_two_one(think_ms, is_won);
            let changes = game.take_changes(game.focus()).unwrap();
            let name = Some("Ann".to_owned());
            let mut game = ImportedGame::new(game, changes.layout, changes.state, name, 0);
            game.score();
            store.import(&[game]).unwrap();
        }
        let own_kind = on_one_two_one(1, true).kind();
        let counted_in = |store: &mut Store| {
            [
                !store.reviewed_progress(|_| true).unwrap().is_empty(),
                store.baseline(own_kind, None).unwrap().best.is_some(),
                !store.practice_log_with_own_drills(0).cards.is_empty(),
                store.last_finished().unwrap().is_some(),
            ]
        };
        assert_eq!(counted_in(&mut store), [false; 4]);
        let mut ann = store.named_players().unwrap().remove(0);
        for is_yours in [true, false, true] {
            ann.claim = Claim { is_yours, is_settled: true };
            store.set_claims(&[&ann]).unwrap();
            assert_eq!(counted_in(&mut store), [is_yours; 4]);
        }
    }
}
