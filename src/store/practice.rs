//! Drill answers, the cards that come back, the lessons and the best run.

use rusqlite::{Connection, Row, params};

use super::Store;
use crate::drill::{Drill, WeakMove};
use crate::message::{Message, msg};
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
        let mut log = self.database.read(read_log).unwrap_or_else(|fault| {
            self.warn_of_unsaved_practice(fault);
            PracticeLog::default()
        });
        log.today = today;
        for entry in &self.unsaved_practice {
            log.apply(entry);
        }
        log
    }

    /// Writes `entries`. What cannot be written is kept, and tried again whenever games are saved.
    pub(crate) fn log_practice(&mut self, entries: Vec<LogEntry>) {
        self.unsaved_practice.extend(entries);
        self.write_practice();
    }

    pub(super) fn write_practice(&mut self) {
        if self.unsaved_practice.is_empty() {
            return;
        }
        let unsaved = &self.unsaved_practice;
        match self.database.write(|db| unsaved.iter().try_for_each(|entry| write_entry(db, entry)))
        {
            Ok(()) => {
                self.unsaved_practice.clear();
                self.has_warned_of_practice = false;
            }
            Err(fault) => self.warn_of_unsaved_practice(fault),
        }
    }

    fn warn_of_unsaved_practice(&mut self, cause: Message) {
        if !std::mem::replace(&mut self.has_warned_of_practice, true) {
            self.database.warnings.push(msg!("practice.not_saved", cause = cause));
        }
    }

    /// Whether no game has ever been played here, and no lesson or drill done.
    pub(crate) fn is_unused(&mut self) -> bool {
        let query = "SELECT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM lessons) \
                     OR EXISTS (SELECT 1 FROM drill_answers)";
        self.database.read(|db| db.query_row(query, [], |row| row.get::<_, bool>(0))) == Ok(false)
    }
}

fn write_entry(db: &Connection, entry: &LogEntry) -> rusqlite::Result<()> {
    match entry {
        LogEntry::Answered(DrillAnswer { skill, is_right, ms }, day) => db.execute(
            "INSERT INTO drill_answers (day, skill, is_right, ms) VALUES (?1, ?2, ?3, ?4)",
            params![day, skill.name(), is_right, ms],
        ),
        LogEntry::Scheduled(card) => write_card(db, "REPLACE", card, None),
        LogEntry::Learnt(card) => {
            db.execute("DELETE FROM drill_cards WHERE drill = ?1", [card.drill.to_text()])
        }
        LogEntry::Lesson(id, LessonState { step, is_done }) => db.execute(
            "INSERT INTO lessons (lesson, step, is_done) VALUES (?1, ?2, ?3) \
             ON CONFLICT (lesson) DO UPDATE SET step = ?2, is_done = is_done OR ?3",
            params![id, *step as i64, is_done],
        ),
        LogEntry::RunScore(score) => {
            db.execute("INSERT OR IGNORE INTO run_scores VALUES (?1)", [score])
        }
    }
    .map(drop)
}

/// `on_conflict` is SQL's word for what to do if a card with the same drill is there.
pub(super) fn write_card(
    db: &Connection,
    on_conflict: &str,
    card: &Card,
    game: Option<i64>,
) -> rusqlite::Result<usize> {
    let source = SOURCES.iter().find(|named| Some(named.0) == card.source).map(|named| named.1);
    db.execute(
        &format!(
            "INSERT OR {on_conflict} INTO drill_cards (drill, source, level, asked_on, game) \
             VALUES (?1, ?2, ?3, ?4, ?5)"
        ),
        params![card.drill.to_text(), source, card.level as i64, card.asked_on, game],
    )
}

/// The rows of `query` that `read` can make sense of.
fn valid_rows<T>(
    db: &Connection,
    query: &str,
    values: impl rusqlite::Params,
    read: impl Fn(&Row<'_>) -> Option<T>,
) -> rusqlite::Result<Vec<T>> {
    let mut query = db.prepare_cached(query)?;
    query.query_map(values, |row| Ok(read(row)))?.filter_map(Result::transpose).collect()
}

fn read_log(db: &Connection) -> rusqlite::Result<PracticeLog> {
    let mut entries = read_answers(db)?;
    entries.extend(valid_rows(db, "SELECT * FROM lessons", [], |row| {
        let step = row.get::<_, u16>("step").ok()?.into();
        let state = LessonState { step, is_done: row.get("is_done").ok()? };
        Some(LogEntry::Lesson(row.get("lesson").ok()?, state))
    })?);
    entries.extend(valid_rows(db, "SELECT score FROM run_scores", [], |row| {
        row.get(0).ok().map(LogEntry::RunScore)
    })?);
    let mut log = PracticeLog::default();
    for entry in &entries {
        log.apply(entry);
    }
    log.cards = valid_rows(db, "SELECT * FROM drill_cards ORDER BY id", [], read_card)?;
    log.in_games = super::logic::latest_logic(db, RECENT_GAMES)?
        .tallies()
        .map(|tally| (tally.topic, Tally::from(tally)))
        .collect();
    Ok(log)
}

/// The answers that are kept of each skill, the oldest first.
fn read_answers(db: &Connection) -> rusqlite::Result<Vec<LogEntry>> {
    let names = "SELECT DISTINCT skill FROM drill_answers";
    let latest = "SELECT * FROM drill_answers WHERE skill = ?1 ORDER BY id DESC LIMIT ?2";
    let mut entries = Vec::new();
    for skill in valid_rows(db, names, [], |row| Skill::named(&row.get::<_, String>(0).ok()?))? {
        let answers =
            valid_rows(db, latest, params![skill.name(), SkillRecord::KEPT as i64], |row| {
                let (is_right, ms) = (row.get("is_right").ok()?, row.get("ms").ok()?);
                Some(LogEntry::Answered(DrillAnswer { skill, is_right, ms }, row.get("day").ok()?))
            })?;
        entries.extend(answers.into_iter().rev());
    }
    Ok(entries)
}

fn read_card(row: &Row<'_>) -> Option<Card> {
    let source: Option<String> = row.get("source").ok()?;
    Some(Card {
        drill: Drill::from_text(&row.get::<_, String>("drill").ok()?)?,
        source: SOURCES
            .iter()
            .find(|named| Some(named.1) == source.as_deref())
            .map(|named| named.0),
        level: row.get::<_, u8>("level").ok()?.into(),
        asked_on: row.get("asked_on").ok()?,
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
}
