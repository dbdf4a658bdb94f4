//! Drill answers, the cards that come back, the lessons and the best run.

use super::Store;
use super::practice_rows::{self, CardRow, PracticeRow};
use crate::drill::{Drill, WeakMove};
use crate::message::msg;
use crate::practice::{
    Card, Day, DrillAnswer, LessonState, LogEntry, PracticeLog, Skill, SkillRecord, Tally,
};

/// How many of the latest games say how each pattern goes in play.
const RECENT_GAMES: i64 = 100;

const SOURCES: [(WeakMove, &str); 3] =
    [(WeakMove::Loss, "loss"), (WeakMove::Mistake, "mistake"), (WeakMove::Slow, "slow")];

impl Store {
    /// All that is remembered of practice. It is never refused: if the file cannot be read, the
    /// player is warned and practises from a clean slate.
    pub(crate) fn practice_log(&mut self, today: Day) -> PracticeLog {
        let read = self.database.read(|db| practice_rows::read(db, SkillRecord::KEPT as u32));
        let rows = read.unwrap_or_else(|cause| {
            self.warn_of_failure(msg!("practice.not_saved", cause = cause));
            Vec::new()
        });
        let mut log = PracticeLog::default();
        log.today = today;
        for entry in rows.iter().chain(&self.unsaved_practice).filter_map(entry_of) {
            log.apply(&entry);
        }
        let logic = self.database.read(|db| super::logic::latest_logic(db, RECENT_GAMES));
        let logic = logic.unwrap_or_default();
        log.in_games = logic.tallies().map(|tally| (tally.topic, Tally::from(tally))).collect();
        log
    }

    /// Takes note of `entries`. [`Store::flush`] writes them.
    pub(crate) fn queue_practice(&mut self, entries: &[LogEntry]) {
        self.unsaved_practice.extend(entries.iter().map(row_of));
        self.rescue.is_current &= entries.is_empty();
    }

    /// Whether no game has ever been played here, and no lesson or drill done.
    pub(crate) fn is_unused(&mut self) -> bool {
        let query = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM lessons) \
                     OR EXISTS (SELECT 1 FROM drill_answers)";
        self.database.read(|db| db.query_row(query, [], |row| row.get::<_, bool>(0))) == Ok(false)
    }
}

fn row_of(entry: &LogEntry) -> PracticeRow {
    match entry {
        &LogEntry::Answered(DrillAnswer { skill, is_right, ms }, day) => {
            PracticeRow::Answer { day, skill: skill.key().to_owned(), is_right, ms }
        }
        LogEntry::Scheduled(card) => PracticeRow::Card(card_row(card)),
        LogEntry::Learnt(card) => PracticeRow::Learnt(card_row(card)),
        LogEntry::Lesson(id, state) => {
            PracticeRow::Lesson { id: id.clone(), step: state.step as u16, is_done: state.is_done }
        }
        &LogEntry::RunScore(score) => PracticeRow::RunScore(score),
    }
}

/// `None` if the row holds something that this release cannot read.
fn entry_of(row: &PracticeRow) -> Option<LogEntry> {
    Some(match *row {
        PracticeRow::Answer { day, ref skill, is_right, ms } => {
            LogEntry::Answered(DrillAnswer { skill: Skill::from_key(skill)?, is_right, ms }, day)
        }
        PracticeRow::Card(ref card) => LogEntry::Scheduled(card_of(card)?),
        PracticeRow::Learnt(ref card) => LogEntry::Learnt(card_of(card)?),
        PracticeRow::Lesson { ref id, step, is_done } => {
            LogEntry::Lesson(id.clone(), LessonState { step: step.into(), is_done })
        }
        PracticeRow::RunScore(score) => LogEntry::RunScore(score),
    })
}

pub(super) fn card_row(card: &Card) -> CardRow {
    let source = SOURCES.iter().find(|named| Some(named.0) == card.source);
    CardRow {
        drill: card.drill.to_text(),
        source: source.map(|named| named.1.to_owned()),
        level: card.level as u8,
        asked_on: card.asked_on,
    }
}

fn card_of(row: &CardRow) -> Option<Card> {
    let source = SOURCES.iter().find(|named| Some(named.1) == row.source.as_deref());
    Some(Card {
        drill: Drill::from_text(&row.drill)?,
        source: source.map(|named| named.0),
        level: row.level.into(),
        asked_on: row.asked_on,
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::solver::Pattern;
    use crate::store::tests::store;

    pub(in crate::store) fn entries() -> Vec<LogEntry> {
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
            entries.push(LogEntry::Answered(DrillAnswer { skill, is_right: ms % 3 > 0, ms }, 7));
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
            blocked.queue_practice(&[entry]);
            blocked.flush(1);
        }
        assert_eq!(blocked.practice_log(0), expected);
        assert_eq!(blocked.take_warnings().len(), 1);
        std::fs::remove_file(&folder).unwrap();
        blocked.flush(1);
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
}
