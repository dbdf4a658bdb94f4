//! A drill as one line of text, which every later release must read.
//!
//! The fields are the version, pattern, rung, cut sides, mine total, rows, key cells and best guesses:
//! `1;1-1;pair;tr;3;HHHHH/112HH/001HH;10 11;`. A cell is its row and column, from 0, in hexadecimal.
//! The pattern and the rung are what the solver said at the time. They are never read, but the
//! store knows a drill by its text, so one that is met again must be written as it was before. A drill
//! of a patch has one more field: each cell of the patch, followed by the number under it: `101 112`.

use super::cells::CellMask;
use super::definition::Drill;
use super::patch::PATCH_CELLS;
use super::sides::Sides;
use crate::core::{Cell, Pos, Size, Spec, View};
use crate::solver::{Pattern, Rung};

const VERSION: &str = "1";

pub(crate) fn to_text(drill: &Drill) -> String {
    if let Some(text) = &drill.stored_text {
        return text.clone();
    }
    let Sides { top, bottom, left, right } = drill.cut();
    let sides = [(top, 't'), (bottom, 'b'), (left, 'l'), (right, 'r')];
    let cut: String = sides.iter().filter(|side| side.0).map(|side| side.1).collect();
    let list = |cells: &[Pos]| {
        Vec::from_iter(cells.iter().map(|at| format!("{:x}{:x}", at.row, at.col))).join(" ")
    };
    let fields = [
        VERSION,
        drill.pattern().map_or("", Pattern::name),
        drill.rung().map_or("", Rung::name),
        &cut,
        &drill.view().spec().mines().to_string(),
        &rows(drill).join("/"),
        &list(&drill.key),
        &list(&drill.best_guesses),
    ]
    .join(";");
    if drill.patch.is_empty() {
        return fields;
    }
    let patch = drill.patch.iter().map(|&(at, number)| format!("{}{number}", list(&[at])));
    format!("{fields};{}", Vec::from_iter(patch).join(" "))
}

/// The rows as a `.mine` file has them: `H` is a covered cell and `F` a flag.
pub(crate) fn rows(drill: &Drill) -> Vec<String> {
    let symbol = |cell: &Cell| match *cell {
        Cell::Open(number) => char::from(b'0' + number),
        Cell::FLAG => 'F',
        _ => 'H',
    };
    (0..drill.view().size().rows())
        .map(|row| drill.view().row(row).iter().map(symbol).collect())
        .collect()
}

/// The drill that [`to_text`] wrote, or `None` if the text is damaged. It solves nothing.
pub(crate) fn from_text(text: &str) -> Option<Drill> {
    let fields: Vec<&str> = text.split(';').collect();
    let [VERSION, _, _, cut, total, rows, key, best, ref more @ ..] = fields[..] else {
        return None;
    };
    let view = read_view(total, rows)?;
    let cut = Sides {
        top: cut.contains('t'),
        bottom: cut.contains('b'),
        left: cut.contains('l'),
        right: cut.contains('r'),
    };
    let (key, best) = (read_cells(key, view.size())?, read_cells(best, view.size())?);
    let patch = match more {
        [] => Vec::new(),
        [patch] => read_patch(patch, view.size())?,
        _ => return None,
    };
    let mut to_open = best.iter().chain(patch.iter().map(|cell| &cell.0));
    let is_whole = to_open.all(|&at| view.cell(at).is_unflagged());
    let mut drill = Drill::new(view, cut, key, best);
    drill.patch = patch;
    drill.stored_text = Some(text.to_owned());
    is_whole.then_some(drill)
}

fn read_view(total: &str, rows: &str) -> Option<View> {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u64, rows.len() as u64).ok()?;
    let is_whole = |row: &&[u8]| {
        row.len() == rows[0].len() && row.iter().all(|cell| b"012345678FH".contains(cell))
    };
    if !CellMask::can_hold(size) || !rows.iter().all(is_whole) {
        return None;
    }
    let spec = Spec::new(size, total.parse().ok()?).ok()?;
    Some(View::from_fn(spec, |pos| match rows[usize::from(pos.row)][usize::from(pos.col)] {
        digit @ b'0'..=b'8' => Cell::Open(digit - b'0'),
        b'F' => Cell::FLAG,
        _ => Cell::BARE,
    }))
}

/// `None` if a cell is off the board, or is there twice.
fn read_cells(list: &str, size: Size) -> Option<Vec<Pos>> {
    let cell =
        |word| u8::from_str_radix(word, 16).ok().and_then(|at| size.checked(at / 16, at % 16));
    let cells: Vec<Pos> = list.split_whitespace().map(cell).collect::<Option<_>>()?;
    (CellMask::of(&cells).len() == cells.len()).then_some(cells)
}

fn read_patch(list: &str, size: Size) -> Option<Vec<(Pos, u8)>> {
    let cell = |word: &str| {
        let (at, number) = word.split_at_checked(2)?;
        Some((read_cells(at, size)?.pop()?, number.parse().ok().filter(|&number| number <= 8)?))
    };
    let patch: Vec<(Pos, u8)> = list.split_whitespace().map(cell).collect::<Option<_>>()?;
    PATCH_CELLS.contains(&patch.len()).then_some(patch)
}
