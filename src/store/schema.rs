//! The tables, and the way from each version of them to the next.

use rusqlite::{Connection, TransactionBehavior};

/// The step to each version from the one before. A released step never changes: add another.
const MIGRATIONS: &[&str] =
    &[include_str!("../../assets/schema/1.sql"), include_str!("../../assets/schema/2.sql")];

pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;

pub(super) fn version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Brings the tables up to date, wholly or not at all.
pub(super) fn migrate(db: &mut Connection) -> rusqlite::Result<()> {
    if version(db)? >= VERSION {
        return Ok(());
    }
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let from = version(&transaction)?;
    for (step, reached) in MIGRATIONS.iter().zip(1..) {
        if reached <= from {
            continue;
        }
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    transaction.commit()
}
