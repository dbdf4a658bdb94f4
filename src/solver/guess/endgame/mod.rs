//! The best play, once so few layouts are left that they can be listed.

mod layouts;
mod regions;
mod search;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::core::bits;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::odds::Analysis;
use layouts::EndgameBoard;
use search::{EndgameSearch, WinningPick};

/// A set of cells, a bit for each. A layout is the set of its mines.
type CellBits = u64;

/// The search is run once for each of these widths: how many picks it tries at each later guess.
/// The narrow ones cost far less and nearly always find the best pick. The last one is exact.
const WIDTHS: [usize; 3] = [1, 3, usize::MAX];

/// About the least that a search costs for each layout. They are not listed unless the budget has that.
const LEAST_COST_PER_LAYOUT: u64 = 400;
/// The most that one question about an endgame may cost.
pub(super) const BUDGET: u64 = 8_000_000;

/// A position as a list of its layouts.
pub(crate) struct Endgame {
    board: EndgameBoard,
    layouts: Vec<CellBits>,
}

impl Endgame {
    /// `None` if the position has too many layouts or cells.
    pub(crate) fn of(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<Self> {
        if !analysis.has_layouts_within(budget.left().min(BUDGET) / LEAST_COST_PER_LAYOUT) {
            return None;
        }
        let (board, layouts) = layouts::read(analysis, budget)?;
        Some(Self { board, layouts })
    }

    /// How many layouts are won by opening `cells` and then playing best, if that is over
    /// `to_beat`; if not, some count that is not over it either.
    pub(super) fn wins_after(
        &self,
        cells: &[usize],
        to_beat: usize,
        budget: &mut Budget<'_>,
    ) -> Option<usize> {
        let places = cells.iter().filter_map(|cell| self.board.cells.binary_search(cell).ok());
        let opened: CellBits = places.map(|place| 1 << place).sum();
        let mut survived = self.layouts.clone();
        survived.retain(|mines| mines & opened == 0);
        let covered = self.all_cells();
        let mut most_wins = None;
        budget.lend(BUDGET, |budget| {
            self.widening(budget, |search| {
                most_wins = most_wins.max(Some(search.wins(&mut survived, covered, to_beat)?));
                Ok(())
            });
        });
        most_wins
    }

    /// The exact chance to win with the best play.
    pub(crate) fn chance(&self, budget: &mut Budget<'_>) -> Result<f64, Exhausted> {
        let mut search = EndgameSearch::new(&self.board, usize::MAX, budget);
        let wins = search.wins(&mut self.layouts.clone(), self.all_cells(), 0)?;
        Ok(wins as f64 / self.layouts.len() as f64)
    }

    /// The exact chance to win from the `best` few cells and from the safest, and from as many of
    /// the others as `spare` more work pays for. Cells are indices of the grid. Each of `symmetries`
    /// maps the position onto itself, and cells that mirror each other share one search.
    pub(crate) fn chances(
        &self,
        best: usize,
        spare: u64,
        symmetries: &[impl Fn(usize) -> usize],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<(usize, f64)>, Exhausted> {
        let indices = &self.board.cells;
        let images =
            |cell: usize| BTreeSet::from_iter(symmetries.iter().map(|image| image(indices[cell])));
        // The cells that have an earlier image under some symmetry which leaves `fixed` in place.
        let mirrored = |fixed: Option<usize>| -> CellBits {
            let kept = || {
                symmetries
                    .iter()
                    .filter(|image| fixed.is_none_or(|cell| image(indices[cell]) == indices[cell]))
            };
            let cells = (0..indices.len())
                .filter(|&cell| kept().any(|image| image(indices[cell]) < indices[cell]));
            cells.map(|cell| 1 << cell).sum()
        };
        let mut cells = Vec::from_iter(bits(self.all_cells() & !mirrored(None)));
        cells.sort_by_cached_key(|&cell| {
            let losses = self.layouts.iter().filter(|&mines| mines & 1 << cell != 0).count();
            (losses, self.board.around[cell].count_ones())
        });
        let wins_from = |search: &mut EndgameSearch<'_, '_>, cell: usize, to_beat: usize| {
            let covered = self.all_cells() & !(1 << cell);
            search.wins_after(
                cell,
                &mut self.layouts.clone(),
                covered,
                mirrored(Some(cell)),
                to_beat,
            )
        };
        let mut search = EndgameSearch::new(&self.board, usize::MAX, budget);
        let (mut found, mut beaten) = (Vec::<(usize, usize)>::new(), Vec::new());
        for cell in cells {
            let to_beat = found.get(best - 1).map_or(0, |&(_, wins)| wins);
            match wins_from(&mut search, cell, to_beat)? {
                wins if wins > to_beat => {
                    found.extend(images(cell).into_iter().map(|cell| (cell, wins)))
                }
                _ => beaten.push(cell),
            }
            found.sort_by_key(|&(_, wins)| Reverse(wins));
        }
        search.limit_to(spare);
        for cell in beaten {
            let Ok(wins) = wins_from(&mut search, cell, 0) else { break };
            found.extend(images(cell).into_iter().map(|cell| (cell, wins)));
        }
        Ok(found
            .into_iter()
            .map(|(cell, wins)| (cell, wins as f64 / self.layouts.len() as f64))
            .collect())
    }

    fn all_cells(&self) -> CellBits {
        (0..self.board.cells.len()).map(|place| 1 << place).sum()
    }

    /// Gives `run` ever wider searches, until one is exact or the budget is used up.
    fn widening(
        &self,
        budget: &mut Budget<'_>,
        mut run: impl FnMut(&mut EndgameSearch<'_, '_>) -> Result<(), Exhausted>,
    ) {
        for width in WIDTHS {
            let mut search = EndgameSearch::new(&self.board, width, budget);
            if run(&mut search).is_err() || search.is_exact() {
                break;
            }
        }
    }
}

/// The pick that wins the most layouts, and the share of them that it wins, by the widest search
/// that `budget` pays for. There is no pick if no cell can tell the layouts apart.
pub(crate) fn best_pick(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<(usize, f64)> {
    let endgame = Endgame::of(analysis, budget)?;
    let mut layouts = endgame.layouts.clone();
    let mut best = None;
    endgame.widening(budget, |search| search.improve_first_pick(&mut layouts, &mut best));
    let WinningPick { cell, wins } = best?;
    Some((endgame.board.cells[cell], wins as f64 / layouts.len() as f64))
}

/// Whether `cells` hold as many mines in one of `layouts` as in any other.
fn has_fixed_count(cells: CellBits, layouts: impl IntoIterator<Item = CellBits>) -> bool {
    let mut counts = layouts.into_iter().map(|mines| (mines & cells).count_ones());
    let first = counts.next();
    counts.all(|count| Some(count) == first)
}
