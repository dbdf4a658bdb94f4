//! A slow grader for the tests. It shares no code with the solver: every rung tries all the ways
//! to place mines around the numbers that it may use.

use std::collections::{BTreeMap, BTreeSet};

use super::grading::{Grade, Stops};
use crate::core::{Layout, Pos};
use crate::solver::Rung;

/// Whether each of some cells is a mine.
type Cells = BTreeMap<Pos, bool>;

/// The unknown cells around a number, and how many of them are mines.
struct Clue {
    cells: Vec<Pos>,
    mines: usize,
}

pub(super) fn naive_grade(layout: &Layout, start: Pos) -> Option<Grade> {
    let mut known = Cells::from([(start, false)]);
    let mut grade = Grade { logic: Rung::Single, stops: Stops::default() };
    let safe_cells = layout.spec().size().cells() - layout.spec().mines();
    while known.len() - mines_in(&known) < safe_cells {
        let (rung, proved) = lowest_round(layout, &known)?;
        known.extend(proved);
        grade.logic = grade.logic.max(rung);
        grade.stops.pair += u32::from(rung == Rung::Pair);
        grade.stops.chain += u32::from(rung == Rung::Chain);
        grade.stops.count += u32::from(rung == Rung::Count);
    }
    Some(grade)
}

fn mines_in(cells: &Cells) -> usize {
    cells.values().filter(|&&is_mine| is_mine).count()
}

fn lowest_round(layout: &Layout, known: &Cells) -> Option<(Rung, Cells)> {
    let clues = clues(layout, known);
    let all: Vec<&Clue> = clues.iter().collect();
    for rung in Rung::ALL {
        let mut proved = Cells::new();
        match rung {
            Rung::Single => {
                for clue in &clues {
                    proved.extend(agreed(&placements(&[clue])));
                }
            }
            Rung::Pair => {
                for (index, one) in clues.iter().enumerate() {
                    for other in &clues[..index] {
                        if one.cells.iter().any(|cell| other.cells.contains(cell)) {
                            proved.extend(agreed(&placements(&[one, other])));
                        }
                    }
                }
            }
            Rung::Chain => proved = agreed(&placements(&all)),
            Rung::Count => proved = proved_with_total(layout, known, placements(&all)),
        }
        if !proved.is_empty() {
            return Some((rung, proved));
        }
    }
    None
}

fn clues(layout: &Layout, known: &Cells) -> Vec<Clue> {
    let mut clues = Vec::new();
    for (&pos, &is_mine) in known {
        let mut cells: Vec<Pos> = layout.spec().size().neighbours(pos).collect();
        cells.retain(|cell| !known.contains_key(cell));
        if !is_mine && !cells.is_empty() {
            let mines = cells.iter().filter(|&&cell| layout.number(cell).is_none()).count();
            clues.push(Clue { cells, mines });
        }
    }
    clues
}

fn proved_with_total(layout: &Layout, known: &Cells, mut placements: Vec<Cells>) -> Cells {
    let size = layout.spec().size();
    let mut others: Vec<Pos> = (0..size.cells()).map(|index| size.pos(index)).collect();
    others.retain(|cell| !known.contains_key(cell) && !placements[0].contains_key(cell));
    let left = layout.spec().mines() - mines_in(known);
    placements.retain(|placed| mines_in(placed) <= left && left - mines_in(placed) <= others.len());
    let mut proved = agreed(&placements);
    let in_others: BTreeSet<usize> =
        placements.iter().map(|placed| left - mines_in(placed)).collect();
    for (mines, is_mine) in [(0, false), (others.len(), true)] {
        if in_others == BTreeSet::from([mines]) {
            proved.extend(others.iter().map(|&cell| (cell, is_mine)));
        }
    }
    proved
}

/// The cells on which all `placements` agree.
fn agreed(placements: &[Cells]) -> Cells {
    let mut cells = placements[0].clone();
    cells.retain(|cell, is_mine| placements.iter().all(|placed| placed[cell] == *is_mine));
    cells
}

/// Every way to fill the cells of `clues` that meets them all.
fn placements(clues: &[&Clue]) -> Vec<Cells> {
    let mut found = Vec::new();
    place(clues, &mut Cells::new(), &mut found);
    found
}

fn place(clues: &[&Clue], placed: &mut Cells, found: &mut Vec<Cells>) {
    // Going on with the clue that is nearest to full finds dead ends early.
    let mut next: Option<Vec<Pos>> = None;
    for clue in clues {
        let mines = clue.cells.iter().filter(|cell| placed.get(cell) == Some(&true)).count();
        let mut free = clue.cells.clone();
        free.retain(|cell| !placed.contains_key(cell));
        if mines > clue.mines || mines + free.len() < clue.mines {
            return;
        }
        if !free.is_empty() && next.as_ref().is_none_or(|next| free.len() < next.len()) {
            next = Some(free);
        }
    }
    let Some(free) = next else {
        found.push(placed.clone());
        return;
    };
    for is_mine in [false, true] {
        placed.insert(free[0], is_mine);
        place(clues, placed, found);
    }
    placed.remove(&free[0]);
}
