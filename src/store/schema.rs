//! The tables, and the way from each version of them to the next.

use std::collections::BTreeSet;

use rusqlite::{Connection, Statement, TransactionBehavior, params};

use super::error::DatabaseError;
use crate::message::msg;

/// The step to each version from the one before. A released step never changes: add another.
const MIGRATIONS: &[&str] = &[
    include_str!("../../assets/schema/1.sql"),
    include_str!("../../assets/schema/2.sql"),
    include_str!("../../assets/schema/3.sql"),
];

pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

/// The format of `db`, which is 0 if it has none of our tables.
pub(super) fn version(db: &Connection) -> rusqlite::Result<i64> {
    match stated_version(db)? {
        0 => version_of_tables(db),
        stated => Ok(stated),
    }
}

fn stated_version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// A file that was restored from a dump states no version. It has the last format whose new
/// columns it shows, or a later one if it also has columns that we do not know.
fn version_of_tables(db: &Connection) -> rusqlite::Result<i64> {
    let found = all_columns(db)?;
    if found.is_empty() {
        return Ok(0);
    }
    let (mut latest, mut known) = (0, BTreeSet::new());
    for version in 1..=VERSION {
        let columns = all_columns(&in_memory(version)?)?;
        if columns.difference(&known).any(|column| found.contains(column)) {
            latest = version;
        }
        known = columns;
    }
    Ok(if latest == VERSION && !found.is_subset(&known) { VERSION + 1 } else { latest })
}

/// Each column, with the name of its table.
fn all_columns(db: &Connection) -> rusqlite::Result<BTreeSet<(String, String)>> {
    let mut all = BTreeSet::new();
    for table in tables(db)? {
        all.extend(columns(db, &table)?.into_iter().map(|column| (table.clone(), column)));
    }
    Ok(all)
}

pub(super) fn refuse_newer(db: &Connection) -> Result<(), DatabaseError> {
    match version(db)? {
        found if found > VERSION => {
            Err(DatabaseError::Other(msg!("store.newer", found = found, known = VERSION)))
        }
        _ => Ok(()),
    }
}

/// Brings the tables up to date, wholly or not at all.
pub(super) fn migrate(db: &mut Connection) -> rusqlite::Result<()> {
    migrate_to(db, VERSION)
}

/// An empty database with the tables of format `version`.
pub(super) fn in_memory(version: i64) -> rusqlite::Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    db.pragma_update(None, "foreign_keys", true)?;
    migrate_to(&mut db, version)?;
    Ok(db)
}

fn migrate_to(db: &mut Connection, goal: i64) -> rusqlite::Result<()> {
    if stated_version(db)? >= goal {
        return Ok(());
    }
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let from = version(&transaction)?;
    for (step, reached) in MIGRATIONS.iter().zip(1..=goal) {
        if reached > from {
            transaction.execute_batch(step)?;
        }
    }
    transaction.pragma_update(None, "user_version", from.max(goal))?;
    transaction.commit()
}

/// Gives the blank file `db` a list of our tables, but not the tables themselves. The real list takes
/// more than a page, so this one leaves out the comments and our indexes. A table is listed if
/// `table_page` finds where it begins. Failing that, those of format 1 begin where a new file has them.
pub(super) fn list_tables_on_one_page(
    db: &Connection,
    table_page: impl Fn(&str) -> Option<i64>,
) -> rusqlite::Result<()> {
    db.execute_batch("CREATE TABLE first (a); DROP TABLE first; PRAGMA writable_schema = ON")?;
    db.pragma_update(None, "user_version", VERSION)?;
    let model = in_memory(VERSION)?;
    let first_tables = tables(&in_memory(1)?)?;
    let mut listed = model.prepare("SELECT * FROM sqlite_schema WHERE type = 'table'")?;
    let mut rows = listed.query([])?;
    let mut insert = db.prepare("INSERT INTO sqlite_schema VALUES ('table', ?1, ?1, ?2, ?3)")?;
    while let Some(row) = rows.next()? {
        let (name, sql): (String, String) = (row.get("name")?, row.get("sql")?);
        let usual_page = first_tables.contains(&name).then_some(row.get("rootpage")?);
        if let Some(page) = table_page(&name).or(usual_page) {
            insert.execute(params![name, page, without_comments(&sql)])?;
        }
    }
    Ok(())
}

fn without_comments(sql: &str) -> String {
    let code = sql.lines().filter_map(|line| line.split("--").next());
    Vec::from_iter(code.flat_map(str::split_whitespace)).join(" ")
}

/// In the order that they were made, so a table comes after those that it refers to.
pub(super) fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_schema \
                 WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    db.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}

/// The same but for `totals`, which fills itself as games are added.
pub(super) fn tables_to_copy(db: &Connection) -> rusqlite::Result<Vec<String>> {
    Ok(tables(db)?.into_iter().filter(|table| table != "totals").collect())
}

pub(super) fn columns(db: &Connection, table: &str) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT name FROM pragma_table_info(?1) ORDER BY cid";
    db.prepare(query)?.query_map([table], |row| row.get(0))?.collect()
}

/// A statement that adds a row to `table`, given a value for each of its columns.
pub(super) fn prepare_insert<'db>(
    db: &'db Connection,
    table: &str,
) -> rusqlite::Result<Statement<'db>> {
    let places = vec!["?"; columns(db, table)?.len()].join(", ");
    db.prepare(&format!("INSERT INTO {table} VALUES ({places})"))
}
