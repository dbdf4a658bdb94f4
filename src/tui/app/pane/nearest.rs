//! The search for the nearest number of some sort.

use crate::core::{Cell, Pos, View};

/// The number with the lowest `cost` for which `is_wanted` holds; of equals, the first in reading
/// order. `cost` is given how far down and right a cell is from `from`, and may rule it out. It
/// must be at least the square of either distance, which lets the search stop early.
pub(super) fn number(
    view: &View,
    from: Pos,
    cost: impl Fn(i32, i32) -> Option<i32>,
    is_wanted: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let size = view.size();
    let mut best: Option<(i32, Pos)> = None;
    for rows_away in 0..size.rows() {
        let reach = best.map_or(u16::MAX, |(cost, _)| cost.isqrt() as u16);
        if rows_away > reach {
            break;
        }
        let first = from.col.saturating_sub(reach);
        let last = from.col.saturating_add(reach).min(size.cols() - 1);
        let above = from.row.checked_sub(rows_away).filter(|_| rows_away > 0);
        let below = Some(from.row + rows_away).filter(|&row| row < size.rows());
        for row in above.into_iter().chain(below) {
            let cells = &view.row(row)[usize::from(first)..=usize::from(last)];
            let down = i32::from(row) - i32::from(from.row);
            for (cell, col) in cells.iter().zip(first..) {
                let pos = Pos::new(row, col);
                if matches!(cell, Cell::Open(1..))
                    && let Some(cost) = cost(down, i32::from(col) - i32::from(from.col))
                    && best.is_none_or(|best| (cost, pos) < best)
                    && is_wanted(pos)
                {
                    best = Some((cost, pos));
                }
            }
        }
    }
    best.map(|(_, pos)| pos)
}
