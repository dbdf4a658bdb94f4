//! An unsaved game in the form that a rescue file has it, and its way back into the database.

use std::collections::BTreeMap;

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};

use super::live_game::{LiveGame, RowVersion, stored_revision};
use super::loaded_game::LoadedGame;
use super::{extra_rows, rows, schema};
use crate::core::Layout;
use crate::game::{GameExtras, Played, Summary};

/// One game, as the rows of a database that holds nothing else. So the file follows the tables,
/// and the same migrations bring an old one up to date.
#[derive(Serialize, Deserialize)]
pub(super) struct RescuedGame {
    format: i64,
    /// The id, revision and clock of the row that holds the earlier part of the game.
    continues: Option<(i64, i64, u64)>,
    /// False if only the clock, the cursor or a mark was unsaved.
    has_moved: bool,
    tables: BTreeMap<String, Vec<Vec<SqlValue>>>,
}

/// SQLite's [`Value`], in a form that JSON can hold.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum SqlValue {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
}

impl From<Value> for SqlValue {
    fn from(value: Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Integer(number) => Self::Integer(number),
            Value::Real(number) => Self::Real(number),
            Value::Text(text) => Self::Text(text),
            Value::Blob(bytes) => Self::Blob(bytes),
        }
    }
}

impl From<SqlValue> for Value {
    fn from(value: SqlValue) -> Self {
        match value {
            SqlValue::Null => Self::Null,
            SqlValue::Integer(number) => Self::Integer(number),
            SqlValue::Real(number) => Self::Real(number),
            SqlValue::Text(text) => Self::Text(text),
            SqlValue::Blob(bytes) => Self::Blob(bytes),
        }
    }
}

impl RescuedGame {
    pub(super) fn of(live: &LiveGame, now_ms: i64) -> rusqlite::Result<Self> {
        let continues = live.row.map(|row| (row.id, row.revision, row.time_ms));
        let db = schema::in_memory(schema::VERSION)?;
        if let Some((layout, state)) = &live.unwritten {
            let whole = LiveGame {
                moves: live.moves.clone(),
                extras: live.extras.clone(),
                ..LiveGame::default()
            };
            whole.write(&db, 0, layout, state, now_ms)?;
        }
        let mut tables = BTreeMap::new();
        for table in schema::tables_to_copy(&db)? {
            let columns = schema::columns(&db, &table)?.join(", ");
            let mut select = db.prepare(&format!("SELECT {columns} FROM {table}"))?;
            let count = select.column_count();
            let rows = select.query_map([], |row| {
                (0..count).map(|index| row.get::<_, Value>(index).map(SqlValue::from)).collect()
            })?;
            tables.insert(table, rows.collect::<Result<_, _>>()?);
        }
        let has_moved = live.changed_from.is_some();
        Ok(Self { format: schema::VERSION, continues, has_moved, tables })
    }

    pub(super) fn load(mut self) -> rusqlite::Result<Option<ReadGame>> {
        if self.format > schema::VERSION {
            return Ok(None);
        }
        let mut db = schema::in_memory(self.format)?;
        for table in schema::tables_to_copy(&db)? {
            let mut insert = schema::prepare_insert(&db, &table)?;
            for row in self.tables.remove(&table).unwrap_or_default() {
                insert.execute(params_from_iter(row.into_iter().map(Value::from)))?;
            }
        }
        schema::migrate(&mut db)?;
        let found = LoadedGame::read(&db, 1)?.zip(rows::summaries(&db, "", [])?.pop());
        let Some((loaded, summary)) = found else { return Ok(None) };
        let extras = extra_rows::read(&db, 1, summary.spec.size())?;
        Ok(loaded.game.layout().cloned().map(|layout| ReadGame {
            layout,
            extras,
            moves: loaded.game.moves().to_vec(),
            summary,
            continues: self.continues,
            has_moved: self.has_moved,
        }))
    }
}

/// A [`RescuedGame`] whose rows have been found to make a game.
pub(super) struct ReadGame {
    layout: Layout,
    moves: Vec<Played>,
    extras: GameExtras,
    summary: Summary,
    continues: Option<(i64, i64, u64)>,
    has_moved: bool,
}

impl ReadGame {
    /// Writes the game as the program that played it would have.
    pub(super) fn write(&self, db: &Connection, generation: u32) -> rusqlite::Result<()> {
        let mut live = LiveGame {
            moves: self.moves.clone(),
            extras: self.extras.clone(),
            changed_from: self.has_moved.then_some(0),
            ..LiveGame::default()
        };
        if let Some((id, revision, time_ms)) = self.continues
            && stored_revision(db, id, &self.layout, &self.extras)?.is_some()
        {
            live.row = Some(RowVersion { generation, id, revision, time_ms });
        }
        let Summary { state, played_at, .. } = self.summary;
        live.write(db, generation, &self.layout, &state, played_at).map(drop)
    }
}
