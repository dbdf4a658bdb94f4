//! Copies into memory all that can be read of a file that is damaged or cannot be opened in place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, Statement, params_from_iter};

use super::error::DatabaseError;
use super::paths::{JOURNAL, LOG, with_suffix};
use super::{rows, schema};
use crate::message::{Message, msg};

/// How many keys in a row may be unreadable before the rest of a table is given up.
/// It is more than the keys under one lost inner page.
const LONGEST_GAP: u32 = 100_000;
/// Where an SQLite file's header holds its length in pages. Zero means "see the file's size".
const PAGE_COUNT_BYTES: std::ops::Range<usize> = 28..32;
const PAGE_SIZE: usize = 4096;
/// In SQL, how many moves of a row of `games` were salvaged.
const MOVES_LEFT: &str = "(SELECT count(*) FROM moves WHERE game = games.id)";

pub(super) struct Salvaged {
    /// In the current format, and with the ids that they had.
    pub(super) games: Connection,
    pub(super) is_damaged: bool,
    whole: i64,
    partial: i64,
}

impl Salvaged {
    pub(super) fn report(&self) -> Message {
        let whole = msg!("store.read_whole", count = self.whole);
        match self.partial {
            0 => whole,
            count => whole.then(msg!("store.read_in_part", count = count)),
        }
    }
}

/// Works on a temporary copy, so the file is left as it is, and its folder may be read-only.
pub(super) fn read(path: &Path) -> Result<Salvaged, DatabaseError> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy.db");
    for suffix in ["", LOG, JOURNAL] {
        let from = with_suffix(path, suffix);
        if from.exists() || suffix.is_empty() {
            io::copy(&mut File::open(from)?, &mut File::create(with_suffix(&copy, suffix))?)?;
        }
    }
    if with_suffix(&copy, JOURNAL).exists() {
        // A change that was cut short is undone by the first reader that can write.
        Connection::open(&copy).and_then(|db| schema::version(&db)).ok();
    }
    let is_damaged = is_damaged(&copy);
    let source = match open_leniently(&copy) {
        Ok(source) => source,
        Err(_) => {
            renew_first_page(&copy)?;
            open_leniently(&copy)?
        }
    };
    schema::refuse_newer(&source)?;
    // Otherwise the file is locked and unlocked for each key that is tried past a lost page.
    source.execute_batch("BEGIN")?;

    let mut games = schema::in_memory(schema::version(&source)?.max(1))?;
    let transaction = games.transaction()?;
    for table in schema::tables_to_copy(&transaction)? {
        copy_table(&source, &transaction, &table)?;
    }
    let partial = if is_damaged { mend_games(&transaction)? } else { 0 };
    transaction.commit()?;
    schema::migrate(&mut games)?;
    if is_damaged {
        // A format 1 file that was given a new first page has skipped its migration.
        games.execute_batch(
            "UPDATE games SET first_turn = turn, last_turn = turn
             FROM (SELECT id AS game, row_number() OVER (ORDER BY played_at, id) AS turn FROM games)
             WHERE id = game AND last_turn = 0 AND NOT imported",
        )?;
        // Rows of `game_logic` may be lost, so they are worked out again.
        games.execute("DELETE FROM game_reviews", [])?;
    }
    // Scores worked out again from part of a game would be wrong, so the stored ones are final.
    let keep_scores =
        format!("UPDATE games SET scored_by = ?1 WHERE outcome != 0 AND moves != {MOVES_LEFT}");
    games.execute(&keep_scores, [i64::MAX])?;
    let all: i64 = games.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    Ok(Salvaged { games, is_damaged, whole: all - partial, partial })
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    db.busy_timeout(Duration::ZERO)?;
    Ok(db)
}

pub(super) fn is_damaged(path: &Path) -> bool {
    let is_sound = open_read_only(path).and_then(|db| {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        match schema::version(&db)? {
            ..=0 => Ok(schema::tables(&db)?.is_empty()),
            found if found > schema::VERSION => Ok(true),
            found => {
                if found == schema::VERSION {
                    rows::summaries(&db, "LIMIT 0", [])?;
                }
                let tables = schema::tables(&db)?;
                let expected = schema::tables(&schema::in_memory(found)?)?;
                Ok(verdict == "ok" && expected.iter().all(|table| tables.contains(table)))
            }
        }
    });
    match is_sound {
        Ok(is_sound) => !is_sound,
        Err(error) => DatabaseError::from(error).suggests_damage(),
    }
}

fn open_leniently(path: &Path) -> rusqlite::Result<Connection> {
    let db = open_read_only(path)?;
    // With this, SQLite also reads a file that is cut short.
    db.execute_batch("PRAGMA writable_schema = ON")?;
    schema::tables(&db)?;
    Ok(db)
}

/// The first page leads to the list of tables. This writes a list in place of a lost one.
fn renew_first_page(path: &Path) -> Result<(), DatabaseError> {
    let empty = with_suffix(path, "-empty");
    let damaged = fs::read(path)?;
    schema::list_tables_on_one_page(&Connection::open(&empty)?, |name| table_page(&damaged, name))?;
    let mut page = fs::read(empty)?;
    page.truncate(PAGE_SIZE);
    page[PAGE_COUNT_BYTES].fill(0);
    Ok(File::options().write(true).open(path)?.write_all(&page)?)
}

/// The page on which a table begins, if its row in the old list is still somewhere in `file`. That row
/// is the word "table", the name twice, the page in up to four bytes, and the table's SQL.
fn table_page(file: &[u8], name: &str) -> Option<i64> {
    let lead = format!("table{name}{name}");
    let start = file.windows(lead.len()).position(|bytes| bytes == lead.as_bytes())?;
    let rest = &file[start + lead.len()..];
    let is_followed_by_sql =
        |&length: &usize| rest.get(length..).is_some_and(|sql| sql.starts_with(b"CREATE TABLE"));
    let length = (1..=4).find(is_followed_by_sql)?;
    Some(rest[..length].iter().fold(0, |page, &byte| page << 8 | i64::from(byte)))
}

/// Copies the rows that can be read. After an unreadable one, it looks up each next key in turn
/// until it is past the damage.
fn copy_table(source: &Connection, target: &Connection, table: &str) -> rusqlite::Result<()> {
    let columns = schema::columns(target, table)?;
    let first_key = "SELECT coalesce(min(name), 'rowid') FROM pragma_table_info(?1) WHERE pk = 1";
    let key: String = target.query_row(first_key, [table], |row| row.get(0))?;
    let names = columns.join(", ");
    let select = |order: &str| {
        source.prepare(&format!(
            "SELECT {key}, {names} FROM {table} WHERE {key} >= ?1 ORDER BY {key} {order}"
        ))
    };
    let (Ok(mut upwards), Ok(mut downwards)) = (select("ASC"), select("DESC")) else {
        return Ok(());
    };
    let mut insert = schema::prepare_insert(target, table)?;
    let mut next_key = 0;
    let mut gap = 0;
    while gap < LONGEST_GAP {
        let mut reached = next_key;
        if copy_rows(&mut upwards, &mut insert, &mut reached).is_ok() {
            return Ok(());
        }
        gap = if reached > next_key { 0 } else { gap + 1 };
        next_key = reached.saturating_add(1);
    }
    // The gap may only be a wide one. Whatever lies beyond it is reached from the other end.
    copy_rows(&mut downwards, &mut insert, &mut next_key).ok();
    Ok(())
}

/// Copies rows from `key` on until one cannot be read, and raises `key` to the highest seen.
fn copy_rows(
    select: &mut Statement<'_>,
    insert: &mut Statement<'_>,
    key: &mut i64,
) -> rusqlite::Result<()> {
    let count = select.column_count();
    let mut rows = select.query([*key])?;
    while let Some(row) = rows.next()? {
        *key = row.get::<_, i64>(0)?.max(*key);
        let values: rusqlite::Result<Vec<Value>> = (1..count).map(|index| row.get(index)).collect();
        // The table refuses a row that is garbled, is there already, or belongs to a lost game.
        insert.execute(params_from_iter(values?)).ok();
    }
    Ok(())
}

/// Makes the games that lost moves or their layout consistent, and gives how many of them remain.
/// One that was scored stays for the statistics, and an unfinished one if it has its layout.
fn mend_games(db: &Connection) -> rusqlite::Result<i64> {
    db.execute_batch(&format!(
        "DELETE FROM moves WHERE game NOT IN (SELECT game FROM layouts);
         DELETE FROM moves WHERE (game, number) IN (
             SELECT game, number FROM (
                 SELECT game, number, row_number() OVER (PARTITION BY game ORDER BY number) AS nth
                 FROM moves
             ) WHERE number != nth - 1
         );
         DELETE FROM games WHERE bbbv IS NULL AND moves != {MOVES_LEFT}
             AND (outcome != 0 OR id NOT IN (SELECT game FROM layouts))"
    ))?;
    let count = format!("SELECT count(*) FROM games WHERE moves != {MOVES_LEFT}");
    let partial = db.query_row(&count, [], |row| row.get(0))?;
    // The player has seen more of such a board than its moves now show.
    db.execute_batch(&format!(
        "UPDATE games SET known = 1, moves = {MOVES_LEFT} WHERE outcome = 0 AND moves != {MOVES_LEFT}"
    ))?;
    Ok(partial)
}
