//! Brings up to date the scores that a kill left unwritten, or that older rules gave.
//! A fault is not reported: the games keep what they had.

use std::collections::HashMap;

use rusqlite::Connection;

use super::scoring::{GameScores, RULES_VERSION};
use super::{LoadedGame, Store};
use crate::game::Summary;
use crate::message::Message;
use crate::solver::JobControl;

/// How many games one transaction writes. So few never keep a save waiting.
const BATCH_GAMES: usize = 32;

pub(crate) struct ScoredGame {
    id: i64,
    revision: i64,
    played_at: i64,
    scores: GameScores,
}

impl Store {
    /// Every game, with scores that are up to date even if they cannot be written.
    pub(crate) fn scored_summaries(
        &mut self,
        control: &JobControl,
    ) -> Result<Vec<Summary>, Message> {
        let mut backlog = self.outdated_games();
        let total = backlog.len();
        let mut unwritten = HashMap::new();
        while let Some(batch) = self.work_out_batch(&mut backlog) {
            if !unwritten.is_empty() || !self.write_batch(&batch) {
                unwritten.extend(batch.into_iter().map(|game| (game.id, game.scores)));
            }
            control.report((total - backlog.len()) as u64, total as u64);
        }
        let mut games = self.summaries()?;
        for game in &mut games {
            if let Some(scores) = unwritten.get(&game.id) {
                scores.apply_to(game);
            }
        }
        Ok(games)
    }

    /// Scores the newest few games that have no scores at all, such as one that has just been lost.
    pub(super) fn score_newest_unscored(&mut self) {
        let mut backlog = self.scored_below(1);
        if let Some(batch) = self.work_out_batch(&mut backlog) {
            self.write_batch(&batch);
        }
    }

    /// The ids of the games whose scores are outdated, the newest last.
    pub(crate) fn outdated_games(&mut self) -> Vec<i64> {
        self.scored_below(RULES_VERSION)
    }

    /// The finished games whose `scored_by` is under `version`, the newest last.
    fn scored_below(&mut self, version: i64) -> Vec<i64> {
        let ids = |db: &Connection| {
            db.prepare("SELECT id FROM games WHERE outcome != 0 AND scored_by < ?1")?
                .query_map([version], |row| row.get("id"))?
                .collect::<Result<Vec<i64>, _>>()
        };
        // With ORDER BY, SQLite would read every game instead of the index.
        let mut ids = self.database.read(ids).unwrap_or_default();
        ids.sort_unstable();
        ids
    }

    /// Takes a batch of ids off the end of `backlog`, unless it is empty, and works out their scores.
    /// A game that cannot be read is left out.
    pub(crate) fn work_out_batch(&mut self, backlog: &mut Vec<i64>) -> Option<Vec<ScoredGame>> {
        if backlog.is_empty() {
            return None;
        }
        let mut batch = Vec::new();
        for id in backlog.split_off(backlog.len().saturating_sub(BATCH_GAMES)) {
            if let Ok(LoadedGame { game, stored, played_at, .. }) = self.load(id)
                && game.is_over()
            {
                let scores = GameScores::of(&game);
                batch.push(ScoredGame { id, revision: stored.revision, played_at, scores });
            }
        }
        Some(batch)
    }

    /// Tells whether it worked.
    pub(crate) fn write_batch(&mut self, batch: &[ScoredGame]) -> bool {
        let write = |db: &Connection| {
            // If the file has been replaced meanwhile, the id may now be another game's.
            let mut same_game =
                db.prepare("SELECT 1 FROM games WHERE id = ?1 AND played_at = ?2")?;
            for game in batch {
                if same_game.exists([game.id, game.played_at])? {
                    game.scores.write(db, game.id, game.revision)?;
                }
            }
            Ok(())
        };
        batch.is_empty() || self.database.write(write).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::game::Record;
    use crate::game::tests::{flag, game, pick};
    use crate::store::tests::{play, store};

    /// Wins with no flags, as release 1.0 scored them.
    fn old_history(folder: &Path, games: usize) -> Store {
        let mut store = store(folder);
        for _ in 0..games {
            store.begin(None);
            play(&mut store, &mut game(&[".*."]), &[pick(0, 0), pick(0, 2)]);
        }
        run(&mut store, "UPDATE games SET scored_by = 1, clicks = NULL, no_flag = NULL");
        store
    }

    fn run(store: &mut Store, change: &str) {
        store.database.write(|db| db.execute(change, [])).unwrap();
    }

    fn no_flag_games(store: &mut Store) -> usize {
        store.summaries().unwrap().iter().filter(|game| game.no_flag).count()
    }

    #[test]
    fn old_games_are_scored_a_batch_a_step_and_not_by_listing_them() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = old_history(folder.path(), BATCH_GAMES + 3);
        assert_eq!(no_flag_games(&mut store), 0);
        let mut backlog = store.outdated_games();
        let batch = store.work_out_batch(&mut backlog).unwrap();
        assert!(store.write_batch(&batch));
        assert_eq!(no_flag_games(&mut store), BATCH_GAMES);
        assert!(store.summaries().unwrap()[0].no_flag, "the newest come first");
        store.scored_summaries(&JobControl::default()).unwrap();
        assert_eq!(no_flag_games(&mut store), BATCH_GAMES + 3);
        assert!(store.outdated_games().is_empty());
    }

    #[test]
    fn a_game_that_cannot_be_read_does_not_hold_up_the_others() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = old_history(folder.path(), 3);
        run(&mut store, "DELETE FROM layouts WHERE game = 2");
        store.scored_summaries(&JobControl::default()).unwrap();
        assert_eq!(no_flag_games(&mut store), 2);
    }

    #[test]
    fn no_record_without_flags_is_claimed_over_wins_that_are_yet_to_be_scored() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = old_history(folder.path(), 2);
        store.begin(None);
        play(&mut store, &mut game(&[".*."]), &[pick(0, 0), flag(0, 1), pick(0, 2)]);
        // The second game is known to be no-flag, and slow. The first is quicker, but unscored.
        run(&mut store, "UPDATE games SET no_flag = 1, scored_by = 4, time_ms = 9000 WHERE id = 2");
        let win = |store: &mut Store| {
            store.begin(None);
            play(store, &mut game(&[".*."]), &[pick(0, 0), pick(0, 0), pick(0, 2)])
        };
        assert_eq!(win(&mut store), None);
        store.delete(4).unwrap();
        run(&mut store, "UPDATE games SET no_flag = 0, scored_by = 4 WHERE id = 1");
        assert_eq!(win(&mut store), Some(Record::BestNoFlag { before_ms: 9000 }));
    }
}
