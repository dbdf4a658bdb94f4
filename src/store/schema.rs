//! The tables, and the way from each version of them to the next.

use rusqlite::{Connection, Statement, TransactionBehavior};

/// The step to each version from the one before. A released step never changes: add another.
const MIGRATIONS: &[&str] =
    &[include_str!("../../assets/schema/1.sql"), include_str!("../../assets/schema/2.sql")];

pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

pub(super) fn version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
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
    if version(db)? >= goal {
        return Ok(());
    }
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let from = version(&transaction)?;
    for (step, reached) in MIGRATIONS.iter().zip(1..=goal) {
        if reached <= from {
            continue;
        }
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    transaction.commit()
}

/// In the order that they were made, so a table comes after those that it refers to.
pub(super) fn tables(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_schema \
                 WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    db.prepare(query)?.query_map([], |row| row.get(0))?.collect()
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
