//! The order in which to sweep a frontier's groups. It decides how many states the sweep holds.

use std::cmp::Reverse;

use super::frontier::{Frontier, indices};
use crate::solver::state::Grid;

/// A part with at most this many constraints is cheap to sweep, so its first order is kept.
const SMALL_PART: usize = 12;
/// The first order of a part is also kept if it is estimated to need at most this many states.
const CHEAP: f64 = 20_000.0;
/// How many other starting constraints are tried for a costly part.
const OTHER_STARTS: usize = 6;
/// No sweep can hold this many half-decided constraints, so it is not worth choosing among more.
const MOST_COMPARED: usize = 64;

/// Every group, part after part. The largest goes first, as the later a part comes, the more mine
/// totals each of its states has to carry.
pub(super) fn order(frontier: &Frontier, grid: &Grid) -> Vec<usize> {
    let (constraints, mut parts) = frontier.parts();
    parts.sort_by_key(|part| Reverse(part.len()));
    let mut planner = OrderPlanner {
        frontier,
        taken: vec![false; frontier.groups.len()],
        decided: vec![0; constraints.len()],
    };
    let mut order = Vec::with_capacity(frontier.groups.len());
    for part in parts.into_iter().map(|range| &constraints[range]) {
        let from = order.len();
        // The constraint farthest from the first is at an end of the part, if the part has ends.
        planner.greedy(part[part.len() - 1], &mut order);
        if part.len() > SMALL_PART && planner.cost(&order[from..]) > CHEAP {
            planner.improve(part, grid, &mut order[from..]);
        }
    }
    order
}

struct OrderPlanner<'a> {
    frontier: &'a Frontier,
    /// For each group, whether it is in the order being built. All false between calls.
    taken: Vec<bool>,
    /// For each constraint, how many of its cells are swept. All zeros between calls.
    decided: Vec<u8>,
}

impl OrderPlanner<'_> {
    /// Appends the groups of the part that has the constraint `start`. Of the half-decided constraints, it
    /// always finishes the one with the fewest cells left.
    fn greedy(&mut self, start: usize, order: &mut Vec<usize>) {
        let Frontier { constraints, groups, .. } = self.frontier;
        let from = order.len();
        let mut begun = vec![start];
        while !begun.is_empty() {
            let cells_left = |constraint: usize| {
                constraints[constraint].unknown_neighbours - self.decided[constraint]
            };
            let next = (0..begun.len().min(MOST_COMPARED))
                .min_by_key(|&nth| cells_left(begun[nth]))
                .unwrap_or(0);
            for group in indices(&constraints[begun.remove(next)].groups) {
                if self.taken[group] {
                    continue;
                }
                self.taken[group] = true;
                order.push(group);
                for constraint in indices(&groups[group].constraints) {
                    if self.decided[constraint] == 0 && constraint != start {
                        begun.push(constraint);
                    }
                    self.decided[constraint] += groups[group].cells.len() as u8;
                }
            }
        }
        self.reset(&order[from..]);
    }

    fn reset(&mut self, order: &[usize]) {
        for &group in order {
            self.taken[group] = false;
            for constraint in indices(&self.frontier.groups[group].constraints) {
                self.decided[constraint] = 0;
            }
        }
    }

    /// Estimates how many states a sweep in `order` has, taking its half-decided constraints as independent.
    fn cost(&mut self, order: &[usize]) -> f64 {
        let (mut states, mut total) = (1.0, 0.0);
        for group in order.iter().map(|&group| &self.frontier.groups[group]) {
            for index in indices(&group.constraints) {
                let constraint = &self.frontier.constraints[index];
                // How many different counts of mines the decided cells of the constraint can hold.
                let choices = |decided: u8| {
                    f64::from(constraint.need.min(decided) + 1)
                        - f64::from(
                            constraint.need.saturating_sub(constraint.unknown_neighbours - decided),
                        )
                };
                states /= choices(self.decided[index]).max(1.0);
                self.decided[index] += group.cells.len() as u8;
                states *= choices(self.decided[index]).max(1.0);
            }
            total += states;
        }
        self.reset(order);
        total
    }

    /// Replaces `best` with the cheapest of itself, row order, column order, and greedy orders from
    /// other starts. Rows or columns suit a part that fills an area.
    fn improve(&mut self, part: &[usize], grid: &Grid, best: &mut [usize]) {
        let first_cell = |group: usize| grid.pos(self.frontier.groups[group].cells[0] as usize);
        let mut by_rows = best.to_vec();
        by_rows.sort_by_key(|&group| first_cell(group));
        let mut by_cols = best.to_vec();
        by_cols.sort_by_key(|&group| (first_cell(group).col, first_cell(group).row));
        let mut orders = vec![best.to_vec(), by_rows, by_cols];
        for &start in part.iter().step_by(part.len() / OTHER_STARTS) {
            let mut order = Vec::new();
            self.greedy(start, &mut order);
            orders.push(order);
        }
        let costed = orders.iter().map(|order| (self.cost(order), order));
        if let Some((_, cheapest)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)) {
            best.copy_from_slice(cheapest);
        }
    }
}
