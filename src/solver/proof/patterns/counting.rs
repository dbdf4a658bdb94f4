//! Mine counting: the total, weighed against numbers that share no cell.

use rustc_hash::FxHashMap;

use crate::solver::budget::Budget;
use crate::solver::odds::Frontier;
use crate::solver::state::{CellState, Constraint, Knowledge};

/// A set of linked numbers, as a bit for each.
type Numbers = u128;

/// Numbers that share no cell and that, with the total, prove `cell` to be in `state`.
pub(crate) fn separate_numbers(
    known: &Knowledge,
    cell: usize,
    state: CellState,
    budget: &mut Budget<'_>,
) -> Option<Vec<usize>> {
    let mut numbers = known.active_numbers();
    budget.spend(numbers.len() * Budget::PER_NUMBER).ok()?;
    numbers.retain(|number| !known.grid.neighbours(cell).contains(number));
    // A cell is safe if groups elsewhere hold every mine, and a mine if they hold every safe cell.
    let held = |cells: usize, mines: i64| match state {
        CellState::Mine => cells as i64 - mines,
        _ => mines,
    };
    let (order, parts) = Frontier::new(known, &numbers).parts();
    let (mut most, mut chosen) = (0, Vec::new());
    for part in parts {
        if part.len() > Numbers::BITS as usize {
            return None;
        }
        let constraints: Vec<Constraint> =
            order[part.clone()].iter().map(|&clue| Constraint::of(known, numbers[clue])).collect();
        let mut packing = Packing::default();
        for constraint in &constraints {
            packing.weights.push(held(constraint.cells.len(), constraint.need.into()));
            packing.overlaps.push(overlapping(constraint, &constraints));
        }
        let all = Numbers::MAX >> (Numbers::BITS as usize - constraints.len());
        let (weight, best) = packing.most(all, budget)?;
        most += weight;
        let places = order[part].iter().enumerate().filter(|(bit, _)| best >> bit & 1 == 1);
        chosen.extend(places.map(|(_, &place)| numbers[place]));
    }
    (most == held(known.unknown, known.mines_left)).then_some(chosen)
}

fn overlapping(constraint: &Constraint, all: &[Constraint]) -> Numbers {
    let mut found = 0;
    for (index, other) in all.iter().enumerate() {
        found |= Numbers::from(!constraint.shared_with(other).is_empty()) << index;
    }
    found
}

/// A search for the numbers that share no cell and weigh the most.
#[derive(Default)]
struct Packing {
    weights: Vec<i64>,
    /// For each number, those that share a cell with it, itself included.
    overlaps: Vec<Numbers>,
    solved: FxHashMap<Numbers, (i64, Numbers)>,
}

impl Packing {
    /// The greatest weight that can be chosen from `free`, and the numbers that have it.
    fn most(&mut self, free: Numbers, budget: &mut Budget<'_>) -> Option<(i64, Numbers)> {
        if free == 0 {
            return Some((0, 0));
        }
        if let Some(&most) = self.solved.get(&free) {
            return Some(most);
        }
        budget.spend(Budget::PER_NUMBER).ok()?;
        let first = free.trailing_zeros() as usize;
        let (weight, rest) = self.most(free & !self.overlaps[first], budget)?;
        let with = (weight + self.weights[first], rest | 1 << first);
        let without = self.most(free & !(1 << first), budget)?;
        self.solved.insert(free, with.max(without));
        Some(with.max(without))
    }
}
