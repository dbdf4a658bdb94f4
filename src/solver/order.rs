//! The order in which to sweep a frontier's groups. It decides how many states the sweep holds.

use std::cmp::Reverse;

use super::Grid;
use super::frontier::Frontier;

/// With fewer clues, a part is cheap in any fair order.
const SMALL_PART: usize = 12;
/// Below this guess at its states, the first order of a part is good enough.
const CHEAP: f64 = 20_000.0;
/// How many other clues a costly part is also swept from.
const OTHER_STARTS: usize = 6;

/// Every group, part after part. The largest goes first, as the later a part comes, the more mine
/// totals each of its states has to carry.
pub(super) fn order(frontier: &Frontier, grid: &Grid) -> Vec<usize> {
    let (clues, mut parts) = frontier.parts();
    parts.sort_by_key(|part| Reverse(part.len()));
    let mut planner = Planner {
        frontier,
        taken: vec![false; frontier.groups.len()],
        decided: vec![0; clues.len()],
    };
    let mut order = Vec::with_capacity(frontier.groups.len());
    for part in parts.into_iter().map(|range| &clues[range]) {
        let from = order.len();
        // The clue farthest from the first is at an end of the part, if the part has ends.
        planner.greedy(part[part.len() - 1], &mut order);
        if part.len() > SMALL_PART && planner.cost(&order[from..]) > CHEAP {
            planner.improve(part, grid, &mut order[from..]);
        }
    }
    order
}

struct Planner<'a> {
    frontier: &'a Frontier,
    taken: Vec<bool>,
    /// For each clue, how many of its cells are swept. All zeros between calls.
    decided: Vec<u8>,
}

impl Planner<'_> {
    /// Always finishes next the begun clue that has the fewest cells left.
    fn greedy(&mut self, start: usize, order: &mut Vec<usize>) {
        let Frontier { clues, groups, .. } = self.frontier;
        let from = order.len();
        let mut begun = vec![start];
        while let Some(place) = (0..begun.len())
            .min_by_key(|&place| clues[begun[place]].room - self.decided[begun[place]])
        {
            for group in clues[begun.remove(place)].groups.iter() {
                if std::mem::replace(&mut self.taken[group], true) {
                    continue;
                }
                order.push(group);
                for clue in groups[group].clues.iter() {
                    if self.decided[clue] == 0 && clue != start {
                        begun.push(clue);
                    }
                    self.decided[clue] += groups[group].cells.len() as u8;
                }
            }
        }
        self.forget(&order[from..]);
    }

    fn forget(&mut self, order: &[usize]) {
        for &group in order {
            self.taken[group] = false;
            self.frontier.groups[group].clues.iter().for_each(|clue| self.decided[clue] = 0);
        }
    }

    /// The states that `order` would hold if its begun clues were independent.
    fn cost(&mut self, order: &[usize]) -> f64 {
        let (mut states, mut total) = (1.0, 0.0);
        for group in order.iter().map(|&group| &self.frontier.groups[group]) {
            for index in group.clues.iter() {
                let clue = &self.frontier.clues[index];
                let choices = |decided: u8| {
                    f64::from(clue.need.min(decided) + 1)
                        - f64::from(clue.need.saturating_sub(clue.room - decided))
                };
                states /= choices(self.decided[index]).max(1.0);
                self.decided[index] += group.cells.len() as u8;
                states *= choices(self.decided[index]).max(1.0);
            }
            total += states;
        }
        self.forget(order);
        total
    }

    /// Tries rows, columns and other starts. Rows or columns suit a part that fills an area.
    fn improve(&mut self, part: &[usize], grid: &Grid, best: &mut [usize]) {
        let place = |group: &usize| {
            self.frontier.groups[*group].cells.iter().next().map(|cell| grid.pos(cell))
        };
        let (mut by_rows, mut by_cols) = (best.to_vec(), best.to_vec());
        by_rows.sort_by_key(place);
        by_cols.sort_by_key(|group| place(group).map(|pos| (pos.col, pos.row)));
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
