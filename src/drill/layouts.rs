//! A random way to place mines so that some groups of cells each hold what they must.

use super::cells::Cells;
use crate::deal::SeededRng;

/// A search gives up after trying this many cells.
const MOST_STEPS: usize = 5_000;

/// These `cells` hold just so many `mines`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: Cells,
    pub(super) mines: usize,
}

/// The mines of one way, drawn at random.
pub(super) fn random(groups: &[Group], rng: &mut SeededRng) -> Option<Cells> {
    extend(groups, Cells::NONE, Cells::NONE, &mut 0, rng)
}

/// A way that has these `mines` among the `decided` cells. `steps` counts the cells tried.
fn extend(
    groups: &[Group],
    decided: Cells,
    mines: Cells,
    steps: &mut usize,
    rng: &mut SeededRng,
) -> Option<Cells> {
    *steps += 1;
    // The group with the fewest cells left goes next, as it fails soonest.
    let mut next: Option<Group> = None;
    for group in groups {
        let cells = group.cells - decided;
        let need = group.mines.checked_sub((group.cells & mines).len());
        let need = need.filter(|&need| need <= cells.len() && *steps <= MOST_STEPS)?;
        if !cells.is_empty() && next.is_none_or(|next| cells.len() < next.cells.len()) {
            next = Some(Group { cells, mines: need });
        }
    }
    let Some(next) = next else { return Some(mines) };
    let cell = next.cells.first();
    let mut choices = [mines, mines | cell];
    if rng.below(next.cells.len()) < next.mines {
        choices.reverse();
    }
    choices.into_iter().find_map(|mines| extend(groups, decided | cell, mines, steps, rng))
}
