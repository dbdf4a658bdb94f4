//! Guessing by looking one move ahead.

use std::iter::repeat_n;

use super::count::Odds;
use super::sweep::SolveError;
use super::{Budget, Knowledge, State, TossShape};

/// How many cells off the frontier are weighed.
const INTERIOR_CANDIDATES: usize = 8;
/// A toss that needs more unproved mines than this is too unlikely to count.
const TOSS_MINES: usize = 3;
/// The weight of the second safest cell in a position's risk. The safest has the remainder: it does
/// not count alone, because opening it may prove nothing.
const SECOND_SAFEST: f64 = 0.3;
/// A smaller chance is a rounding error.
const NEGLIGIBLE: f64 = 1e-9;

/// A cell that may be the best guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    /// The chance that it is safe.
    safety: f64,
    /// The part of its risk that lies in coin tosses, which would have to be taken anyway.
    pub(super) unavoidable: f64,
}

pub(super) struct Lookahead<'a, 'job> {
    known: &'a Knowledge,
    odds: &'a Odds,
    chances: &'a [f64],
    /// A copy of `known` to try things on.
    trial: Knowledge,
    budget: &'a mut Budget<'job>,
}

impl<'a, 'job> Lookahead<'a, 'job> {
    /// `known` has every certain mine settled, and no safe cell.
    pub(super) fn new(
        known: &'a Knowledge,
        odds: &'a Odds,
        chances: &'a [f64],
        budget: &'a mut Budget<'job>,
    ) -> Self {
        Self { known, odds, chances, trial: known.clone(), budget }
    }

    /// The guess that is likeliest to survive both itself and the move after it.
    pub(super) fn best(&mut self) -> Option<Candidate> {
        let mut best: Option<(f64, Candidate)> = None;
        for candidate in self.candidates() {
            let to_beat = best.map_or(0.0, |best| best.0);
            match self.score(candidate, to_beat) {
                Ok(score) if score > to_beat => best = Some((score, candidate)),
                Ok(_) => {}
                Err(_) => break,
            }
        }
        best.map(|best| best.1)
    }

    /// The cells worth weighing, the safest first.
    fn candidates(&mut self) -> Vec<Candidate> {
        let known = self.known;
        let mut is_frontier = vec![false; known.grid.len()];
        for (cell, _) in self.odds.frontier() {
            is_frontier[cell] = true;
        }
        let mut cells: Vec<usize> =
            known.unknown_cells().filter(|&cell| is_frontier[cell]).collect();
        cells.extend(self.interior_candidates(&is_frontier));

        let weigh = |cell: usize| Candidate {
            cell,
            safety: 1.0 - self.chances[cell],
            unavoidable: self.unavoidable(cell),
        };
        let mut candidates: Vec<Candidate> = cells.into_iter().map(weigh).collect();
        candidates
            .sort_by(|a, b| (b.safety + b.unavoidable).total_cmp(&(a.safety + a.unavoidable)));
        candidates
    }

    /// Interior cells are all equally safe. The fewer unknown neighbours one has, above all in the
    /// interior, the likelier its number is to prove something.
    fn interior_candidates(&self, is_frontier: &[bool]) -> Vec<usize> {
        let known = self.known;
        // The best cells so far, each after its rank. The lowest rank is first.
        let mut best: Vec<((usize, usize), usize)> = Vec::new();
        for cell in known.unknown_cells().filter(|&cell| !is_frontier[cell]) {
            let on_frontier = known.unknown_around(cell).filter(|&next| is_frontier[next]).count();
            let in_interior = known.cells[cell].unknown_neighbours() as usize - on_frontier;
            let rank = (2 * in_interior + on_frontier, on_frontier);
            let place = best.partition_point(|other| other.0 <= rank);
            // Cells away from the frontier with as many neighbours are alike, so one of them will do.
            let is_repeat = on_frontier == 0 && place > 0 && best[place - 1].0 == rank;
            if !is_repeat {
                best.insert(place, (rank, cell));
                best.truncate(INTERIOR_CANDIDATES);
            }
        }
        best.into_iter().map(|(_, cell)| cell).collect()
    }

    /// Applies `change` to a copy of the position. Returns the odds there and the chance that the
    /// change is true, or `None` if no layout allows it.
    fn suppose(
        &mut self,
        change: impl FnOnce(&mut Knowledge),
    ) -> Result<Option<(Odds, f64)>, SolveError> {
        self.budget.spend(self.known.grid.len() / 4)?;
        self.trial.reset_to(self.known);
        change(&mut self.trial);
        match self.trial.odds(self.budget) {
            Ok(odds) => {
                let chance = odds.layouts.share_of(self.odds.layouts);
                Ok(Some((odds, chance)))
            }
            Err(SolveError::Exhausted) => Err(SolveError::Exhausted),
            Err(_) => Ok(None),
        }
    }

    /// The chance that `cell` is a mine in a coin toss that no number can ever settle.
    fn unavoidable(&mut self, cell: usize) -> f64 {
        let mut chance = 0.0;
        for facing in TossShape::FACINGS {
            for shape in [TossShape::TWO_CELLS, TossShape::SQUARE] {
                chance += self.toss_chance(shape, cell, facing);
            }
        }
        chance.min(self.chances[cell])
    }

    /// The chance that the board has a toss of `shape`, with its first mine at `cell`.
    pub(super) fn toss_chance(
        &mut self,
        shape: TossShape,
        cell: usize,
        facing: (isize, isize),
    ) -> f64 {
        let known = self.known;
        let at = |offset: &(isize, isize)| known.grid.facing(cell, facing, *offset);
        let is_unknown = |offset: &_| known.state(at(offset)) == State::Unknown;
        let is_possible = shape.mines.iter().chain(shape.safe).all(is_unknown)
            && shape.witnesses.iter().all(|offset| known.state(at(offset)) != State::Number);
        if !is_possible {
            return 0.0;
        }
        let unproved = shape.witnesses.iter().filter(|offset| is_unknown(offset)).count();
        if unproved + shape.mines.len() > TOSS_MINES {
            return 0.0;
        }
        let supposed = self.suppose(|trial| {
            for offset in shape.mines.iter().chain(shape.witnesses) {
                trial.settle(at(offset), State::Mine);
            }
            for offset in shape.safe {
                trial.settle(at(offset), State::Safe);
            }
        });
        match supposed {
            Ok(Some((_, chance))) => chance,
            _ => 0.0,
        }
    }

    /// The chance to survive `candidate` and the next move. It stops early, with a value no higher
    /// than `to_beat`, once it is clear that the candidate cannot beat that.
    fn score(&mut self, candidate: Candidate, to_beat: f64) -> Result<f64, SolveError> {
        let Candidate { cell, safety, unavoidable } = candidate;
        // Risk that must be taken some time anyway is not held against the cell.
        let credit = (safety + unavoidable) / safety;
        let info = self.known.cells[cell];
        let mut at_most = safety;
        // The chance that the cell shows a number that has not been tried yet.
        let mut untried = safety;
        for mines in 0..=info.unknown_neighbours() {
            if at_most * credit <= to_beat || untried < NEGLIGIBLE {
                break;
            }
            let shown = self.suppose(|trial| {
                trial.settle(cell, State::Safe);
                trial.next_safe();
                trial.open(cell, (mines - info.need) as u8);
            })?;
            let Some((odds, chance)) = shown else { continue };
            // A cell that can show only one number gives no information, and can wait.
            if chance > safety - NEGLIGIBLE && unavoidable == 0.0 {
                return Ok(0.0);
            }
            untried -= chance;
            at_most -= chance * self.next_risk(&odds);
        }
        Ok(at_most * credit)
    }

    /// The risk of the move after a guess, where `odds` are those of `trial`.
    fn next_risk(&self, odds: &Odds) -> f64 {
        let interior_cells = self.trial.unknown - odds.sweep.frontier.cells;
        let chances = odds
            .frontier()
            .map(|(_, chance)| chance)
            .chain(repeat_n(0.0, self.trial.safe.len()))
            .chain(repeat_n(odds.interior, interior_cells.min(2)));
        let (mut lowest, mut second) = (1.0_f64, 1.0_f64);
        for chance in chances {
            second = second.min(lowest.max(chance));
            lowest = lowest.min(chance);
        }
        // With nothing but mines after that move, the game is won.
        if second == 1.0 { 0.0 } else { lowest + SECOND_SAFEST * (second - lowest) }
    }
}
