//! Reads the puzzles of `assets/lessons.toml`.

use toml::de::{DeTable, DeValue};

use super::puzzle::{Goal, Puzzle};
use crate::core::{Layout, Minefield, Pos, Size};

pub(super) const SOURCE: &str = include_str!("../../../assets/lessons.toml");

/// Each puzzle with its name. A test checks that the file has none that cannot be read.
pub(super) fn read() -> Vec<(String, Puzzle)> {
    let Ok(file) = DeTable::parse(SOURCE) else { return Vec::new() };
    let entries = file.get_ref().iter();
    entries
        .filter_map(|(name, entry)| Some((name.get_ref().to_string(), puzzle(entry.get_ref())?)))
        .collect()
}

fn puzzle(entry: &DeValue<'_>) -> Option<Puzzle> {
    let goal = match entry.get("goal")?.get_ref().as_str()? {
        "clear" => Goal::Clear,
        "flag" => Goal::Flag,
        "chord" => Goal::Chord,
        "guess" => Goal::Guess,
        _ => return None,
    };
    let shows_total = match entry.get("total") {
        Some(total) => total.get_ref().as_bool()?,
        None => false,
    };
    let rows: Vec<&str> = entry.get("board")?.get_ref().as_str()?.lines().collect();
    let size = Size::new(rows.first()?.len() as u64, rows.len() as u64).ok()?;
    let symbol = |at: Pos| rows[usize::from(at.row)].chars().nth(at.col.into());

    let layout = Layout::from_fn(size, |at| matches!(symbol(at), Some('*' | 'F'))).ok()?;
    let open = size.positions().filter(|&at| matches!(symbol(at), Some('.' | '1'..='8')));
    let flags: Vec<Pos> = size.positions().filter(|&at| symbol(at) == Some('F')).collect();
    let field = open.fold(Minefield::new(layout), Minefield::pick);
    let mut puzzle = Puzzle::new(field, &flags, goal, shows_total);
    (puzzle.lit, puzzle.shown_mines) = (cells(entry, "lit", size)?, cells(entry, "shown", size)?);
    Some(puzzle)
}

fn cells(entry: &DeValue<'_>, key: &str, size: Size) -> Option<Vec<Pos>> {
    let list = entry.get(key).map_or(Some(""), |list| list.get_ref().as_str())?;
    let cell = |place: &str| {
        let (row, col) = place.split_once(',')?;
        size.checked(row.parse::<i32>().ok()? - 1, col.parse::<i32>().ok()? - 1)
    };
    list.split_whitespace().map(cell).collect()
}
