//! Cuts drills from the player's latest games, a few at a time, as they are needed.

use rusqlite::Connection;

use super::{Store, practice, rows};
use crate::coach::progress::GameLogic;
use crate::drill;
use crate::game::Outcome;
use crate::practice::{Card, Day, PracticeLog};
use crate::solver::JobControl;

/// No more games are cut while this many of their drills wait to be asked for the first time.
const ENOUGH_WAITING: usize = 6;
/// The most games that one call looks at, so that a sitting starts at once.
const GAMES_AT_ONCE: i64 = 8;

impl Store {
    /// The log for a sitting, with drills from the latest games that have given none yet. Losses
    /// go before wins. If the drills cannot be stored, the sitting still has them.
    pub(crate) fn practice_log_with_own_drills(&mut self, today: Day) -> PracticeLog {
        self.review_latest();
        let mut log = self.practice_log(today);
        let uncut = "WHERE id IN (SELECT id FROM games WHERE outcome != 0 AND width * height <= ?1 \
                         AND id NOT IN (SELECT game FROM drilled_games) \
                         ORDER BY played_at DESC, id DESC LIMIT ?2) \
                     ORDER BY outcome DESC, played_at DESC, id DESC";
        let limits = [GameLogic::MOST_CELLS as i64, GAMES_AT_ONCE];
        let games = self.database.read(|db| rows::summaries(db, uncut, limits)).unwrap_or_default();
        let mut waiting = log.cards.iter().filter(|card| card.asked_on.is_none()).count();
        for game in games {
            let is_loss = game.state.outcome == Outcome::Lost;
            // A loss is worth asking about soon, even while slower moves wait.
            if waiting >= if is_loss { 2 * ENOUGH_WAITING } else { ENOUGH_WAITING } {
                continue;
            }
            let mut cards = self.cards_from(game.id);
            cards.retain(|card| log.cards.iter().all(|kept| kept.drill != card.drill));
            self.database.write(|db| write_cards(db, game.id, &cards)).ok();
            waiting += cards.len();
            log.cards.extend(cards);
        }
        log
    }

    fn cards_from(&mut self, id: i64) -> Vec<Card> {
        let Ok(loaded) = self.load(id) else { return Vec::new() };
        let cut = drill::cut_from(&loaded.game, &loaded.game.review(&JobControl::default()));
        cut.into_iter().map(|cut| Card::new(cut.drill, Some(cut.source))).collect()
    }
}

/// If the game has been deleted meanwhile, it does nothing.
fn write_cards(db: &Connection, game: i64, cards: &[Card]) -> rusqlite::Result<()> {
    let mark = "INSERT OR IGNORE INTO drilled_games SELECT id FROM games WHERE id = ?1";
    if db.execute(mark, [game])? > 0 {
        for card in cards {
            practice::write_card(db, "IGNORE", card, Some(game))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::coach::progress::tests::on_one_two_one;
    use crate::drill::{Drill, Source};
    use crate::practice::{Answer, Card, LessonState, LogEntry, PracticeLog, Skill, Tally};
    use crate::solver::Pattern;
    use crate::store::tests::{keep, store};

    fn entries() -> Vec<LogEntry> {
        let card = |seed| Card::new(Drill::make(Pattern::H1, seed).unwrap(), None);
        let mut entries = vec![
            LogEntry::Scheduled(card(1)),
            LogEntry::Scheduled(card(2)),
            LogEntry::Scheduled(Card { level: 3, asked_on: Some(-5), ..card(1) }),
            LogEntry::Learnt(card(2)),
            LogEntry::Lesson("numbers".into(), LessonState { step: 2, is_done: true }),
            LogEntry::RunScore(9),
            LogEntry::RunScore(4),
        ];
        for ms in 0..50 {
            let skill = [Skill::Guess, Skill::Pattern(Pattern::T1)][ms as usize % 2];
            entries.push(LogEntry::Answered(Answer { skill, is_right: ms % 3 > 0, ms }, 7));
        }
        entries
    }

    #[test]
    fn the_log_comes_back_as_it_was_written_and_survives_a_disk_that_refuses_it() {
        let mut expected = PracticeLog::default();
        entries().iter().for_each(|entry| expected.apply(entry));
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("data");
        std::fs::write(&folder, "a file stands where the folder should be").unwrap();
        let mut blocked = store(&folder);
        for entry in entries() {
            blocked.log_practice(vec![entry]);
        }
        assert_eq!(blocked.practice_log(0), expected);
        assert_eq!(blocked.take_warnings().len(), 1);
        std::fs::remove_file(&folder).unwrap();
        blocked.log_practice(Vec::new());
        assert_eq!(store(&folder).practice_log(0), expected);
    }

    #[test]
    fn the_practice_of_format_2_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let frozen = include_bytes!("../../tests/frozen/games-2.db");
        std::fs::write(folder.path().join("games.db"), frozen).unwrap();
        let log = store(folder.path()).practice_log(0);
        let skills = Vec::from_iter(log.cards.iter().map(|card| Skill::of(&card.drill).name()));
        assert_eq!(skills, ["1-2-1", "guess", "Mine counting", "H2", "B2", "1-2-1", "1-2-1"]);
        let tallies = log.skills.values().map(|record| record.recent());
        let total = |sum: (u32, u32), tally: Tally| (sum.0 + tally.right, sum.1 + tally.asked);
        assert_eq!(tallies.fold((0, 0), total), (5, 9));
        assert_eq!(log.lesson(0), LessonState { step: 0, is_done: true });
        assert_eq!(log.lesson(1), LessonState { step: 1, is_done: false });
        assert_eq!(log.best_run, 1);
    }

    #[test]
    fn a_loss_is_cut_once_and_its_drill_outlives_the_game_once_it_has_been_asked() {
        for is_asked in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let mut store = store(folder.path());
            assert!(store.is_unused());
            keep(&mut store, on_one_two_one(500, false));
            assert!(!store.is_unused());
            let cards = store.practice_log_with_own_drills(0).cards;
            assert_eq!(Vec::from_iter(cards.iter().map(|card| card.source)), [Some(Source::Loss)]);
            assert_eq!(store.practice_log_with_own_drills(0).cards, cards);
            let asked = Card { asked_on: Some(0), ..cards[0].clone() };
            store.log_practice(Vec::from_iter(is_asked.then_some(LogEntry::Scheduled(asked))));
            store.delete(1).unwrap();
            assert_eq!(store.practice_log_with_own_drills(0).cards.len(), usize::from(is_asked));
        }
    }
}
