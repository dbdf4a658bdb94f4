//! Every covered cell's chance of a mine.

use super::count::{Odds, uncertain};
use super::estimate;
use super::sweep::{SolveError, Sweep};
use crate::core::{Pos, View};
use crate::solver::budget::{Budget, JobControl};
use crate::solver::state::{CellState, Grid, Knowledge};

/// Two risks closer than this are the same.
pub(crate) const SAME_RISK: f64 = 1e-9;

/// Why no layout fits a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The numbers at and around this cell cannot all be true.
    #[error("the numbers around row {}, column {} (from 0) contradict each other", .0.row, .0.col)]
    Numbers(Pos),
    /// The numbers need at least this many mines, and the board has fewer.
    #[error("the numbers need at least {0} mines")]
    TooFewMines(usize),
    /// The covered cells have room for at most this many mines, and the board has more.
    #[error("there is room for at most {0} mines")]
    TooManyMines(usize),
    /// The numbers allow more mines and fewer, but not the board's total.
    #[error("the numbers cannot be met with just this many mines")]
    Total,
}

/// What a view tells of its covered cells.
#[derive(Debug)]
pub struct Analysis {
    pub(in crate::solver) known: Knowledge,
    /// For each index of the grid; NaN where the cell is open, or is unproved with no total.
    pub(in crate::solver) chances: Vec<f64>,
    /// The count behind the chances, unless they are estimates.
    pub(in crate::solver) odds: Option<Odds>,
}

/// Works out every covered cell's chance of a mine, the mine total included.
///
/// The work has a budget, which only a huge or contrived position passes. The chances are then
/// estimates, and [`Analysis::is_exact`] says so.
///
/// # Errors
/// When no layout fits the view.
pub fn analyse(view: &View) -> Result<Analysis, Impossible> {
    Analysis::on(view, Grid::whole(view.size()), &mut Budget::for_position(&JobControl::default()))
}

impl Analysis {
    /// Like [`analyse`], but on a very large board it looks only around `focus`.
    pub(crate) fn near(view: &View, focus: Pos, control: &JobControl) -> Result<Self, Impossible> {
        Self::on(view, Grid::near(view.size(), focus), &mut Budget::for_position(control))
    }

    pub(crate) fn on(view: &View, grid: Grid, budget: &mut Budget<'_>) -> Result<Self, Impossible> {
        let known = Knowledge::read(view, grid);
        let mut analysis = Self::of(known, view.spec().mines(), Budget::COUNT, budget)?;
        if view.total().is_none() {
            // The other chances would rest on a total that was made up.
            let unproved = |chance: &&mut f64| CellState::proved_by(**chance).is_none();
            analysis.chances.iter_mut().filter(unproved).for_each(|chance| *chance = f64::NAN);
        }
        Ok(analysis)
    }

    /// The odds on a board of `total` mines. They are estimates if a count costs over `count_limit`.
    pub(crate) fn of(
        mut known: Knowledge,
        total: usize,
        count_limit: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Impossible> {
        let counted = match known.apply_singles() {
            Err(contradiction) => Err(contradiction.into()),
            // A window has no mine total to count with, so it is estimated too.
            Ok(()) if !known.has_total => Err(SolveError::Exhausted),
            Ok(()) if !(0..=known.unknown as i64).contains(&known.mines_left) => {
                Err(SolveError::WrongTotal)
            }
            Ok(()) => budget.lend(count_limit, |budget| Odds::of(&mut known, budget)),
        };
        let outcome = match counted {
            Ok(odds) => Ok((odds.by_cell(&known), Some(odds))),
            Err(SolveError::Exhausted) => {
                // The other half is kept for a proof or a verdict.
                budget
                    .lend(budget.left() / 2, |budget| estimate::chances(&known, budget))
                    .map(|chances| (chances, None))
            }
            Err(halt) => Err(halt),
        };
        match outcome {
            Ok((chances, odds)) => Ok(Self { known, chances, odds }),
            Err(SolveError::Contradiction(cell)) => Err(Impossible::Numbers(known.grid.pos(cell))),
            Err(_) => Err(fault_in_total(&known, total, budget)),
        }
    }

    /// The chance that `pos` is a mine; `None` if it is open or off the board.
    /// It is exactly 0 or 1 only when that is proved.
    pub fn chance(&self, pos: Pos) -> Option<f64> {
        let grid = &self.known.grid;
        grid.contains(pos).then(|| self.chances[grid.index(pos)]).filter(|chance| !chance.is_nan())
    }

    /// The covered cells that are proved safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Pos> {
        self.cells_with(0.0).map(|cell| self.known.grid.pos(cell))
    }

    /// The cells that are proved to be mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.cells_with(1.0).map(|cell| self.known.grid.pos(cell))
    }

    /// Whether the chances are exact, and every certain cell has been found.
    pub fn is_exact(&self) -> bool {
        self.odds.is_some()
    }

    /// Whether the layouts have been counted, and are at `most` so many.
    pub(crate) fn has_layouts_within(&self, most: impl Into<u64>) -> bool {
        let most = most.into();
        let is_within =
            |odds: &Odds| most > 0 && odds.layouts.share_of((most as f64).into()) <= 1.0;
        self.odds.as_ref().is_some_and(is_within)
    }

    pub(crate) fn cells_with(&self, chance: f64) -> impl Iterator<Item = usize> {
        (0..self.chances.len()).filter(move |&cell| self.chances[cell] == chance)
    }

    /// The lowest chance that any covered cell has.
    pub(crate) fn lowest(&self) -> f64 {
        self.chances.iter().copied().fold(1.0, f64::min)
    }

    /// The nearest to `from` of the cells with just this `chance`, and how many they are.
    pub(crate) fn nearest_with(&self, chance: f64, from: Pos) -> Option<(Pos, usize)> {
        let mut count = 0;
        let cells = self.cells_with(chance).inspect(|_| count += 1);
        let nearest =
            cells.map(|cell| self.known.grid.pos(cell)).min_by_key(|pos| pos.distance(from))?;
        Some((nearest, count))
    }

    /// Whether this can be reused for `focus`: [`Analysis::near`] would look at nearly the same cells.
    pub(crate) fn serves(&self, view: &View, focus: Pos) -> bool {
        let (ours, wanted) = (&self.known.grid, Grid::near(view.size(), focus));
        ours.rows.start.abs_diff(wanted.rows.start).max(ours.cols.start.abs_diff(wanted.cols.start))
            < 8
    }

    /// The chance that any of `cells` is a mine, as when a chord opens them together.
    pub(crate) fn risk_of(&self, cells: &[Pos], budget: &mut Budget<'_>) -> f64 {
        let chances: Vec<f64> = cells
            .iter()
            .filter_map(|&pos| self.chance(pos))
            .filter(|&chance| chance > 0.0)
            .collect();
        if chances.len() < 2 || chances.contains(&1.0) {
            return chances.into_iter().fold(0.0, f64::max);
        }
        let mut if_safe = self.known.clone();
        for &pos in cells {
            if_safe.settle(self.known.grid.index(pos), CellState::Safe);
        }
        if let Some(all) = &self.odds {
            match budget.lend(Budget::COUNT, |budget| Odds::of(&mut if_safe, budget)) {
                Ok(safe) => return uncertain(1.0 - safe.layouts.share_of(all.layouts)),
                Err(SolveError::Contradiction(_) | SolveError::WrongTotal) => return 1.0,
                Err(SolveError::Exhausted) => {}
            }
        }
        // With no exact count, the cells are taken as independent.
        uncertain(1.0 - chances.iter().map(|chance| 1.0 - chance).product::<f64>())
    }
}

/// Says in what way the mine `total` does not fit the numbers.
pub(crate) fn fault_in_total(
    known: &Knowledge,
    total: usize,
    budget: &mut Budget<'_>,
) -> Impossible {
    let settled = (total as i64 - known.mines_left) as usize;
    let (fewest, most) = match budget
        .lend(Budget::COUNT, |budget| Sweep::new(known, &known.active_numbers(), budget))
    {
        Ok(sweep) => (
            sweep.end().fewest as usize,
            sweep.end().most as usize + known.unknown - sweep.frontier.cells,
        ),
        Err(SolveError::Contradiction(cell)) => {
            return Impossible::Numbers(known.grid.pos(cell));
        }
        Err(_) => (0, known.unknown),
    };
    if total < settled + fewest {
        Impossible::TooFewMines(settled + fewest)
    } else if total > settled + most {
        Impossible::TooManyMines(settled + most)
    } else {
        Impossible::Total
    }
}
