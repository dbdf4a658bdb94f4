//! Deductions as steps that tell all that their numbers prove.

use super::{Pattern, cell};
use crate::core::{Pos, View};
use crate::solver::cell_info::SingleRule;
use crate::solver::proof::ProofSearch;
use crate::solver::sweep::Sweep;
use crate::solver::{Budget, Grid, JobControl, Knowledge, Rung, State, Step};

/// The deduction that a cell's proof turns on, and what easier logic has proved before it.
#[derive(Clone, Debug)]
pub(crate) struct KeyStep {
    pub(crate) step: Step,
    pub(crate) known_mines: Vec<Pos>,
    pub(crate) known_safe: Vec<Pos>,
}

impl KeyStep {
    /// The last deduction on the lowest rung that proves `at` to be in `state`. No flag is trusted.
    pub(crate) fn of(view: &View, at: Pos, state: State) -> Option<Self> {
        let control = JobControl::default();
        let budget = &mut Budget::for_position(&control);
        let mut known = Knowledge::read(view, Grid::near(view.size(), at));
        let cell = known.grid.index(at);
        let mut rung = Rung::Count;
        for lower in [Rung::Single, Rung::Pair, Rung::Chain] {
            let mut after = known.clone();
            after.deduce(lower, budget, |_| false).ok()?;
            if after.state(cell) != State::Unknown {
                rung = lower;
                break;
            }
            known = after;
        }
        let numbers = match rung {
            Rung::Single => last_single(&mut known, cell)?,
            Rung::Pair => cell::last_pair(&mut known, cell, budget)?.numbers,
            Rung::Chain | Rung::Count => {
                let with_total = rung == Rung::Count;
                let shapes = cell::nearest_first(&known, cell, Rung::Chain, budget);
                match cell::leading_to(&known, cell, &shapes, Rung::Pair, budget) {
                    Some(shape) => shape.numbers.clone(),
                    None => ProofSearch { known: &known, cell, state, with_total }.find(budget)?,
                }
            }
        };
        Some(Self {
            step: known.step_from(rung, &numbers, budget)?,
            known_mines: known.cells_in(State::Mine),
            known_safe: known.cells_in(State::Safe),
        })
    }
}

/// Applies single numbers, a round at a time, until one can settle `cell`, and returns that one.
fn last_single(known: &mut Knowledge, cell: usize) -> Option<Vec<usize>> {
    loop {
        let deciding = known.deciding_numbers();
        if let Some(&number) = known.grid.neighbours(cell).iter().find(|n| deciding.contains(n)) {
            return Some(vec![number]);
        }
        deciding.first()?;
        for number in deciding {
            let state = if known.cells[number].need == 0 { State::Safe } else { State::Mine };
            for next in known.unknown_around(number) {
                known.settle(next, state);
            }
        }
    }
}

impl Knowledge {
    /// The active numbers that settle their neighbours alone.
    pub(super) fn deciding_numbers(&self) -> Vec<usize> {
        let mut numbers = self.active_numbers();
        numbers.retain(|&number| self.cells[number].single_rule() != SingleRule::Undecided);
        numbers
    }

    fn cells_in(&self, state: State) -> Vec<Pos> {
        let cells = self.grid.cells().filter(|&cell| self.state(cell) == state);
        cells.map(|cell| self.grid.pos(cell)).collect()
    }

    /// All that these active `numbers` prove, with the total on the count rung. It may be nothing.
    pub(super) fn step_from(
        &self,
        rung: Rung,
        numbers: &[usize],
        budget: &mut Budget<'_>,
    ) -> Option<Step> {
        let mut after = self.clone();
        if rung == Rung::Count {
            let chances = self.odds_from(numbers, budget).ok()?.by_cell(self);
            for cell in self.unknown_cells() {
                match chances[cell] {
                    0.0 => after.settle(cell, State::Safe),
                    1.0 => after.settle(cell, State::Mine),
                    _ => {}
                }
            }
        } else {
            for (cell, state) in Sweep::new(self, numbers, budget).ok()?.settled() {
                after.settle(cell, state);
            }
        }
        let proved = |state| {
            let cells = self.unknown_cells().filter(|&cell| after.state(cell) == state);
            cells.map(|cell| self.grid.pos(cell)).collect()
        };
        Some(Step {
            rung,
            pattern: Pattern::of(self, rung, numbers),
            numbers: numbers.iter().map(|&number| self.grid.pos(number)).collect(),
            given: self.mines_given_to(rung, numbers),
            mines: proved(State::Mine),
            safe: proved(State::Safe),
        })
    }

    /// The known mines that a step with these `numbers` rests on. A count rests on them all.
    pub(in crate::solver) fn mines_given_to(&self, rung: Rung, numbers: &[usize]) -> Vec<Pos> {
        if rung == Rung::Count {
            return self.cells_in(State::Mine);
        }
        let around = numbers.iter().flat_map(|&number| self.grid.neighbours(number));
        let mines = around.filter(|&cell| self.state(cell) == State::Mine);
        let mut given: Vec<Pos> = mines.map(|cell| self.grid.pos(cell)).collect();
        given.sort();
        given.dedup();
        given
    }
}
