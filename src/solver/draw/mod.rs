//! Draws layouts that fit a view, each as likely as any other.

mod counted;
mod redraw;

pub(crate) use redraw::{MoveOutcome, redraw};

use rand::SeedableRng;

use super::budget::{Budget, JobControl};
use super::odds::{Impossible, SolveError, fault_in_total};
use super::state::{CellState, Grid, Knowledge};
use crate::core::{Layout, Pos, Spec, View};
use counted::{CountedLayouts, DrawRng};

/// Why no layout can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// No layout fits the view, and no cell was given.
    #[error(transparent)]
    Impossible(Impossible),
    /// No layout fits both the view and the cells that were given as safe or as mines.
    #[error("no layout fits the view and the given cells")]
    GivenCells,
    /// Counting the layouts passes the solver's budget. Only a huge or contrived position does.
    #[error("the position is too large or too tangled to count")]
    OverBudget,
}

/// The layouts that fit a view. They are counted once, and then any number can be drawn.
///
/// ```
/// use pescamines::core::{Minefield, Pos};
/// use pescamines::solver::Layouts;
///
/// let field = Minefield::new("..*.*.\n......".parse()?).pick(Pos::new(0, 0));
/// let layout = Layouts::fitting(field.view(), &[Pos::new(0, 2)], &[])?.draw(7);
/// assert!(layout.is_mine(Pos::new(1, 2)), "the numbers leave no other place for it");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Layouts {
    spec: Spec,
    counted: CountedLayouts,
}

impl Layouts {
    /// The layouts that fit `view`, and have no mine on any of `safe` and one on each of `mines`.
    /// No flag is trusted.
    ///
    /// # Errors
    /// When there is no such layout, or they cannot be counted.
    pub fn fitting(view: &View, safe: &[Pos], mines: &[Pos]) -> Result<Self, DrawError> {
        Self::within(view, safe, mines, &mut Budget::for_position(&JobControl::default()))
    }

    pub(crate) fn within(
        view: &View,
        safe: &[Pos],
        mines: &[Pos],
        budget: &mut Budget<'_>,
    ) -> Result<Self, DrawError> {
        let mut known = Knowledge::read(view, Grid::whole(view.size()));
        let counted = assume(&mut known, safe, CellState::Safe)
            .and_then(|()| assume(&mut known, mines, CellState::Mine))
            .and_then(|()| {
                budget.lend(Budget::COUNT, |budget| CountedLayouts::of(&mut known, budget))
            });
        match counted {
            Ok(counted) => Ok(Self { spec: view.spec(), counted }),
            Err(SolveError::Exhausted) => Err(DrawError::OverBudget),
            Err(_) if !safe.is_empty() || !mines.is_empty() => Err(DrawError::GivenCells),
            Err(SolveError::Contradiction(cell)) => {
                Err(DrawError::Impossible(Impossible::Numbers(known.grid.pos(cell))))
            }
            Err(SolveError::WrongTotal) => {
                Err(DrawError::Impossible(fault_in_total(&known, view.spec().mines(), budget)))
            }
        }
    }

    /// One of the layouts, each equally likely. A seed gives the same one on every machine, but
    /// may give another in a later release.
    pub fn draw(&self, seed: u64) -> Layout {
        Layout::from_mines(self.spec, &self.counted.draw(&mut DrawRng::seed_from_u64(seed)))
    }
}

/// Takes `cells` to be safe, or to be mines. It fails if one is already known not to be.
fn assume(known: &mut Knowledge, cells: &[Pos], state: CellState) -> Result<(), SolveError> {
    for &pos in cells {
        let is_mine = known.grid.contains(pos) && {
            let cell = known.grid.index(pos);
            known.settle(cell, state);
            known.state(cell) == CellState::Mine
        };
        if is_mine != (state == CellState::Mine) {
            return Err(SolveError::WrongTotal);
        }
    }
    Ok(())
}
