//! Drill answers, the cards that come back, the lessons and the best run, as the tables hold them.

use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

/// A drill that is kept to be asked again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CardRow {
    pub(crate) drill: String,
    pub(crate) source: Option<String>,
    pub(crate) level: u8,
    pub(crate) asked_on: Option<i64>,
}

/// One fact about practice. Rescue files hold these, so their names never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PracticeRow {
    Answer {
        day: i64,
        skill: String,
        is_right: bool,
        ms: u32,
    },
    /// It takes the place of any card with the same drill.
    Card(CardRow),
    /// Its card is removed.
    Learnt(CardRow),
    Lesson {
        id: String,
        step: u16,
        is_done: bool,
    },
    RunScore(u32),
}

impl CardRow {
    /// `on_conflict` is SQL's word for what to do if a card with the same drill is there.
    pub(super) fn write(
        &self,
        db: &Connection,
        on_conflict: &str,
        game: Option<i64>,
    ) -> rusqlite::Result<usize> {
        let insert = format!(
            "INSERT OR {on_conflict} INTO drill_cards (drill, source, level, asked_on, game) \
             VALUES (?1, ?2, ?3, ?4, ?5)"
        );
        db.execute(&insert, params![self.drill, self.source, self.level, self.asked_on, game])
    }
}

impl PracticeRow {
    pub(super) fn write(&self, db: &Connection) -> rusqlite::Result<usize> {
        match self {
            Self::Answer { day, skill, is_right, ms } => db.execute(
                "INSERT INTO drill_answers (day, skill, is_right, ms) VALUES (?1, ?2, ?3, ?4)",
                params![day, skill, is_right, ms],
            ),
            Self::Card(card) => card.write(db, "REPLACE", None),
            Self::Learnt(card) => {
                db.execute("DELETE FROM drill_cards WHERE drill = ?1", [&card.drill])
            }
            Self::Lesson { id, step, is_done } => db.execute(
                "INSERT INTO lessons (lesson, step, is_done) VALUES (?1, ?2, ?3) \
                 ON CONFLICT (lesson) DO UPDATE SET step = ?2, is_done = is_done OR ?3",
                params![id, step, is_done],
            ),
            Self::RunScore(score) => {
                db.execute("INSERT OR IGNORE INTO run_scores VALUES (?1)", [score])
            }
        }
    }
}

/// All of practice, the oldest first, but only the latest `answers_per_skill` of each skill.
pub(super) fn read(db: &Connection, answers_per_skill: u32) -> rusqlite::Result<Vec<PracticeRow>> {
    let answers = format!(
        "SELECT day, answer.skill, is_right, ms \
         FROM (SELECT DISTINCT skill FROM drill_answers) AS met JOIN drill_answers AS answer \
         ON id IN (SELECT id FROM drill_answers WHERE skill = met.skill \
                   ORDER BY id DESC LIMIT {answers_per_skill}) ORDER BY id"
    );
    let mut all = valid_rows(db, &answers, |row| {
        let (day, skill, is_right, ms) = row.try_into()?;
        Ok(PracticeRow::Answer { day, skill, is_right, ms })
    })?;
    let cards = "SELECT drill, source, level, asked_on FROM drill_cards ORDER BY id";
    all.extend(valid_rows(db, cards, |row| {
        let (drill, source, level, asked_on) = row.try_into()?;
        Ok(PracticeRow::Card(CardRow { drill, source, level, asked_on }))
    })?);
    all.extend(valid_rows(db, "SELECT lesson, step, is_done FROM lessons", |row| {
        let (id, step, is_done) = row.try_into()?;
        Ok(PracticeRow::Lesson { id, step, is_done })
    })?);
    all.extend(valid_rows(db, "SELECT score FROM run_scores", |row| {
        row.get(0).map(PracticeRow::RunScore)
    })?);
    Ok(all)
}

/// The rows of `query` that `read` can make sense of.
fn valid_rows(
    db: &Connection,
    query: &str,
    read: impl Fn(&Row<'_>) -> rusqlite::Result<PracticeRow>,
) -> rusqlite::Result<Vec<PracticeRow>> {
    let mut query = db.prepare_cached(query)?;
    query.query_map([], |row| Ok(read(row).ok()))?.filter_map(Result::transpose).collect()
}
