//! A position as a list of all its layouts.

use super::CellBits;
use crate::solver::budget::Budget;
use crate::solver::odds::{Analysis, Odds, Paths, indices};
use crate::solver::state::Knowledge;

/// The cells that may be safe, and how they touch. Known mines add the same to a number in every
/// layout, so they are left out.
pub(super) struct EndgameBoard {
    /// Each cell's index in the grid. Its place in this list is its bit in [`CellBits`].
    pub(super) cells: Vec<usize>,
    /// Each cell's neighbours.
    pub(super) around: Vec<CellBits>,
    /// The neighbours of each number that is already open.
    pub(super) numbers: Vec<CellBits>,
}

/// The board of `analysis`, and the mines of each layout. `None` if it has too many cells.
pub(super) fn read(
    analysis: &Analysis,
    budget: &mut Budget<'_>,
) -> Option<(EndgameBoard, Vec<CellBits>)> {
    let (known, chances, odds) = (&analysis.known, &analysis.chances, analysis.odds.as_ref()?);
    // Cells that are proved safe count too, as their numbers are still to come.
    let cells: Vec<usize> = known.grid.cells().filter(|&cell| chances[cell] < 1.0).collect();
    if cells.len() > CellBits::BITS as usize {
        return None;
    }
    let bit = |cell: usize| cells.binary_search(&cell).map_or(0, |place| 1 << place);
    let layouts = list(known, odds, &bit, budget)?;
    let neighbours = |&cell: &usize| known.unknown_around(cell).map(bit).sum();
    let around = cells.iter().map(neighbours).collect();
    let numbers = known.active_numbers().iter().map(neighbours).collect();
    Some((EndgameBoard { cells, around, numbers }, layouts))
}

/// Every layout, found by walking the sweep backwards along counts that can be reached.
fn list(
    known: &Knowledge,
    odds: &Odds,
    bit: &dyn Fn(usize) -> CellBits,
    budget: &mut Budget<'_>,
) -> Option<Vec<CellBits>> {
    let sweep = &odds.sweep;
    let paths = Paths::<f64>::new(sweep, budget).ok()?;
    let is_reached = |node: usize, mines: u32| paths.reaching(sweep, node, mines) > 0.0;
    let frontier: Vec<usize> = odds.frontier().map(|cell| cell.0).collect();
    let interior: Vec<CellBits> =
        known.unknown_cells().filter(|cell| !frontier.contains(cell)).map(bit).collect();
    // Layouts that are built from the end back to a node. Each entry is that node, how many mines
    // must come before it, and the mines chosen after it.
    let mut partial: Vec<(usize, u32, CellBits)> = Vec::new();
    let end = sweep.nodes.len() - 1;
    for before in (sweep.end().fewest..=sweep.end().most).filter(|&mines| is_reached(end, mines)) {
        if let Ok(inside) = usize::try_from(known.mines_left - i64::from(before)) {
            choose(&interior, inside, 0, &mut |mines| partial.push((end, before, mines)));
        }
    }
    for layer in sweep.layers.iter().rev() {
        budget.spend(partial.len() * layer.edges.len() / 4).ok()?;
        let cells: Vec<CellBits> =
            indices(&sweep.frontier.groups[layer.group].cells).map(bit).collect();
        for (node, before, after) in std::mem::take(&mut partial) {
            for edge in sweep.edges_of(layer).iter().filter(|edge| edge.to as usize == node) {
                let from = edge.from as usize;
                if let Some(before) =
                    before.checked_sub(edge.mines.into()).filter(|&mines| is_reached(from, mines))
                {
                    choose(&cells, edge.mines.into(), after, &mut |mines| {
                        partial.push((from, before, mines))
                    });
                }
            }
        }
    }
    Some(partial.into_iter().map(|layout| layout.2).collect())
}

/// Calls `found` with each way to add `count` of `cells` to `chosen`.
fn choose(cells: &[CellBits], count: usize, chosen: CellBits, found: &mut dyn FnMut(CellBits)) {
    match cells.split_first() {
        _ if count == 0 => found(chosen),
        _ if count == cells.len() => found(chosen | cells.iter().sum::<CellBits>()),
        Some((first, rest)) if count < cells.len() => {
            choose(rest, count - 1, chosen | first, found);
            choose(rest, count, chosen, found);
        }
        _ => {}
    }
}
