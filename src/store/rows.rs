//! Values as the tables hold them.

use rusqlite::{Connection, Params, Row};

use crate::core::{Mark, Size, Spec};
use crate::deal::Day;
use crate::game::{Button, GameState, LossCause, Move, MoveKind, Origin, Outcome, Summary};

/// Each is stored as its place here, so these lists only ever grow at the end.
const OUTCOMES: [Outcome; 3] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost];
const KINDS: [MoveKind; 9] = [
    MoveKind::Pick,
    MoveKind::Chord,
    MoveKind::Mark(Mark::Flag),
    MoveKind::Mark(Mark::Question),
    MoveKind::Mark(Mark::None),
    MoveKind::FlagAround,
    MoveKind::Idle(Button::Left),
    MoveKind::Idle(Button::Right),
    MoveKind::Idle(Button::Both),
];

pub(super) fn outcome_code(outcome: Outcome) -> Option<i64> {
    (0..).zip(OUTCOMES).find(|known| known.1 == outcome).map(|known| known.0)
}

pub(super) fn kind_code(kind: MoveKind) -> Option<i64> {
    (0..).zip(KINDS).find(|known| known.1 == kind).map(|known| known.0)
}

/// The games that `filter` selects. A row that makes no sense is left out, and left alone.
pub(super) fn summaries(
    db: &Connection,
    filter: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<Summary>> {
    let columns = "id, played_at, width, height, mines, no_guess, daily, start, known, assisted, \
                   outcome, time_ms, cursor, moves, bbbv, cleared, mistake";
    let mut query = db.prepare(&format!("SELECT {columns} FROM games {filter}"))?;
    query.query_map(values, |row| Ok(summary(row)))?.filter_map(Result::transpose).collect()
}

fn summary(row: &Row<'_>) -> Option<Summary> {
    let whole = |column: usize| row.get_ref(column).ok()?.as_i64().ok();
    let count = |column: usize| usize::try_from(whole(column)?).ok();
    let is_set = |column: usize| whole(column) == Some(1);
    let size = Size::new(count(2)? as u64, count(3)? as u64).ok()?;
    let cell = |column: usize| size.checked_pos(count(column)?);
    let daily = count(6).map(|day| Day(day as u32));
    let state = GameState {
        origin: Origin { no_guess: is_set(5), daily, start: cell(7), known: is_set(8) },
        assisted: is_set(9),
        outcome: *OUTCOMES.get(count(10)?)?,
        time_ms: whole(11)?.try_into().ok()?,
        cursor: cell(12)?,
    };
    Some(Summary {
        id: whole(0)?,
        played_at: whole(1)?,
        spec: Spec::new(size, count(4)? as u64).ok()?,
        state,
        moves: count(13)?,
        bbbv: count(14).zip(count(15)),
        loss_cause: whole(16)
            .map(|mistake| if mistake == 1 { LossCause::Mistake } else { LossCause::Luck }),
    })
}

/// A game's moves and their times, up to the first that makes no sense.
pub(super) fn moves(db: &Connection, id: i64, size: Size) -> rusqlite::Result<Vec<(Move, u64)>> {
    let timed = |row: &Row<'_>| {
        let whole = |column: usize| u64::try_from(row.get::<_, i64>(column).ok()?).ok();
        Some((KINDS.get(whole(0)? as usize)?.on(size.checked_pos(whole(1)? as usize)?), whole(2)?))
    };
    let mut query =
        db.prepare("SELECT kind, cell, ms FROM moves WHERE game = ?1 ORDER BY number")?;
    query.query_map([id], |row| Ok(timed(row)))?.map_while(Result::transpose).collect()
}
