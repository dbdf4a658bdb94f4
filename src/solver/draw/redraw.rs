//! Lays the mines again so that a move has a chosen outcome. This is for the dealer: it is the one
//! part of the solver that is given a layout, and no advice comes from it.

use rand::{RngExt, SeedableRng};

use super::assume;
use super::counted::{CountedLayouts, DrawRng, weighted};
use crate::core::{Cell, Layout, Pos, View};
use crate::solver::budget::Budget;
use crate::solver::odds::SolveError;
use crate::solver::state::{CellState, Grid, Knowledge};

/// How far from a move a local change may reach. The nearest that works is taken.
const REACHES: [u16; 5] = [2, 4, 6, 9, 16];
/// The numbers beside a changed cell must be kept, and they count cells one step further still.
const FIXED_RIM: u16 = 2;
/// The mines that a local change may take from the rest of the board, or give to it.
const BORROWED: [i64; 6] = [1, -1, 2, -2, 3, -3];

/// What a pick or a chord is to find in the cells that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveOutcome {
    AllSafe,
    SomeMine,
}

/// A layout that fits `view` as `present` does, and gives `outcome` to a move that opens `cells`.
///
/// Every such layout is equally likely, if they can be counted. If not, `present` is changed only
/// near `cells`; as a last resort, a few cells that touch no number then make up the mine total.
/// `None` if there is no such layout, or none was found. [`Budget::for_position`] pays for both.
pub(crate) fn redraw(
    view: &View,
    present: &Layout,
    cells: &[Pos],
    outcome: MoveOutcome,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Option<Layout> {
    let mut redraw = Redraw { view, present, cells, outcome, rng: DrawRng::seed_from_u64(seed) };
    let known = Knowledge::read(view, Grid::whole(view.size()));
    let mines = match budget.lend(Budget::COUNT, |budget| redraw.draw(known, budget)) {
        Ok(mines) => mines,
        Err(SolveError::Exhausted) => redraw.locally(budget)?,
        Err(_) => return None,
    };
    Some(Layout::from_mines(view.spec(), &mines))
}

struct Redraw<'a> {
    view: &'a View,
    present: &'a Layout,
    cells: &'a [Pos],
    outcome: MoveOutcome,
    rng: DrawRng,
}

impl Redraw<'_> {
    /// Whether each cell of `known` is a mine, in one of its layouts that has the outcome.
    fn draw(
        &mut self,
        mut known: Knowledge,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<bool>, SolveError> {
        match self.outcome {
            MoveOutcome::AllSafe => assume(&mut known, self.cells, CellState::Safe)?,
            MoveOutcome::SomeMine => {
                let first = self.first_mine(&known, budget)?;
                assume_first_mine(&mut known, self.cells, first)?;
            }
        }
        let counted = CountedLayouts::of(&mut known, budget)?;
        // On a huge board this is most of the memory.
        drop(known);
        Ok(counted.draw(&mut self.rng))
    }

    /// Chooses which of the cells is the first with a mine, each as often as it is in the layouts.
    fn first_mine(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget<'_>,
    ) -> Result<usize, SolveError> {
        if self.cells.len() == 1 {
            return Ok(0);
        }
        let mut counts = Vec::new();
        let mut case = known.clone();
        for first in 0..self.cells.len() {
            // On a huge board, copying it for every cell would take longer than a move may.
            budget.spend(known.grid.len() / 2)?;
            case.reset_to(known);
            let counted = assume_first_mine(&mut case, self.cells, first)
                .and_then(|()| CountedLayouts::of(&mut case, budget));
            counts.push(match counted {
                Ok(counted) => counted.count(),
                Err(SolveError::Exhausted) => return Err(SolveError::Exhausted),
                Err(_) => 0.0.into(),
            });
        }
        if counts.iter().all(|count| count.is_zero()) {
            return Err(SolveError::WrongTotal);
        }
        Ok(weighted(&counts, &mut self.rng))
    }

    /// The mines of the whole board, after a change near the cells.
    fn locally(&mut self, budget: &mut Budget<'_>) -> Option<Vec<bool>> {
        if let Some(mines) = self.nearest_change(&[], budget) {
            return Some(mines);
        }
        let (spare_mines, spare_safe) = self.spare_cells();
        BORROWED.into_iter().find_map(|borrowed| {
            let spare = if borrowed > 0 { &spare_mines } else { &spare_safe };
            self.nearest_change(spare.get(..borrowed.unsigned_abs() as usize)?, budget)
        })
    }

    /// Redraws the smallest window that allows the outcome, while the far cells `flipped` change
    /// from mines to safe cells or back.
    fn nearest_change(&mut self, flipped: &[Pos], budget: &mut Budget<'_>) -> Option<Vec<bool>> {
        let (size, centre) = (self.view.size(), *self.cells.first()?);
        let freed = |&pos: &Pos| if self.present.is_mine(pos) { 1 } else { -1 };
        let borrowed: i64 = flipped.iter().map(freed).sum();
        for reach in REACHES {
            let mut known = self.window(centre, reach);
            known.mines_left += borrowed;
            let grid = known.grid.clone();
            let drawn = match budget.lend(budget.left() / 2, |budget| self.draw(known, budget)) {
                Ok(drawn) => drawn,
                Err(SolveError::Exhausted) => break,
                Err(_) => continue,
            };
            let mut mines: Vec<bool> =
                size.positions().map(|pos| self.present.is_mine(pos)).collect();
            for (cell, is_mine) in grid.cells().zip(drawn) {
                mines[size.index(grid.pos(cell))] = is_mine;
            }
            for &pos in flipped {
                mines[size.index(pos)] ^= true;
            }
            return Some(mines);
        }
        None
    }

    /// The cells within `reach` of `centre` as unknown, with the mines that they hold now.
    fn window(&self, centre: Pos, reach: u16) -> Knowledge {
        let grid = Grid::around(self.view.size(), centre, reach + FIXED_RIM);
        let mut known = Knowledge::read(self.view, grid.clone());
        let mut mines_inside = 0;
        for cell in known.unknown_cells().collect::<Vec<_>>() {
            let is_mine = self.present.is_mine(grid.pos(cell));
            if grid.pos(cell).distance(centre) <= reach {
                mines_inside += i64::from(is_mine);
            } else {
                known.settle(cell, if is_mine { CellState::Mine } else { CellState::Safe });
            }
        }
        known.mines_left = mines_inside;
        known
    }

    /// A few mines, and a few safe cells, that touch no number and lie outside every window.
    fn spare_cells(&mut self) -> (Vec<Pos>, Vec<Pos>) {
        let (view, size) = (self.view, self.view.size());
        let wanted = BORROWED.len() / 2;
        let farthest = REACHES[REACHES.len() - 1] + FIXED_RIM;
        let is_spare = |&pos: &Pos| {
            view.cell(pos).is_covered()
                && size.neighbours(pos).all(|next| !matches!(view.cell(next), Cell::Open(_)))
                && self.cells.iter().all(|cell| cell.distance(pos) > farthest)
        };
        // From a random cell on, so that no part of the board is always the one to change.
        let start = self.rng.random_range(0..size.cells());
        let (mut mines, mut safe) = (Vec::new(), Vec::new());
        for pos in
            (start..size.cells()).chain(0..start).map(|index| size.pos(index)).filter(is_spare)
        {
            let found = if self.present.is_mine(pos) { &mut mines } else { &mut safe };
            if found.len() < wanted {
                found.push(pos);
            }
            if mines.len() + safe.len() == 2 * wanted {
                break;
            }
        }
        (mines, safe)
    }
}

/// Takes the cell at `first` in `cells` to be a mine, and those before it to be safe.
fn assume_first_mine(known: &mut Knowledge, cells: &[Pos], first: usize) -> Result<(), SolveError> {
    assume(known, &cells[..first], CellState::Safe)?;
    assume(known, &cells[first..=first], CellState::Mine)
}
