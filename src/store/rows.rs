//! Values as the tables hold them.

use rusqlite::{Connection, Params, Row, Statement};

use crate::core::{Mark, Size, Spec};
use crate::deal::date_from_digits;
use crate::game::{Button, GameState, LossCause, MoveKind, Origin, Outcome, StoredMove, Summary};
use crate::solver::Rung;

/// A value is stored as its index in its list, so these lists only ever grow at the end.
const OUTCOMES: [Outcome; 3] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost];
const GRADES: [Rung; 4] = [Rung::Single, Rung::Pair, Rung::Chain, Rung::Count];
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

fn code<T: PartialEq>(list: &[T], value: T) -> Option<i64> {
    list.iter().position(|known| *known == value).map(|index| index as i64)
}

pub(super) fn outcome_code(outcome: Outcome) -> Option<i64> {
    code(&OUTCOMES, outcome)
}

pub(super) fn kind_code(kind: MoveKind) -> Option<i64> {
    code(&KINDS, kind)
}

pub(super) fn logic_code(logic: Option<Rung>) -> Option<i64> {
    code(&GRADES, logic?)
}

/// The games that `filter` selects. A row with invalid values is skipped, and not changed.
pub(super) fn summaries(
    db: &Connection,
    filter: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<Summary>> {
    let mut query = db.prepare(&format!("SELECT * FROM games {filter}"))?;
    let columns = GameColumns::of(&query)?;
    let mut rows = query.query(values)?;
    let mut games = Vec::new();
    while let Some(row) = rows.next()? {
        games.extend(summary(row, &columns));
    }
    Ok(games)
}

/// Declares `GameColumns`, with a field for each column of that name.
macro_rules! game_columns {
    ($($name:ident),*) => {
        /// The index of each column in a query's rows. Names are looked up once for the whole
        /// query, as looking them up in every row would slow a long list down.
        struct GameColumns {
            $($name: usize),*
        }

        impl GameColumns {
            fn of(query: &Statement<'_>) -> rusqlite::Result<Self> {
                Ok(Self { $($name: query.column_index(stringify!($name))?),* })
            }
        }
    };
}
game_columns!(
    id, played_at, width, height, mines, no_guess, daily, start, known, assisted, exposed, outcome,
    time_ms, cursor, moves, clicks, bbbv, cleared, mistake, first_turn, last_turn, quick, logic,
    imported, no_flag
);

fn summary(row: &Row<'_>, columns: &GameColumns) -> Option<Summary> {
    let whole = |column: usize| row.get_ref(column).ok()?.as_i64().ok();
    let count = |column: usize| usize::try_from(whole(column)?).ok();
    let is_set = |column: usize| whole(column) == Some(1);
    let size = Size::new(count(columns.width)? as u64, count(columns.height)? as u64).ok()?;
    let cell = |column: usize| size.checked_pos(count(column)?);
    let daily = count(columns.daily).and_then(|digits| date_from_digits(digits.try_into().ok()?));
    let state = GameState {
        origin: Origin {
            no_guess: is_set(columns.no_guess),
            logic: count(columns.logic).and_then(|code| GRADES.get(code).copied()),
            daily,
            start: cell(columns.start),
            known: is_set(columns.known),
            imported: is_set(columns.imported),
        },
        assisted: is_set(columns.assisted),
        exposed: is_set(columns.exposed),
        quick: is_set(columns.quick),
        outcome: *OUTCOMES.get(count(columns.outcome)?)?,
        time_ms: whole(columns.time_ms)?.try_into().ok()?,
        cursor: cell(columns.cursor)?,
    };
    Some(Summary {
        id: whole(columns.id)?,
        played_at: whole(columns.played_at)?,
        spec: Spec::new(size, count(columns.mines)? as u64).ok()?,
        state,
        first_turn: whole(columns.first_turn)?,
        last_turn: whole(columns.last_turn)?,
        moves: count(columns.moves)?,
        clicks: count(columns.clicks).or(count(columns.moves))?,
        bbbv: count(columns.bbbv).zip(count(columns.cleared)),
        loss_cause: whole(columns.mistake)
            .map(|mistake| if mistake == 1 { LossCause::Mistake } else { LossCause::Luck }),
        no_flag: is_set(columns.no_flag),
    })
}

/// A game's moves and their times, up to the first with invalid values.
pub(super) fn moves(db: &Connection, id: i64, size: Size) -> rusqlite::Result<Vec<StoredMove>> {
    let mut query =
        db.prepare("SELECT kind, cell, ms, automatic FROM moves WHERE game = ?1 ORDER BY number")?;
    let kind = query.column_index("kind")?;
    let cell = query.column_index("cell")?;
    let ms = query.column_index("ms")?;
    let automatic = query.column_index("automatic")?;
    let timed_move = |row: &Row<'_>| {
        let whole = |column: usize| u64::try_from(row.get::<_, i64>(column).ok()?).ok();
        let at = size.checked_pos(whole(cell)? as usize)?;
        let step = KINDS.get(whole(kind)? as usize)?.on(at);
        Some(StoredMove { step, ms: whole(ms)?, automatic: whole(automatic) == Some(1) })
    };
    query.query_map([id], |row| Ok(timed_move(row)))?.map_while(Result::transpose).collect()
}
