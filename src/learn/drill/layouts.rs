//! The ways to place mines so that some groups of cells each hold what they must.

use super::cells::CellMask;
use crate::deal::SeededRng;

/// A search gives up after trying this many cells.
const MOST_STEPS: usize = 5_000;

/// These `cells` hold just so many `mines`.
#[derive(Clone, Copy, Debug)]
pub(super) struct MaskConstraint {
    pub(super) cells: CellMask,
    pub(super) mines: usize,
}

/// The mines of one way, drawn at random.
pub(super) fn random(constraints: &[MaskConstraint], rng: &mut SeededRng) -> Option<CellMask> {
    extend(constraints, CellMask::NONE, CellMask::NONE, &mut 0, rng)
}

/// The mines of every way. The constraints must be about `cells` alone.
pub(super) fn all(constraints: &[MaskConstraint], cells: CellMask) -> Vec<CellMask> {
    let (mut layouts, mut undecided) = (vec![CellMask::NONE], cells);
    for cell in cells.each() {
        undecided = undecided - cell;
        let can_be_met = |mines: &CellMask| {
            constraints.iter().filter(|constraint| constraint.cells.meets(cell)).all(|constraint| {
                let placed = (constraint.cells & *mines).len();
                (placed..=placed + (constraint.cells & undecided).len()).contains(&constraint.mines)
            })
        };
        layouts =
            layouts.iter().flat_map(|&mines| [mines, mines | cell]).filter(can_be_met).collect();
    }
    layouts
}

/// A way that has these `mines` among the `decided` cells. `steps` counts the cells tried.
fn extend(
    constraints: &[MaskConstraint],
    decided: CellMask,
    mines: CellMask,
    steps: &mut usize,
    rng: &mut SeededRng,
) -> Option<CellMask> {
    *steps += 1;
    // The constraint with the fewest cells left goes next, as it fails soonest.
    let mut next: Option<MaskConstraint> = None;
    for constraint in constraints {
        let cells = constraint.cells - decided;
        let need = constraint.mines.checked_sub((constraint.cells & mines).len());
        let need = need.filter(|&need| need <= cells.len() && *steps <= MOST_STEPS)?;
        if !cells.is_empty() && next.is_none_or(|next| cells.len() < next.cells.len()) {
            next = Some(MaskConstraint { cells, mines: need });
        }
    }
    let Some(next) = next else { return Some(mines) };
    let cell = next.cells.first();
    let mut choices = [mines, mines | cell];
    if rng.below(next.cells.len()) < next.mines {
        choices.reverse();
    }
    choices.into_iter().find_map(|mines| extend(constraints, decided | cell, mines, steps, rng))
}
