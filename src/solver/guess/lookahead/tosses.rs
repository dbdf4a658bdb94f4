//! How likely a position is to hold a coin toss that no number can ever settle.

use super::CountedPosition;
use crate::solver::budget::Budget;
use crate::solver::odds::Odds;
use crate::solver::state::{CellState, Knowledge, TossShape};

/// A toss that needs more unproved mines than this is too unlikely to count.
const TOSS_MINES: usize = 3;

pub(in crate::solver) struct TossOdds<'a, 'job> {
    position: &'a CountedPosition,
    /// A copy of the position to try things on.
    trial: Knowledge,
    budget: &'a mut Budget<'job>,
}

impl<'a, 'job> TossOdds<'a, 'job> {
    /// `position` has every certain mine settled, and no safe cell.
    pub(in crate::solver) fn new(
        position: &'a CountedPosition,
        budget: &'a mut Budget<'job>,
    ) -> Self {
        Self { position, trial: position.known.clone(), budget }
    }

    /// The chance that `cell` is a mine in a coin toss that no number can ever settle.
    pub(super) fn unavoidable(&mut self, cell: usize) -> f64 {
        let mut chance = 0.0;
        for facing in TossShape::FACINGS {
            for shape in [TossShape::TWO_CELLS, TossShape::SQUARE] {
                chance += self.chance(shape, cell, facing);
            }
        }
        chance.min(self.position.chances[cell])
    }

    /// The chance that the board has a toss of `shape`, with its first mine at `cell`.
    pub(in crate::solver) fn chance(
        &mut self,
        shape: TossShape,
        cell: usize,
        facing: (isize, isize),
    ) -> f64 {
        let known = &self.position.known;
        let at = |offset: &(isize, isize)| known.grid.facing(cell, facing, *offset);
        let is_unknown = |offset: &_| known.state(at(offset)) == CellState::Unknown;
        let is_possible = shape.mines.iter().chain(shape.safe).all(is_unknown)
            && shape.witnesses.iter().all(|offset| known.state(at(offset)) != CellState::Number);
        if !is_possible {
            return 0.0;
        }
        let unproved = shape.witnesses.iter().filter(|offset| is_unknown(offset)).count();
        if unproved + shape.mines.len() > TOSS_MINES {
            return 0.0;
        }
        if self.budget.spend(known.grid.len() / 4).is_err() {
            return 0.0;
        }
        self.trial.reset_to(known);
        for offset in shape.mines.iter().chain(shape.witnesses) {
            self.trial.settle(at(offset), CellState::Mine);
        }
        for offset in shape.safe {
            self.trial.settle(at(offset), CellState::Safe);
        }
        Odds::of(&mut self.trial, self.budget)
            .map_or(0.0, |odds| odds.layouts.share_of(self.position.layouts))
    }
}
