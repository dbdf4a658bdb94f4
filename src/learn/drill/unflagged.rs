//! A drill as a player who flags little would meet it in a game.

use super::cells::CellMask;
use super::definition::{Drill, DrillTask};
use crate::core::{Cell, Mark, Pos, View};
use crate::solver::Pattern;

/// The position without the flags on mines that single numbers show. Its other flags stay, as their
/// proof is harder than the drill, or lies past a cut side. `None` if no flag can go.
pub(crate) fn unflagged(drill: &Drill) -> Option<View> {
    // Finding such a mine is all of a B1, and a patch's flags are part of its count.
    if drill.pattern() == Some(Pattern::B1) || drill.task() == DrillTask::ClearPatch {
        return None;
    }
    let (view, size) = (drill.view(), drill.view().size());
    let covered = CellMask::from_iter(size.positions().filter(|&at| view.cell(at).is_covered()));
    let shows_mines = |&at: &Pos| {
        !drill.cut().hide_neighbours_of(at, size) && view.is_met_by(at, Cell::is_covered)
    };
    let shown = CellMask::from_iter(size.positions().filter(shows_mines)).grown() & covered;
    let bare = shown.positions().fold(view.clone(), |view, at| view.marked(at, Mark::None));
    (bare != *view).then_some(bare)
}
