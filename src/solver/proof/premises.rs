//! Proofs that start from the player's right flags, as those of tips, drills and `solve` do.

use super::search::{Proof, ProofGoal, search};
use super::step::ProofStep;
use super::steps;
use crate::core::{Cell, Pos, View};
use crate::solver::budget::Budget;
use crate::solver::odds::{Sweep, settle_round};
use crate::solver::state::{CellState, Grid, Knowledge, Rung};

/// The numbers of a view and its rightly flagged mines, with nothing deduced yet.
#[derive(Clone, Debug)]
pub(crate) struct Premises<'a> {
    view: &'a View,
    pub(super) known: Knowledge,
}

impl<'a> Premises<'a> {
    /// The part of `view` on `grid`. Of the proved `mines`, those with a flag are taken as known.
    pub(crate) fn new(view: &'a View, grid: Grid, mines: impl Iterator<Item = Pos>) -> Self {
        let mut known = Knowledge::read(view, grid.clone());
        let flagged = mines.filter(|&at| grid.contains(at) && view.cell(at) == Cell::FLAG);
        known.settle_all(flagged.map(|at| (grid.index(at), CellState::Mine)));
        Self { view, known }
    }

    /// The same, without the numbers that `is_hidden`.
    pub(crate) fn without_numbers(mut self, is_hidden: impl Fn(Pos) -> bool) -> Self {
        for number in self.known.active_numbers() {
            if is_hidden(self.known.grid.pos(number)) {
                self.known.ignore(number);
            }
        }
        self
    }

    /// The easiest proof that `cell` is safe, or that it is a mine.
    pub(crate) fn prove(&self, cell: Pos, budget: &mut Budget<'_>) -> Option<Proof> {
        search(self.view, self.known.clone(), ProofGoal::Cell(cell), Rung::Count, budget)
    }

    /// The easiest proof of any of the `safe` cells, which are in order of distance from `focus`.
    pub(crate) fn prove_any(
        &self,
        safe: &[Pos],
        focus: Pos,
        budget: &mut Budget<'_>,
    ) -> Option<Proof> {
        let goal = ProofGoal::AnySafe { focus, safe };
        search(self.view, self.known.clone(), goal, Rung::Count, budget)
    }

    /// A step that cites every number, for a cell whose proof was not found within the budget.
    pub(crate) fn step_from_everything(&self, cell: Pos, state: CellState) -> ProofStep {
        let numbers = self.known.active_numbers();
        let rung = if self.view.total().is_some() { Rung::Count } else { Rung::Chain };
        ProofStep::new(&self.known, rung, None, &numbers).proving(state, [cell])
    }

    /// The lowest rung that proves anything.
    pub(crate) fn lowest_rung(&self, budget: &mut Budget<'_>) -> Option<Rung> {
        settle_round(&mut self.known.clone(), Rung::Count, budget).ok()?
    }

    /// The steps on `rung` that one can see at a glance: single numbers, pairs, or named shapes.
    pub(crate) fn short_steps(&self, rung: Rung, budget: &mut Budget<'_>) -> Vec<ProofStep> {
        let (known, numbers) = (&self.known, self.known.active_numbers());
        match rung {
            Rung::Single => numbers.iter().filter_map(|&at| steps::single(known, at)).collect(),
            Rung::Pair => steps::of_pairs(known, &numbers),
            Rung::Chain => steps::of_shapes(known, budget),
            Rung::Count => Vec::new(),
        }
    }

    /// How many cells the numbers prove together, without the total.
    pub(crate) fn count_proved(&self, budget: &mut Budget<'_>) -> Option<usize> {
        Some(Sweep::new(&self.known, &self.known.active_numbers(), budget).ok()?.settled().count())
    }

    /// Whether any `most` numbers or fewer prove one of the `certain` cells, without the total.
    pub(crate) fn has_proof_within(
        &self,
        most: usize,
        certain: &[Pos],
        budget: &mut Budget<'_>,
    ) -> bool {
        let known = &self.known;
        let beside = |cell| {
            let around = known.grid.neighbours(cell).into_iter();
            around.filter(|&number| known.cells[number].is_active())
        };
        // A proof has a number beside its cell, and each other number shares a cell with the rest.
        let firsts = certain.iter().flat_map(|&pos| beside(known.grid.index(pos)));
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
}
