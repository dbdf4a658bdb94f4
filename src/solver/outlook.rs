//! Guessing by looking one move ahead.

use std::iter::repeat_n;

use super::count::Odds;
use super::sweep::Halt;
use super::{Budget, Knowledge, State};

/// How many cells off the frontier are weighed.
const INNER_CANDIDATES: usize = 8;
/// A toss that needs more unproved mines than this is too unlikely to count.
const TOSS_MINES: usize = 3;
/// The safest cell may lead nowhere, so the second safest counts for this much of a position's risk.
const SECOND_SAFEST: f64 = 0.3;
/// A smaller chance is a rounding error.
const NEGLIGIBLE: f64 = 1e-9;

/// A guess, as it is weighed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    safety: f64,
    /// The part of its risk that lies in coin tosses, which would have to be taken anyway.
    pub(super) unavoidable: f64,
}

pub(super) struct Outlook<'a> {
    known: &'a Knowledge,
    odds: &'a Odds,
    chances: &'a [f64],
    /// A copy of `known` to try things on.
    trial: Knowledge,
    budget: Budget<'a>,
}

impl<'a> Outlook<'a> {
    /// `known` has every certain mine settled, and no safe cell.
    pub(super) fn new(
        known: &'a Knowledge,
        odds: &'a Odds,
        chances: &'a [f64],
        budget: Budget<'a>,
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
        self.odds.frontier().for_each(|(cell, _)| is_frontier[cell] = true);
        let (mut cells, mut inner): (Vec<usize>, Vec<usize>) =
            known.unknown_cells().partition(|&cell| is_frontier[cell]);
        // Off the frontier all cells are as safe. Those that bring in the fewest new cells tell most.
        let around = |cell: usize| {
            let fresh = known.unknown_around(cell).filter(|&next| !is_frontier[next]).count();
            (fresh, known.unknown_around(cell).count() - fresh)
        };
        inner.sort_by_cached_key(|&cell| {
            let (fresh, old) = around(cell);
            (2 * fresh + old, old)
        });
        inner.dedup_by(|one, other| around(*one).1 == 0 && around(*one) == around(*other));
        cells.extend(inner.into_iter().take(INNER_CANDIDATES));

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

    /// The odds if `change` were so, and its chance. `None` if it cannot be.
    fn suppose(
        &mut self,
        change: impl FnOnce(&mut Knowledge),
    ) -> Result<Option<(Odds, f64)>, Halt> {
        self.budget.spend(self.known.grid.len() / 4)?;
        self.trial.reset_to(self.known);
        change(&mut self.trial);
        match self.trial.odds(&mut self.budget) {
            Ok(odds) => {
                let chance = odds.layouts.share_of(self.odds.layouts);
                Ok(Some((odds, chance)))
            }
            Err(Halt::Exhausted) => Err(Halt::Exhausted),
            Err(_) => Ok(None),
        }
    }

    /// The chance that `cell` is a mine which could trade places with a safe neighbour, or in a
    /// square of four with two, while every cell that could tell is a mine.
    fn unavoidable(&mut self, cell: usize) -> f64 {
        let grid = &self.known.grid;
        let mut chance = 0.0;
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let at = |steps: (isize, isize)| grid.facing(cell, way, steps);
            chance += self.toss(
                &[cell],
                &[at((1, 0))],
                &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)].map(at),
            );
            chance += self.toss(
                &[cell, at((1, 1))],
                &[(1, 0), (0, 1)].map(at),
                &[(-1, -1), (-1, 2), (2, -1), (2, 2)].map(at),
            );
        }
        chance.min(self.chances[cell])
    }

    /// The chance that `mines` and `tellers` are all mines, and `safe` all safe.
    fn toss(&mut self, mines: &[usize], safe: &[usize], tellers: &[usize]) -> f64 {
        let state = |&cell: &usize| self.known.state(cell);
        let missing = tellers.iter().filter(|cell| state(cell) == State::Unknown).count();
        let is_possible = mines.iter().chain(safe).all(|cell| state(cell) == State::Unknown)
            && tellers.iter().all(|cell| state(cell) != State::Number);
        if !is_possible || missing + mines.len() > TOSS_MINES {
            return 0.0;
        }
        let settled = self.suppose(|trial| {
            mines.iter().chain(tellers).for_each(|&cell| trial.settle(cell, State::Mine));
            safe.iter().for_each(|&cell| trial.settle(cell, State::Safe));
        });
        settled.ok().flatten().map_or(0.0, |found| found.1)
    }

    /// The chance to survive `candidate` and the next move, or anything up to `to_beat` if less.
    fn score(&mut self, candidate: Candidate, to_beat: f64) -> Result<f64, Halt> {
        let Candidate { cell, safety, unavoidable } = candidate;
        let credit = (safety + unavoidable) / safety;
        let slot = self.known.slots[cell];
        let (mut at_most, mut unseen) = (safety, safety);
        for mines in 0..=slot.room() {
            if at_most * credit <= to_beat || unseen < NEGLIGIBLE {
                break;
            }
            let shown = self.suppose(|trial| {
                trial.settle(cell, State::Safe);
                trial.next_safe();
                trial.open(cell, (mines - slot.need) as u8);
            })?;
            let Some((odds, chance)) = shown else { continue };
            // A cell that can show only one number teaches nothing, and can wait.
            if chance > safety - NEGLIGIBLE && unavoidable == 0.0 {
                return Ok(0.0);
            }
            unseen -= chance;
            at_most -= chance * self.next_risk(&odds);
        }
        Ok(at_most * credit)
    }

    /// The risk of the move after a guess, where `odds` are those of `trial`.
    fn next_risk(&self, odds: &Odds) -> f64 {
        let inner = (self.trial.unknown - odds.sweep.frontier.cells).min(2);
        let (safe, inner) = (repeat_n(0.0, self.trial.safe.len()), repeat_n(odds.inner, inner));
        let chances = odds.frontier().map(|cell| cell.1).chain(safe).chain(inner);
        let (lowest, second) = chances.fold((1.0_f64, 1.0_f64), |(lowest, second), chance| {
            (lowest.min(chance), second.min(lowest.max(chance)))
        });
        // With nothing but mines after that move, the game is won.
        if second == 1.0 { 0.0 } else { lowest + SECOND_SAFEST * (second - lowest) }
    }
}
