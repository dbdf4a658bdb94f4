//! The names of proofs that use the mine total.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Pattern;
use super::demand::Demand;
use crate::solver::frontier::Frontier;
use crate::solver::{Budget, Knowledge, State};

/// A set of linked numbers, as a bit for each.
type Numbers = u128;

pub(super) fn share_no_cell(known: &Knowledge, numbers: &[usize]) -> bool {
    let mut seen = FxHashSet::default();
    numbers.iter().flat_map(|&number| known.unknown_around(number)).all(|cell| seen.insert(cell))
}

/// The name of the simplest count for a `cell` that the total proves to be in `state`. It is `None`
/// if there are too many numbers to tell.
pub(super) fn name(
    known: &Knowledge,
    cell: usize,
    state: State,
    budget: &mut Budget<'_>,
) -> Option<Pattern> {
    let mut numbers = known.active_numbers();
    budget.spend(numbers.len() * Budget::PER_NUMBER).ok()?;
    numbers.retain(|number| !known.grid.neighbours(cell).contains(number));
    // A cell is safe if groups elsewhere hold every mine, and a mine if they hold every safe cell.
    let held = |cells: usize, mines: i64| match state {
        State::Mine => cells as i64 - mines,
        _ => mines,
    };
    let (order, parts) = Frontier::new(known, &numbers).parts();
    let mut most = 0;
    for part in parts {
        if part.len() > Numbers::BITS as usize {
            return None;
        }
        let demands: Vec<Demand> =
            order[part].iter().map(|&clue| Demand::of(known, numbers[clue])).collect();
        let mut packing = Packing::default();
        for demand in &demands {
            packing.weights.push(held(demand.cells.len(), demand.need.into()));
            packing.overlaps.push(overlapping(demand, &demands));
        }
        most += packing.most(Numbers::MAX >> (Numbers::BITS as usize - demands.len()), budget)?;
    }
    let is_enough = most == held(known.unknown, known.mines_left);
    Some(if is_enough { Pattern::MineCounting } else { Pattern::Combinations })
}

fn overlapping(demand: &Demand, all: &[Demand]) -> Numbers {
    let mut found = 0;
    for (index, other) in all.iter().enumerate() {
        found |= Numbers::from(!demand.shared_with(other).is_empty()) << index;
    }
    found
}

/// A search for the numbers that share no cell and weigh the most.
#[derive(Default)]
struct Packing {
    weights: Vec<i64>,
    /// For each number, those that share a cell with it, itself included.
    overlaps: Vec<Numbers>,
    solved: FxHashMap<Numbers, i64>,
}

impl Packing {
    /// The greatest weight that can be chosen from `free`.
    fn most(&mut self, free: Numbers, budget: &mut Budget<'_>) -> Option<i64> {
        if free == 0 {
            return Some(0);
        }
        if let Some(&most) = self.solved.get(&free) {
            return Some(most);
        }
        budget.spend(Budget::PER_NUMBER).ok()?;
        let first = free.trailing_zeros() as usize;
        let with = self.weights[first] + self.most(free & !self.overlaps[first], budget)?;
        let without = self.most(free & !(1 << first), budget)?;
        self.solved.insert(free, with.max(without));
        Some(with.max(without))
    }
}
