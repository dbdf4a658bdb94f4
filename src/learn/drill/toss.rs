//! Drills of a 50/50.
//!
//! Few positions have a 50/50 beside guesses that look as good and are clearly worse. Finding one
//! can take seconds, so a drill starts from one that was found beforehand, and alters it at random.

use super::cells::CellMask;
use super::definition::Drill;
use super::draft::Draft;
use super::guess;
use super::sides::Sides;
use super::tricks::{Trick, resists};
use super::win_chances::MOST_CELLS;
use crate::core::{Size, Symmetry};
use crate::deal::SeededRng;
use crate::solver::{Pattern, Rung};

/// A line for each position: its pattern's key, a colon, and its rows. `.` is an open cell, `F` a
/// flag, `*` another mine and `#` a covered safe cell. `tests/toss_starts.rs` writes it.
const STARTS: &str = include_str!("toss_starts.txt");
/// So many alterations are tried, or fewer if enough of them have been kept.
const MOST_TRIED: usize = 400;
const ENOUGH_KEPT: usize = 10;

pub(super) fn make(pattern: Pattern, rng: &mut SeededRng) -> Option<Drill> {
    let starts =
        STARTS.lines().filter_map(|line| line.strip_prefix(pattern.name())?.strip_prefix(": "));
    let starts = Vec::from_iter(starts);
    let mut draft = read_start(starts.get(rng.below(starts.len().max(1)))?)?;
    let (toss, tricks) = (guess::only_toss(&draft, pattern)?, Trick::against(pattern));
    let (mut drill, mut kept) = (guess::toss(&draft, pattern, toss, &tricks), 0);
    for _ in 0..MOST_TRIED {
        if kept < ENOUGH_KEPT
            && let Some(next) = altered(&draft, toss, rng)
            && resists(&next, toss, &tricks)
            && guess::only_toss(&next, pattern) == Some(toss)
            && let Some(found) = guess::toss(&next, pattern, toss, &tricks)
        {
            (draft, drill, kept) = (next, Some(found), kept + 1);
        }
    }
    Some(drill?.turned(rng.below(Symmetry::COUNT.into()) as u8))
}

/// `draft` with the mines around one cell dealt again, and played until only a guess is left.
/// `None` if that changes nothing, proves a cell of the `toss`, or leaves too much to search.
pub(super) fn altered(draft: &Draft, toss: CellMask, rng: &mut SeededRng) -> Option<Draft> {
    let place = (CellMask::one(draft.board.any(rng)?).grown() & draft.board) - toss;
    let mines = (draft.mines - place) | place.random_mines(rng);
    let open = draft.open - (place.grown() - toss.grown()) - mines;
    let mut next = Draft { mines, open, flags: CellMask::NONE, ..*draft };
    let is_good = mines != draft.mines
        && next.play(toss, Rung::Count)
        && next.unknown().len() <= MOST_CELLS
        && next.is_lifelike();
    is_good.then_some(next)
}

fn read_start(text: &str) -> Option<Draft> {
    let rows: Vec<&str> = text.split(' ').collect();
    let size = Size::new(rows[0].len() as u64, rows.len() as u64).ok()?;
    let symbols = rows.concat();
    let cells = |wanted: &str| {
        let cells = size.positions().zip(symbols.chars());
        cells.filter(|cell| wanted.contains(cell.1)).map(|cell| cell.0).collect()
    };
    let board = CellMask::all(size);
    Some(Draft {
        size,
        cut: Sides::default(),
        board,
        mines: cells("F*"),
        open: cells("."),
        flags: cells("F"),
    })
}
