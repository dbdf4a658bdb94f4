//! The best play, once so few layouts are left that they can be listed.

mod layouts;
mod regions;
mod search;

use crate::solver::budget::{Budget, Exhausted};
use crate::solver::odds::Analysis;
use layouts::EndgameBoard;
use search::EndgameSearch;

/// A set of cells, a bit for each. A layout is the set of its mines.
type CellBits = u64;

/// The search is run once for each of these widths: how many picks it tries at each later guess.
/// The narrow ones cost far less and nearly always find the best pick. The last one is exact.
const WIDTHS: [usize; 3] = [1, 3, usize::MAX];
/// With more layouts than this, the wider searches would seldom finish, and are not begun.
const LAYOUTS_TO_WIDEN: usize = 2000;

/// With more layouts than this, they are not listed.
const MOST_LAYOUTS: u16 = 20_000;
/// The most that one question about an endgame may cost.
pub(super) const BUDGET: u64 = 8_000_000;

/// A position as a list of its layouts.
pub(super) struct Endgame {
    board: EndgameBoard,
    layouts: Vec<CellBits>,
}

impl Endgame {
    /// `None` if the position has too many layouts or cells.
    pub(super) fn of(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<Self> {
        if !analysis.has_layouts_within(MOST_LAYOUTS) {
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
        let covered = (0..self.board.cells.len()).map(|place| 1 << place).sum();
        let mut most_wins = None;
        budget.lend(BUDGET, |budget| {
            self.widening(budget, |search| {
                most_wins = most_wins.max(Some(search.wins(&mut survived, covered, to_beat)?));
                Ok(())
            });
        });
        most_wins
    }

    /// Gives `run` ever wider searches, until one is exact or the budget is used up.
    fn widening(
        &self,
        budget: &mut Budget<'_>,
        mut run: impl FnMut(&mut EndgameSearch<'_, '_>) -> Result<(), Exhausted>,
    ) {
        for width in WIDTHS {
            let mut search = EndgameSearch::new(&self.board, width, budget);
            if run(&mut search).is_err()
                || search.is_exact()
                || self.layouts.len() > LAYOUTS_TO_WIDEN
            {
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
    let (mut most_wins, mut best) = (0, None);
    endgame.widening(budget, |search| {
        let (wins, pick) = search.first_pick(&mut layouts, most_wins)?;
        if pick.is_some() {
            (most_wins, best) = (wins, pick);
        }
        Ok(())
    });
    Some((endgame.board.cells[best?], most_wins as f64 / layouts.len() as f64))
}

/// Whether `cells` hold as many mines in one of `layouts` as in any other.
fn has_fixed_count(cells: CellBits, layouts: impl IntoIterator<Item = CellBits>) -> bool {
    let mut counts = layouts.into_iter().map(|mines| (mines & cells).count_ones());
    let first = counts.next();
    counts.all(|count| Some(count) == first)
}
