//! The best play, once so few layouts are left that they can be listed.

mod layouts;
mod regions;
mod search;

use super::{Analysis, Budget};
use search::Search;

/// A set of cells, a bit for each. A layout is the set of its mines.
type Cells = u64;

/// The search is run once for each of these widths: how many picks it tries at each later guess.
/// The narrow ones cost far less and nearly always find the best pick. The last one is exact.
const WIDTHS: [usize; 3] = [1, 3, usize::MAX];
/// With more layouts than this, the wider searches would seldom finish, and are not begun.
const LAYOUTS_TO_WIDEN: usize = 2000;

/// The pick that wins the most layouts, and the share of them that it wins, by the widest search
/// that `budget` pays for. There is no pick if no cell can tell the layouts apart.
pub(super) fn best_pick(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<(usize, f64)> {
    let (board, mut layouts) = layouts::read(analysis, budget)?;
    let (mut most_wins, mut best) = (0, None);
    for width in WIDTHS {
        let mut search = Search::new(&board, width, budget);
        let Ok((wins, pick)) = search.first_pick(&mut layouts, most_wins) else { break };
        if pick.is_some() {
            (most_wins, best) = (wins, pick);
        }
        if search.is_exact() || layouts.len() > LAYOUTS_TO_WIDEN {
            break;
        }
    }
    Some((board.cells[best?], most_wins as f64 / layouts.len() as f64))
}

/// Whether `cells` hold as many mines in one of `layouts` as in any other.
fn has_fixed_count(cells: Cells, layouts: impl IntoIterator<Item = Cells>) -> bool {
    let mut counts = layouts.into_iter().map(|mines| (mines & cells).count_ones());
    let first = counts.next();
    counts.all(|count| Some(count) == first)
}
