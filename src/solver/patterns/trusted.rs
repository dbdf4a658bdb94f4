//! A small position whose flags are known to be right, as a drill's are.

use super::{Pattern, counting};
use crate::core::{Cell, Pos, View};
use crate::solver::proof::ProofSearch;
use crate::solver::sweep::Sweep;
use crate::solver::{Budget, Grid, JobControl, Knowledge, Rung, State, Step};

/// A view read with every flag as a mine, and with nothing deduced yet.
#[derive(Debug)]
pub(crate) struct TrustedView {
    known: Knowledge,
    control: JobControl,
}

impl TrustedView {
    pub(crate) fn new(view: &View) -> Self {
        let size = view.size();
        let mut known = Knowledge::read(view, Grid::whole(size));
        for flag in size.positions().filter(|&pos| view.cell(pos) == Cell::FLAG) {
            known.settle(known.grid.index(flag), State::Mine);
        }
        Self { known, control: JobControl::default() }
    }

    fn budget(&self) -> Budget<'_> {
        Budget::for_position(&self.control)
    }

    /// The numbers that touch an unknown cell.
    pub(crate) fn numbers(&self) -> Vec<Pos> {
        self.known.active_numbers().into_iter().map(|cell| self.known.grid.pos(cell)).collect()
    }

    /// All that `numbers` prove on `rung`. `None` if one of them is not among [`Self::numbers`].
    pub(crate) fn step(&self, rung: Rung, numbers: &[Pos]) -> Option<Step> {
        let known = &self.known;
        let index = |&pos: &Pos| {
            let cell = known.grid.contains(pos).then(|| known.grid.index(pos));
            cell.filter(|&cell| known.cells[cell].is_active())
        };
        let numbers: Vec<usize> = numbers.iter().map(index).collect::<Option<_>>()?;
        known.step_from(rung, &numbers, &mut self.budget())
    }

    /// The deductions on the lowest rung that has any, those with the fewest numbers first. Above
    /// the pair rung they are the named shapes, and a proof of each of the `certain` cells.
    pub(crate) fn easiest_steps(&self, certain: &[(Pos, State)]) -> Vec<Step> {
        let (known, budget) = (&self.known, &mut self.budget());
        for rung in [Rung::Single, Rung::Pair, Rung::Chain, Rung::Count] {
            let mut proofs: Vec<Vec<usize>> = match rung {
                Rung::Single => known.deciding_numbers().into_iter().map(|one| vec![one]).collect(),
                Rung::Count => Vec::new(),
                _ => known.deductions(rung, budget).into_iter().map(|one| one.numbers).collect(),
            };
            if rung >= Rung::Chain {
                let with_total = rung == Rung::Count;
                proofs.extend(certain.iter().filter_map(|&(pos, state)| {
                    let cell = known.grid.index(pos);
                    ProofSearch { known, cell, state, with_total }.find(budget)
                }));
            }
            proofs.sort_by_key(Vec::len);
            proofs.dedup();
            if !proofs.is_empty() {
                let steps = proofs.iter().map(|numbers| known.step_from(rung, numbers, budget));
                return steps.flatten().collect();
            }
        }
        Vec::new()
    }

    /// Whether any `most` numbers or fewer prove one of the `certain` cells, without the total.
    pub(crate) fn has_proof_within(&self, most: usize, certain: &[(Pos, State)]) -> bool {
        let (known, budget) = (&self.known, &mut self.budget());
        let beside = |cell| {
            let around = known.grid.neighbours(cell).into_iter();
            around.filter(|&number| known.cells[number].is_active())
        };
        // A proof has a number beside its cell, and each other number shares a cell with the rest.
        let firsts = certain.iter().flat_map(|&(pos, _)| beside(known.grid.index(pos)));
        let mut sets: Vec<Vec<usize>> = firsts.map(|number| vec![number]).collect();
        for size in 1..=most {
            sets.sort_unstable();
            sets.dedup();
            let mut larger = Vec::new();
            for set in &sets {
                let sweep = Sweep::new(known, set, budget);
                if sweep.is_ok_and(|sweep| sweep.settled().next().is_some()) {
                    return true;
                }
                let cells = set.iter().flat_map(|&number| known.unknown_around(number));
                for next in cells.flat_map(beside).filter(|_| size < most) {
                    if let Err(place) = set.binary_search(&next) {
                        larger.push([&set[..place], &[next], &set[place..]].concat());
                    }
                }
            }
            sets = larger;
        }
        false
    }

    /// The name of the simplest count that proves `at` to be in `state`.
    pub(crate) fn count_name(&self, at: Pos, state: State) -> Option<Pattern> {
        counting::name(&self.known, self.known.grid.index(at), state, &mut self.budget())
    }
}
