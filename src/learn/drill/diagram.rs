//! The heart of a drill, small enough to stand beside its name.

use super::Drill;
use crate::core::{Cell, Pos, Size, Spec, View};

#[derive(Debug)]
pub(crate) struct Diagram {
    pub(crate) view: View,
    /// The numbers of the pattern, and what they prove.
    pub(crate) lit: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
}

impl Diagram {
    /// The cells that the drill is about, and their neighbours.
    pub(crate) fn of(drill: &Drill) -> Option<Self> {
        let whole = drill.view();
        let is_number = |at: &Pos| matches!(whole.cell(*at), Cell::Open(_));
        let around =
            drill.key.iter().filter(|at| is_number(at)).flat_map(|&at| whole.size().neighbours(at));
        let guesses = drill.best_guesses.iter().flat_map(|&at| whole.size().neighbours(at));
        let cells = Vec::from_iter(around.chain(guesses).chain(drill.answers().iter().copied()));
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
            lit: moved(if drill.best_guesses.is_empty() {
                &drill.key
            } else {
                &drill.best_guesses
            }),
            safe: moved(drill.safe()),
            mines: moved(drill.mines()),
        })
    }
}
