//! No-guess boards by drawing whole boards until one will do. Each is then equally likely.

use super::SeededRng;
use super::draft::Draft;
use super::scatter::Scatter;
use crate::solver::Budget;

/// Draws until `draft` holds a board that complete logic clears, and tells whether one came.
pub(super) fn redraw(
    draft: &mut Draft,
    scatter: &mut Scatter,
    rng: &mut SeededRng,
    draws: usize,
    mut budget: Budget<'_>,
) -> bool {
    for _ in 0..draws {
        if budget.spend(0).is_err() {
            break;
        }
        draft.lay(scatter.draw(rng));
        if !draft.has_toss() && logic_clears(draft, &mut budget) {
            return true;
        }
    }
    false
}

fn logic_clears(draft: &mut Draft, budget: &mut Budget<'_>) -> bool {
    draft.count();
    draft.begin();
    while draft.open_safe() > 0 {
        if draft.is_cleared() {
            return true;
        }
        if draft.known.apply_all(budget).is_err() {
            return false;
        }
    }
    draft.is_cleared()
}
