//! Values as the tables hold them.

use std::sync::LazyLock;

use rusqlite::{Connection, Params, Row};

use crate::core::{Mark, Size, Spec};
use crate::game::{
    Button, Dealing, GameState, Guesses, LossCause, MoveKind, Origin, Outcome, StoredMove, Summary,
    date_from_digits,
};
use crate::solver::Rung;

/// A value is stored as its index in its list, so these lists only ever grow at the end.
const OUTCOMES: [Outcome; 3] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost];
const GRADES: [Rung; 4] = [Rung::Single, Rung::Pair, Rung::Chain, Rung::Count];
const GUESSES: [Guesses; 3] = [Guesses::Luck, Guesses::Fair, Guesses::Strict];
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

pub(super) fn move_kind(code: usize) -> Option<MoveKind> {
    KINDS.get(code).copied()
}

pub(super) fn guesses_code(guesses: Guesses) -> Option<i64> {
    code(&GUESSES, guesses)
}

pub(super) fn logic_code(logic: Option<Rung>) -> Option<i64> {
    code(&GRADES, logic?)
}

/// The start of a query for summaries. It asks for the very text that the index `kinds` holds.
pub(super) static SELECT_SUMMARY: LazyLock<String> = LazyLock::new(|| {
    let (places, columns) = ("%s,".repeat(GameRow::COLUMNS.len()), GameRow::COLUMNS.join(", "));
    format!("SELECT printf('{places}', {columns}) FROM games")
});

/// The games that `filter` selects. A row with invalid values is skipped, and not changed.
pub(super) fn summaries(
    db: &Connection,
    filter: &str,
    values: impl Params,
) -> rusqlite::Result<Vec<Summary>> {
    let mut games = Vec::new();
    add_summaries(db, filter, values, &mut games)?;
    Ok(games)
}

pub(super) fn add_summaries(
    db: &Connection,
    filter: &str,
    values: impl Params,
    games: &mut Vec<Summary>,
) -> rusqlite::Result<()> {
    let mut query = db.prepare_cached(&format!("{} {filter}", *SELECT_SUMMARY))?;
    let mut rows = query.query(values)?;
    while let Some(row) = rows.next()? {
        let mut text = row.get_ref(0)?.as_bytes()?.iter();
        games.extend(GameRow::new(std::array::from_fn(|_| next_number(&mut text))).summary());
    }
    Ok(())
}

/// Reads up to and past the next comma. This loop is most of the time of a long history, and is
/// much quicker than splitting and parsing.
fn next_number(text: &mut std::slice::Iter<'_, u8>) -> Option<i64> {
    let (mut number, mut sign) = (None, 1);
    for &byte in text {
        match byte {
            b',' => break,
            b'-' => sign = -1,
            _ => {
                let digit = sign * (i64::from(byte) - i64::from(b'0'));
                number = Some(number.unwrap_or(0_i64).wrapping_mul(10).wrapping_add(digit));
            }
        }
    }
    number
}

/// Declares `GameRow`, with a field for each column of that name.
macro_rules! game_row {
    ($($name:ident),*) => {
        /// What a summary needs of a row of `games`. `None` stands for NULL.
        struct GameRow {
            $($name: Option<i64>),*
        }

        impl GameRow {
            const COLUMNS: &[&str] = &[$(stringify!($name)),*];

            fn new([$($name),*]: [Option<i64>; Self::COLUMNS.len()]) -> Self {
                Self { $($name),* }
            }
        }
    };
}

// In the order of the index `kinds`.
game_row!(
    id, played_at, width, height, mines, no_guess, daily, start, known, assisted, outcome, time_ms,
    cursor, moves, bbbv, cleared, mistake, first_turn, last_turn, exposed, clicks, quick, logic,
    imported, no_flag, by_other, guesses, ranked, restarted
);

impl GameRow {
    fn summary(self) -> Option<Summary> {
        let count = |value: Option<i64>| usize::try_from(value?).ok();
        let is_set = |value: Option<i64>| value == Some(1);
        let size = Size::new(count(self.width)? as u64, count(self.height)? as u64).ok()?;
        let cell = |value: Option<i64>| size.checked_pos(count(value)?);
        let state = GameState {
            origin: Origin {
                dealing: Dealing::new(
                    is_set(self.no_guess),
                    count(self.logic).and_then(|code| GRADES.get(code).copied()),
                ),
                daily: self.daily.and_then(|digits| date_from_digits(digits.try_into().ok()?)),
                guesses: *GUESSES.get(count(self.guesses)?)?,
                ranked: is_set(self.ranked),
                start: cell(self.start),
                known: is_set(self.known),
                imported: is_set(self.imported),
                by_other: is_set(self.by_other),
            },
            assisted: is_set(self.assisted),
            exposed: is_set(self.exposed),
            quick: is_set(self.quick),
            restarted: is_set(self.restarted),
            outcome: *OUTCOMES.get(count(self.outcome)?)?,
            time_ms: self.time_ms?.try_into().ok()?,
            cursor: cell(self.cursor)?,
        };
        let moves = count(self.moves)?;
        Some(Summary {
            id: self.id?,
            played_at: self.played_at?,
            spec: Spec::new(size, count(self.mines)? as u64).ok()?,
            state,
            first_turn: self.first_turn?,
            last_turn: self.last_turn?,
            moves,
            clicks: count(self.clicks).unwrap_or(moves),
            bbbv: count(self.bbbv).zip(count(self.cleared)),
            loss_cause: self
                .mistake
                .map(|mistake| if mistake == 1 { LossCause::Mistake } else { LossCause::Luck }),
            no_flag: self.no_flag.map(|no_flag| no_flag == 1),
        })
    }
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
        let step = move_kind(whole(kind)? as usize)?.on(at);
        Some(StoredMove { step, ms: whole(ms)?, automatic: whole(automatic) == Some(1) })
    };
    query.query_map([id], |row| Ok(timed_move(row)))?.map_while(Result::transpose).collect()
}
