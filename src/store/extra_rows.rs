//! The rows that only some games have: their redraws, and the rival in a race.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::rows;
use crate::core::{Layout, Size};
use crate::game::{GameExtras, Pace, Redraws, Rival, StoredMove};

/// Call it in the transaction that writes the moves: a redrawn `layout` fits only those.
pub(super) fn write(
    db: &Connection,
    id: i64,
    layout: &Layout,
    extras: &GameExtras,
) -> rusqlite::Result<()> {
    let size = layout.size();
    if let Some(Redraws { seed, draws, forgiven, undone }) = &extras.redraws {
        let undone = json!(Vec::from_iter(undone.iter().map(|&at| size.index(at))));
        db.prepare_cached("INSERT OR REPLACE INTO redraws VALUES (?1, ?2, ?3, ?4, ?5)")?
            .execute(params![id, seed.cast_signed(), draws, forgiven, undone.to_string()])?;
        db.prepare_cached("UPDATE layouts SET bitmap = ?2 WHERE game = ?1 AND bitmap != ?2")?
            .execute(params![id, layout.to_bitmap()])?;
    }
    if let Some(rival) = &extras.rival
        && !db.prepare_cached("SELECT 1 FROM rivals WHERE game = ?1")?.exists([id])?
    {
        let as_numbers = |stored: &StoredMove| {
            (rows::kind_code(stored.step.kind), size.index(stored.step.at), stored.ms)
        };
        let moves = json!(Vec::from_iter(rival.moves.iter().map(as_numbers))).to_string();
        let pace = json!(rival.pace.points()).to_string();
        db.execute(
            "INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
            params![
                id,
                rival.name,
                rival.time_ms.cast_signed(),
                rival.is_won,
                rival.is_aided,
                pace,
                moves
            ],
        )?;
    }
    Ok(())
}

pub(super) fn read(db: &Connection, id: i64, size: Size) -> rusqlite::Result<GameExtras> {
    let redraws = db.query_row("SELECT * FROM redraws WHERE game = ?1", [id], |row| {
        Ok(Redraws {
            seed: row.get::<_, i64>("seed")?.cast_unsigned(),
            draws: row.get("draws")?,
            forgiven: row.get("forgiven")?,
            undone: list(row, "undone")?.filter_map(|cell| size.checked_pos(cell)).collect(),
        })
    });
    let as_move = |(kind, cell, ms)| {
        Some(StoredMove {
            step: rows::move_kind(kind)?.on(size.checked_pos(cell)?),
            ms,
            automatic: false,
        })
    };
    let rival = db.query_row("SELECT * FROM rivals WHERE game = ?1", [id], |row| {
        Ok(Arc::new(Rival {
            name: row.get("name")?,
            time_ms: row.get::<_, i64>("time_ms")?.cast_unsigned(),
            is_won: row.get("won")?,
            is_aided: row.get("aided")?,
            pace: Pace::through(list(row, "pace")?),
            moves: list(row, "moves")?.map_while(as_move).collect(),
        }))
    });
    Ok(GameExtras { redraws: redraws.optional()?, rival: rival.optional()? })
}

/// The items of a JSON array. A damaged one has none, so that its game still opens.
fn list<T: DeserializeOwned>(
    row: &Row<'_>,
    column: &str,
) -> rusqlite::Result<std::vec::IntoIter<T>> {
    let text: String = row.get(column)?;
    Ok(serde_json::from_str::<Vec<T>>(&text).unwrap_or_default().into_iter())
}
