//! Cuts drills from the player's latest games, a few at a time, as they are needed.

use rusqlite::Connection;

use super::{Store, practice, rows};
use crate::coach::progress::GameLogic;
use crate::drill;
use crate::game::{Game, Outcome};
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
                         AND NOT by_other AND id NOT IN (SELECT game FROM drilled_games) \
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
            if self.quit_signal().is_raised() {
                break;
            }
            // A game that cannot be read now is left for another time.
            let Ok(loaded) = self.load(game.id) else { continue };
            let mut cards = cards_from(&loaded.game);
            cards.retain(|card| log.cards.iter().all(|kept| kept.drill != card.drill));
            self.database.write(|db| write_cards(db, game.id, &cards)).ok();
            waiting += cards.len();
            log.cards.extend(cards);
        }
        log
    }
}

fn cards_from(game: &Game) -> Vec<Card> {
    let cut = drill::cut_from(game, &game.review(&JobControl::default()));
    cut.into_iter().map(|cut| Card::new(cut.drill, Some(cut.source))).collect()
}

/// If the game has been deleted meanwhile, it does nothing.
fn write_cards(db: &Connection, game: i64, cards: &[Card]) -> rusqlite::Result<()> {
    let mark = "INSERT OR IGNORE INTO drilled_games SELECT id FROM games WHERE id = ?1";
    if db.execute(mark, [game])? > 0 {
        for card in cards {
            practice::card_row(card).write(db, "IGNORE", Some(game))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::coach::progress::tests::on_one_two_one;
    use crate::drill::WeakMove;
    use crate::practice::{Card, LogEntry};
    use crate::store::tests::{keep, store};

    #[test]
    fn a_loss_is_cut_once_and_its_drill_outlives_the_game_once_it_has_been_asked() {
        for is_asked in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let mut store = store(folder.path());
            assert!(store.is_unused());
            keep(&mut store, on_one_two_one(500, false));
            assert!(!store.is_unused());
            let cards = store.practice_log_with_own_drills(0).cards;
            assert_eq!(
                Vec::from_iter(cards.iter().map(|card| card.source)),
                [Some(WeakMove::Loss)]
            );
            assert_eq!(store.practice_log_with_own_drills(0).cards, cards);
            let asked = Card { asked_on: Some(0), ..cards[0].clone() };
            store.queue_practice(is_asked.then_some(LogEntry::Scheduled(asked)).as_slice());
            store.flush(1);
            store.delete(1).unwrap();
            assert_eq!(store.practice_log_with_own_drills(0).cards.len(), usize::from(is_asked));
        }
    }
}
