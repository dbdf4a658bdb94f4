//! The heart of a drill, small enough to stand beside its name.

use super::cells::CellMask;
use super::definition::{Drill, DrillTask};
use crate::core::{Cell, Pos, Size, Spec, View};
use crate::solver::{Budget, Grid, JobControl, Premises, Rung};

#[derive(Debug)]
pub(crate) struct Diagram {
    pub(crate) view: View,
    /// The numbers of the pattern, and what they prove.
    pub(crate) lit: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
}

impl Diagram {
    /// The cells that the drill is about, and their neighbours. A count is about every unknown cell.
    pub(crate) fn of(drill: &Drill) -> Option<Self> {
        let whole = drill.view();
        let is_guess = drill.task() == DrillTask::BestGuess;
        let lit = if is_guess && drill.key.is_empty() { drill.answers() } else { &drill.key };
        let heart = match drill.rung() {
            Some(Rung::Count) => {
                whole.size().positions().filter(|&at| whole.cell(at) == Cell::BARE).collect()
            }
            _ => CellMask::of(lit),
        };
        // The numbers beside covered cells make sense only with their own neighbours.
        let heart =
            if drill.shows_total() { heart.grown() & CellMask::all(whole.size()) } else { heart };
        let cells = Vec::from_iter((heart.grown() & CellMask::all(whole.size())).positions());
        let (top, left) =
            (cells.iter().map(|at| at.row).min()?, cells.iter().map(|at| at.col).min()?);
        let (bottom, right) =
            (cells.iter().map(|at| at.row).max()?, cells.iter().map(|at| at.col).max()?);
        let size = Size::new((right - left + 1).into(), (bottom - top + 1).into()).ok()?;
        let moved = |cells: &[Pos]| {
            cells
                .iter()
                .filter_map(|at| size.checked(at.row.checked_sub(top)?, at.col.checked_sub(left)?))
                .collect()
        };
        Some(Self {
            view: View::from_fn(Spec::new(size, 1).ok()?, |at| {
                whole.cell(Pos::new(at.row + top, at.col + left))
            }),
            lit: moved(lit),
            safe: moved(&proved_by_key(drill, drill.safe())),
            mines: moved(&proved_by_key(drill, drill.mines())),
        })
    }
}

/// Those of the certain `cells` that need no number but the pattern's own.
fn proved_by_key(drill: &Drill, cells: &[Pos]) -> Vec<Pos> {
    if drill.rung() == Some(Rung::Count) {
        return cells.to_vec();
    }
    let (view, control) = (drill.view(), JobControl::default());
    let premises = Premises::new(view, Grid::whole(view.size()), view.size().positions())
        .without_numbers(|at| !drill.key.contains(&at));
    let budget = &mut Budget::for_position(&control);
    let is_proved = |&at: &Pos| {
        premises.prove(at, budget).is_some_and(|proof| proof.key_step().rung < Rung::Count)
    };
    cells.iter().copied().filter(is_proved).collect()
}
