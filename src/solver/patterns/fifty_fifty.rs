//! Finds the 50/50s: cells with two layouts that no number can ever tell apart.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Pattern;
use crate::core::{Pos, Size};
use crate::solver::{Analysis, Knowledge, State};

/// How far from a half rounding may take an even chance.
const ROUNDING: f64 = 1e-9;

/// Linked cells, each with 1 if it is a mine in the first layout, or -1 if it is in the second.
type Sides = FxHashMap<Pos, i32>;

/// The name and the cells of each 50/50. In `known`, every certain cell is settled.
pub(super) fn all(known: &Knowledge, analysis: &Analysis, size: Size) -> Vec<(Pattern, Vec<Pos>)> {
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    for number in known.active_numbers() {
        if let Some([cell, _]) = link(known, number)
            && !seen.contains(&known.grid.pos(cell))
        {
            let mut sides = linked_to(known, cell);
            if let Some((pos, side)) = linked_by_total(&sides, known, analysis) {
                sides.insert(pos, side);
            }
            if cannot_be_told_apart(&sides, analysis, size) {
                let mut cells = Vec::from_iter(sides.keys().copied());
                cells.sort();
                found.push((name(&sides), cells));
            }
            seen.extend(sides.into_keys());
        }
    }
    found
}

/// The two cells of a number that has one mine in two cells.
fn link(known: &Knowledge, number: usize) -> Option<[usize; 2]> {
    let info = known.cells[number];
    if !info.is_active() || info.need != 1 || info.unknown_neighbours() != 2 {
        return None;
    }
    let mut cells = known.unknown_around(number);
    Some([cells.next()?, cells.next()?])
}

fn linked_to(known: &Knowledge, first: usize) -> Sides {
    let mut sides = Sides::default();
    let mut pending = vec![(first, 1)];
    while let Some((cell, side)) = pending.pop() {
        if sides.contains_key(&known.grid.pos(cell)) {
            continue;
        }
        sides.insert(known.grid.pos(cell), side);
        for number in known.grid.neighbours(cell) {
            if let Some([one, other]) = link(known, number) {
                pending.push((if one == cell { other } else { one }, -side));
            }
        }
    }
    sides
}

/// If one layout has a mine more, the cell beside them that makes up for it, with its side. No
/// number touches that cell, as with the square's cell in a corner of the board.
fn linked_by_total(sides: &Sides, known: &Knowledge, analysis: &Analysis) -> Option<(Pos, i32)> {
    let excess: i32 = sides.values().sum();
    let is_even = |pos| analysis.chance(pos).is_some_and(|chance| (chance - 0.5).abs() < ROUNDING);
    if excess.abs() != 1 || !analysis.is_exact() || !sides.keys().all(|&pos| is_even(pos)) {
        return None;
    }
    let grid = &known.grid;
    let mut beside = sides.keys().flat_map(|&pos| grid.neighbours(grid.index(pos)));
    let cell = beside.find(|&cell| {
        known.state(cell) == State::Unknown
            && is_even(grid.pos(cell))
            && grid.neighbours(cell).iter().all(|&next| known.state(next) != State::Number)
    })?;
    Some((grid.pos(cell), -excess))
}

/// Whether the two layouts have as many mines, in all and around every cell that could be opened.
fn cannot_be_told_apart(sides: &Sides, analysis: &Analysis, size: Size) -> bool {
    let is_alike = |pos: Pos| {
        sides.contains_key(&pos)
            || analysis.chance(pos) == Some(1.0)
            || size.neighbours(pos).filter_map(|next| sides.get(&next)).sum::<i32>() == 0
    };
    sides.values().sum::<i32>() == 0 && sides.keys().all(|&pos| size.neighbours(pos).all(is_alike))
}

fn name(sides: &Sides) -> Pattern {
    let all_touch = || sides.keys().all(|one| sides.keys().all(|&other| one.distance(other) <= 1));
    match sides.len() {
        2 => Pattern::TossPair,
        4 if all_touch() => Pattern::TossSquare,
        _ => Pattern::TossChain,
    }
}
