//! The cells that are worth weighing as a guess.

use crate::solver::state::Knowledge;

/// How many cells off the frontier are weighed.
const INTERIOR_CANDIDATES: usize = 8;

/// The cells of the frontier, and the most promising of the others.
pub(super) fn cells(known: &Knowledge) -> Vec<usize> {
    let mut is_frontier = vec![false; known.grid.len()];
    for cell in known.active_numbers().into_iter().flat_map(|number| known.unknown_around(number)) {
        is_frontier[cell] = true;
    }
    let frontier = known.unknown_cells().filter(|&cell| is_frontier[cell]);
    frontier.chain(interior_cells(known, &is_frontier)).collect()
}

/// Interior cells are all equally safe. The fewer unknown neighbours one has, above all in the
/// interior, the likelier its number is to prove something.
fn interior_cells(known: &Knowledge, is_frontier: &[bool]) -> Vec<usize> {
    // The best cells so far, each after its rank. The lowest rank is first.
    let mut best: Vec<((usize, usize), usize)> = Vec::new();
    for cell in known.unknown_cells().filter(|&cell| !is_frontier[cell]) {
        let on_frontier = known.unknown_around(cell).filter(|&next| is_frontier[next]).count();
        let in_interior = known.cells[cell].unknown_neighbours() as usize - on_frontier;
        let rank = (2 * in_interior + on_frontier, on_frontier);
        let place = best.partition_point(|other| other.0 <= rank);
        // Cells away from the frontier with as many neighbours are alike, so one of them will do.
        let is_repeat = on_frontier == 0 && place > 0 && best[place - 1].0 == rank;
        if !is_repeat {
            best.insert(place, (rank, cell));
            best.truncate(INTERIOR_CANDIDATES);
        }
    }
    best.into_iter().map(|(_, cell)| cell).collect()
}
