//! The tables, and the way from each version of them to the next.

use rusqlite::{Connection, Statement, TransactionBehavior, params};

/// The step to each version from the one before. A released step never changes: add another.
const MIGRATIONS: &[&str] = &[
    include_str!("../../assets/schema/1.sql"),
    include_str!("../../assets/schema/2.sql"),
    include_str!("../../assets/schema/3.sql"),
];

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
    super::rows::add_packing(&db)?;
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

/// Gives the blank file `db` a list of our tables, but not the tables themselves. The real list takes
/// more than a page, so this one leaves out the comments and our indexes. The tables of format 1
/// begin on the same pages in every file. A later one is listed if `later_table_page` finds it.
pub(super) fn list_tables_on_one_page(
    db: &Connection,
    later_table_page: impl Fn(&str) -> Option<i64>,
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
        let page = match first_tables.contains(&name) {
            true => Some(row.get("rootpage")?),
            false => later_table_page(&name),
        };
        if let Some(page) = page {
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
