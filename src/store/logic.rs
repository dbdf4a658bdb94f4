//! What reviews say of the player's logic, and the progress and baselines that are drawn from it.
//!
//! A review takes far longer than a game's scores, so it is stored apart from them, and nothing
//! waits for it.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Store, rows};
use crate::coach::progress::{GameLogic, KindHistory, Progress, RecentLogic};
use crate::coach::{Baseline, Topic, TopicTally};
use crate::game::{BoardKind, Summary};
use crate::message::Message;

/// Raise this when the review of a game may find other logic than before.
const LOGIC_VERSION: i64 = 2;
/// How far back games are reviewed without being asked for. That many give most topics a usual time.
const LATEST_GAMES: i64 = 30;

impl Store {
    /// The progress of each kind, the most played first. It reviews no game, so it is quick.
    pub(crate) fn progress(&mut self) -> Result<Vec<Progress>, Message> {
        self.database.read(|db| {
            let games = rows::summaries(db, "", [])?;
            let mut kinds = Vec::new();
            for history in KindHistory::split(&games) {
                kinds.push(Progress::of(&history, recent_logic(db, history.recent())?));
            }
            Ok(kinds)
        })
    }

    /// The progress of the kinds that are `wanted`, once their recent games have been reviewed.
    pub(crate) fn reviewed_progress(
        &mut self,
        wanted: impl Fn(BoardKind) -> bool,
    ) -> Result<Vec<Progress>, Message> {
        let mut kinds = self.progress()?;
        let mut waiting = Vec::new();
        for progress in kinds.iter().filter(|progress| wanted(progress.kind)) {
            waiting.extend(&progress.weak_spots.waiting);
        }
        if !waiting.is_empty() {
            self.review_games(&waiting);
            kinds = self.progress()?;
        }
        kinds.retain(|progress| wanted(progress.kind));
        Ok(kinds)
    }

    /// Reviews those of the last few games that count and have no review yet.
    pub(crate) fn review_latest(&mut self) {
        let latest = "WHERE id IN (SELECT id FROM games WHERE NOT by_other ORDER BY last_turn DESC LIMIT ?1) \
                      AND id NOT IN (SELECT game FROM game_reviews WHERE version >= ?2) \
                      AND outcome != 0 ORDER BY last_turn DESC";
        let games =
            self.database.read(|db| rows::summaries(db, latest, [LATEST_GAMES, LOGIC_VERSION]));
        let mut games = games.unwrap_or_default();
        games.retain(|game| game.counts() && GameLogic::is_wanted_for(game.spec));
        self.review_games(&Vec::from_iter(games.iter().map(|game| game.id)));
    }

    /// Stores the logic of those of these games that are over, and brings their scores up to date.
    /// A fault is not reported: the games go on waiting.
    pub(crate) fn review_games(&mut self, ids: &[i64]) {
        for &id in ids {
            let Ok(loaded) = self.load(id) else { continue };
            let game = &loaded.game;
            if !game.is_over() || !GameLogic::is_wanted_for(game.spec()) {
                continue;
            }
            let logic = GameLogic::of(game);
            let revision = loaded.stored.revision;
            let written = super::scoring::write_scores(&mut self.database, id, revision, game)
                .and_then(|()| self.database.write(|db| write_logic(db, id, &logic)));
            if written.is_err() {
                return;
            }
        }
    }

    /// What the player's games of this `kind` say, the game `except_id` aside. Whatever the kind
    /// has too few games for is taken from the others of its size that were played alike.
    pub(crate) fn baseline(
        &mut self,
        kind: BoardKind,
        except_id: Option<i64>,
    ) -> Result<Baseline, Message> {
        if kind.by_other {
            return Ok(Baseline::default());
        }
        let filter =
            "WHERE width = ?1 AND height = ?2 AND mines = ?3 AND quick = ?4 AND id IS NOT ?5";
        let (size, mines) = (kind.spec.size(), kind.spec.mines() as i64);
        let values = params![size.cols(), size.rows(), mines, kind.quick, except_id];
        let games = self.database.read(|db| rows::summaries(db, filter, values))?;
        let mut histories = KindHistory::split(&games);
        histories.sort_by_key(|history| history.kind != kind);
        let mut usual_ms: Vec<(Topic, u32)> = Vec::new();
        let mut reviews_left = GameLogic::games_at_once(kind.spec);
        for history in &histories {
            let read = |db: &Connection| recent_logic(db, history.recent());
            let mut logic = self.database.read(read)?;
            // Games that were imported, or played in plain mode, may have had no review yet.
            let to_review = reviews_left.saturating_sub(logic.games).min(logic.waiting.len());
            if to_review > 0 {
                self.review_games(&logic.waiting[..to_review]);
                reviews_left -= to_review;
                logic = self.database.read(read)?;
            }
            for usual in logic.usual_ms() {
                if usual_ms.iter().all(|known| known.0 != usual.0) {
                    usual_ms.push(usual);
                }
            }
        }
        let wins = games.iter().filter(|game| game.is_record_win());
        let best = wins.min_by_key(|game| (game.kind() != kind, game.state.time_ms));
        let best = best.and_then(|game| self.load(game.id).ok()).map(|loaded| loaded.game);
        Ok(Baseline { best, usual_ms })
    }
}

/// Replaces what is stored of a game's logic. If the game has been deleted, it does nothing.
pub(super) fn write_logic(db: &Connection, id: i64, logic: &GameLogic) -> rusqlite::Result<()> {
    let mark = "INSERT OR REPLACE INTO game_reviews SELECT id, ?2, ?3 FROM games WHERE id = ?1";
    let fatal = logic.fatal.map(Topic::key);
    if db.prepare_cached(mark)?.execute(params![id, LOGIC_VERSION, fatal])? == 0 {
        return Ok(());
    }
    db.prepare_cached("DELETE FROM game_logic WHERE game = ?1")?.execute([id])?;
    let mut add = db.prepare_cached("INSERT INTO game_logic VALUES (?1, ?2, ?3, ?4, ?5)")?;
    for tally in &logic.tallies {
        let times: Vec<u8> = tally.think_ms.iter().flat_map(|ms| ms.to_le_bytes()).collect();
        add.execute(params![id, tally.topic.key(), tally.met, tally.missed, times])?;
    }
    Ok(())
}

/// `None` if the game has not been reviewed. A row with invalid values is skipped.
fn read_logic(db: &Connection, id: i64) -> rusqlite::Result<Option<GameLogic>> {
    let mark = "SELECT fatal FROM game_reviews WHERE game = ?1 AND version >= ?2";
    let fatal = db
        .prepare_cached(mark)?
        .query_row([id, LOGIC_VERSION], |row| row.get::<_, Option<String>>("fatal"))
        .optional()?;
    let Some(fatal) = fatal else { return Ok(None) };
    let tally = |row: &rusqlite::Row<'_>| {
        let times: Vec<u8> = row.get("times").ok()?;
        Some(TopicTally {
            topic: Topic::from_key(&row.get::<_, String>("name").ok()?)?,
            met: row.get("met").ok()?,
            missed: row.get("missed").ok()?,
            think_ms: times.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect(),
        })
    };
    let mut logic =
        GameLogic { tallies: Vec::new(), fatal: fatal.as_deref().and_then(Topic::from_key) };
    let mut query = db.prepare_cached("SELECT * FROM game_logic WHERE game = ?1")?;
    let mut rows = query.query([id])?;
    while let Some(row) = rows.next()? {
        logic.tallies.extend(tally(row));
    }
    Ok(Some(logic))
}

fn recent_logic(db: &Connection, games: &[&Summary]) -> rusqlite::Result<RecentLogic> {
    let mut recent = RecentLogic::default();
    for game in games.iter().rev() {
        match read_logic(db, game.id)? {
            Some(logic) => recent.add(logic, game.state.time_ms),
            None if GameLogic::is_wanted_for(game.spec) => recent.waiting.push(game.id),
            None => {}
        }
    }
    Ok(recent)
}

/// The logic of the latest `count` games that have been reviewed, whatever their kind.
pub(super) fn latest_logic(db: &Connection, count: i64) -> rusqlite::Result<RecentLogic> {
    let latest = "WHERE id IN (SELECT id FROM games JOIN game_reviews ON game = id \
                  WHERE NOT by_other ORDER BY played_at DESC, id DESC LIMIT ?1)";
    let games = rows::summaries(db, latest, [count])?;
    recent_logic(db, &Vec::from_iter(games.iter().filter(|game| !game.state.assisted)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::progress::tests::{ONE_TWO_ONE, on_one_two_one};
    use crate::store::tests::{keep, store};

    #[test]
    fn logic_waits_for_a_review_and_then_comes_back_as_it_was_found() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(folder.path());
        let games = [on_one_two_one(900, true), on_one_two_one(700, false)];
        for game in &games {
            keep(&mut store, game.clone());
        }
        assert_eq!(store.progress().unwrap()[0].weak_spots.waiting, [2, 1]);
        let progress = store.reviewed_progress(|_| true).unwrap().remove(0);
        assert_eq!((progress.weak_spots.games, progress.weak_spots.waiting.len()), (2, 0));
        assert_eq!(progress.weak_spots.fatal, [(ONE_TWO_ONE, 1)]);
        for (id, game) in (1..).zip(&games) {
            let mut logic = store.database.read(|db| read_logic(db, id)).unwrap().unwrap();
            logic.tallies.sort_by_key(|tally| tally.topic);
            assert_eq!(logic, GameLogic::of(game));
        }
    }

    #[test]
    fn a_baseline_leaves_out_the_game_itself_and_borrows_what_its_kind_lacks() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(folder.path());
        for think_ms in [100, 200, 300, 400, 500] {
            let mut game = on_one_two_one(think_ms, true);
            game.origin.imported = true;
            keep(&mut store, game);
        }
        keep(&mut store, on_one_two_one(900, true));
        store.reviewed_progress(|kind| !kind.imported).unwrap();
        let kind = store.summaries().unwrap().iter().find(|game| game.id == 6).unwrap().kind();
        let mut best_and_usual = |except_id| {
            let baseline = store.baseline(kind, except_id).unwrap();
            let usual = baseline.usual_ms.iter().find(|usual| usual.0 == ONE_TWO_ONE);
            (baseline.best.unwrap().elapsed_ms(), usual.map(|usual| usual.1))
        };
        let time = |think_ms| on_one_two_one(think_ms, true).elapsed_ms();
        assert_eq!(best_and_usual(None), (time(900), Some(300)));
        assert_eq!(best_and_usual(Some(6)), (time(100), Some(300)));
        assert_eq!(best_and_usual(Some(1)), (time(900), None));
    }
}
