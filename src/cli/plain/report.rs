//! The board and its cells, in characters and in words.

use crate::cli::output;
use crate::config::Glyphs;
use crate::core::{Cell, Mark, Pos, View};
use crate::game::{Game, Move, MoveKind};
use crate::message::{Message, msg};
use crate::text::phrases;

/// The board in the classic glyphs. At the end it shows every mine and number.
pub(super) fn board(game: &Game, glyphs: &Glyphs) -> String {
    let shown = game.field().filter(|_| game.is_over()).map(|field| field.layout());
    output::grid(game.size(), 1, |pos| {
        let cell = shown.map_or(game.view().cell(pos), |layout| {
            layout.number(pos).map_or(Cell::Mine, Cell::Open)
        });
        glyphs.of(cell)
    })
}

/// What `step` did, in one sentence. `mines_left` is from before it.
pub(super) fn last_move(game: &Game, step: Move, mines_left: i64) -> Message {
    let (view, place) = (game.view(), step.at);
    let opened = game.moves().last().map_or(0, |played| played.opened);
    let flagged = mines_left - view.mines_left();
    let what = match step.kind {
        MoveKind::Pick if opened == 1 => {
            msg!("plain.opened_one", place = place, cell = describe(view.cell(place)))
        }
        MoveKind::Pick | MoveKind::Chord if opened > 0 => {
            msg!("plain.opened", count = opened, place = place)
        }
        MoveKind::Mark(Mark::Flag) => msg!("plain.flagged", place = place),
        MoveKind::Mark(Mark::Question) => msg!("plain.questioned", place = place),
        MoveKind::Mark(_) => msg!("plain.unmarked", place = place),
        MoveKind::FlagAround if flagged > 0 => {
            msg!("plain.flagged_around", count = flagged, place = place)
        }
        _ => match phrases::why_nothing_changed(game) {
            Some(why) => return why,
            None => msg!("plain.nothing", place = place),
        },
    };
    msg!("plain.answer", what = what, count = view.mines_left())
}

/// A cell, and then its neighbours, a row a line.
pub(super) fn look(view: &View, at: Pos) -> Vec<Message> {
    let mut around: Vec<Pos> = view.size().neighbours(at).collect();
    around.sort();
    let column =
        |pos: &Pos| msg!("plain.look_column", col = pos.col + 1, cell = describe(view.cell(*pos)));
    let rows = around.chunk_by(|a, b| a.row == b.row).filter_map(|row| {
        let cells = row.iter().map(column).reduce(Message::and)?;
        Some(msg!("plain.look_row", row = row[0].row + 1, cells = cells))
    });
    std::iter::once(msg!("plain.look", place = at, cell = describe(view.cell(at))))
        .chain(rows)
        .collect()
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
