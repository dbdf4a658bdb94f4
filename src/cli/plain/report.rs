//! The board and its cells, in characters and in words.

use crate::cli::grid;
use crate::core::{Cell, Mark, Pos, Size, Status, View};
use crate::files::config::Glyphs;
use crate::game::{Game, Move, MoveKind};
use crate::message::{Message, msg};
use crate::text::phrases;

const FATAL_MINE: char = '!';
const WRONG_FLAG: char = '/';
/// No more rows are read out for one move once this many cells have been.
const MOST_CELLS_READ: usize = 500;

/// The cell as the player may know it. At the end, that is what it really holds.
pub(super) fn known_cell(game: &Game, pos: Pos) -> Cell {
    match game.field() {
        Some(field) if game.is_over() => field.layout().number(pos).map_or(Cell::Mine, Cell::Open),
        _ => game.view().cell(pos),
    }
}

/// The board in the classic glyphs.
pub(super) fn board(game: &Game, glyphs: &Glyphs) -> String {
    let status = game.status();
    grid::text(game.size(), 1, |pos| match (game.view().cell(pos), known_cell(game, pos)) {
        _ if status == Status::Lost(pos) => FATAL_MINE,
        (Cell::FLAG, Cell::Open(_)) => WRONG_FLAG,
        (Cell::FLAG, _) => glyphs.of(Cell::FLAG),
        (_, cell) => glyphs.of(cell),
    })
}

pub(super) fn with_mines_left(what: Message, view: &View) -> Message {
    msg!("plain.answer", what = what, count = view.mines_left())
}

/// What `step` did to the view `before` it: a sentence, then the cells that it leaves unsaid.
pub(super) fn last_move(game: &Game, step: Move, before: &View) -> Vec<Message> {
    let (view, place) = (game.view(), step.at);
    let opened = before.covered() - view.covered();
    let flagged = before.mines_left() - view.mines_left();
    let is_flagging = flagged > 0 || matches!(step.kind, MoveKind::Mark(_));
    let mut what = match step.kind {
        MoveKind::Mark(Mark::Flag) => msg!("plain.flagged", place = place),
        MoveKind::Mark(Mark::Question) => msg!("plain.questioned", place = place),
        MoveKind::Mark(_) => msg!("plain.unmarked", place = place),
        _ if flagged > 0 => {
            msg!("plain.flagged_around", count = flagged, place = place)
        }
        MoveKind::Pick if opened == 1 => {
            msg!("plain.opened_one", place = place, cell = describe(view.cell(place)))
        }
        _ if opened > 0 => msg!("plain.opened", count = opened, place = place),
        _ => match phrases::why_nothing_changed(game) {
            Some(why) => return vec![why],
            None => msg!("plain.nothing", place = place),
        },
    };
    if is_flagging && opened > 0 {
        what = what.and(msg!("plain.also_opened", count = opened));
    }
    let mut lines = vec![with_mines_left(what, view)];
    if !matches!((step.kind, opened), (MoveKind::Mark(_), 0) | (MoveKind::Pick, 1)) {
        lines.extend(changes(before, view));
    }
    lines
}

/// The cells that differ between two views, as they are `after`, a row a line.
pub(super) fn changes(before: &View, after: &View) -> Vec<Message> {
    let (mut lines, mut cells_read) = (Vec::new(), 0);
    for row in 0..after.size().rows() {
        let (old, new) = (before.row(row), after.row(row));
        if old == new {
            continue;
        }
        if cells_read >= MOST_CELLS_READ {
            lines.push(msg!("plain.cut_short", row = row + 1));
            break;
        }
        let mut cells: Vec<(u16, Cell)> = (0..).zip(new.iter().copied()).collect();
        cells.retain(|&(col, cell)| old[usize::from(col)] != cell);
        cells_read += cells.len();
        lines.push(row_in_words(row, &cells));
    }
    lines
}

/// The row with this `number`, counted from 1.
pub(super) fn whole_row(
    size: Size,
    number: u64,
    cell: impl Fn(Pos) -> Cell,
) -> Result<Message, Message> {
    let row = phrases::place_on(size, number, 1)?.row;
    let cells = (0..size.cols()).map(|col| (col, cell(Pos::new(row, col))));
    Ok(row_in_words(row, &Vec::from_iter(cells)))
}

/// Some cells of a row, each given with its column.
fn row_in_words(row: u16, cells: &[(u16, Cell)]) -> Message {
    let cells = runs(cells, |first, last, cell| {
        if first == last {
            msg!("plain.look_column", col = first, cell = cell)
        } else {
            msg!("plain.columns", first = first, last = last, cell = cell)
        }
    });
    msg!("plain.look_row", row = row + 1, cells = cells)
}

/// The column with this `number`, counted from 1.
pub(super) fn whole_column(
    size: Size,
    number: u64,
    cell: impl Fn(Pos) -> Cell,
) -> Result<Message, Message> {
    let col = phrases::place_on(size, 1, number)?.col;
    let cells = Vec::from_iter((0..size.rows()).map(|row| (row, cell(Pos::new(row, col)))));
    let cells = runs(&cells, |first, last, cell| {
        if first == last {
            msg!("plain.one_row", row = first, cell = cell)
        } else {
            msg!("plain.rows", first = first, last = last, cell = cell)
        }
    });
    Ok(msg!("plain.whole_column", col = col + 1, cells = cells))
}

/// Words each run of like cells by its first and last place, counted from 1. A number stands alone.
fn runs(cells: &[(u16, Cell)], word: impl Fn(u16, u16, Message) -> Message) -> Message {
    let mut clauses = Vec::new();
    for run in
        cells.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1 && !matches!(a.1, Cell::Open(1..)))
    {
        clauses.push(word(run[0].0 + 1, run[run.len() - 1].0 + 1, describe(run[0].1)));
    }
    list(&clauses)
}

/// Joins one clause or more. It goes by halves, so that a long row does not nest deeply.
fn list(clauses: &[Message]) -> Message {
    let (left, right) = clauses.split_at(clauses.len() / 2);
    if left.is_empty() { right[0].clone() } else { list(left).and(list(right)) }
}

/// A cell, and then its neighbours, a row a line.
pub(super) fn look(size: Size, at: Pos, cell: impl Fn(Pos) -> Cell) -> Vec<Message> {
    let cell = |pos| describe(cell(pos));
    let mut around: Vec<Pos> = size.neighbours(at).collect();
    around.sort();
    let mut lines = vec![msg!("plain.look", place = at, cell = cell(at))];
    for row in around.chunk_by(|a, b| a.row == b.row) {
        let column = |&pos: &Pos| msg!("plain.look_column", col = pos.col + 1, cell = cell(pos));
        let cells: Vec<Message> = row.iter().map(column).collect();
        lines.push(msg!("plain.look_row", row = row[0].row + 1, cells = list(&cells)));
    }
    lines
}

/// A number that has work left: its flags, and its other covered neighbours.
pub(super) fn unfinished_number(view: &View, at: Pos) -> Message {
    let flags = view.size().neighbours(at).filter(|&pos| view.cell(pos) == Cell::FLAG).count();
    let mut covered: Vec<Pos> = view.unflagged_around(at).collect();
    covered.sort();
    let place = |pos: &Pos| msg!("place.long", row = pos.row + 1, col = pos.col + 1);
    let cells = list(&covered.iter().map(place).collect::<Vec<_>>());
    msg!("plain.next", place = at, number = describe(view.cell(at)), count = flags, cells = cells)
}

fn describe(cell: Cell) -> Message {
    match cell {
        Cell::Covered(Mark::None) => msg!("cell.covered"),
        Cell::Covered(Mark::Flag) => msg!("cell.flag"),
        Cell::Covered(Mark::Question) => msg!("cell.question"),
        Cell::Open(0) => msg!("cell.empty"),
        Cell::Open(number) => msg!("cell.number", number = number),
        Cell::Mine => msg!("cell.mine"),
    }
}
