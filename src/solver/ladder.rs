//! The ladder of logic: the kinds of deduction, and the order in which they are tried.
//!
//! [`climb`] holds the order. [`Knowledge::deduce`] climbs to settle cells, grading climbs a round
//! at a time, and a tip climbs to collect steps that a person can follow.

use super::count::Odds;
use super::interior::Interior;
use super::sweep::{SolveError, Sweep};
use super::{Budget, Knowledge, State};

/// A kind of deduction, easiest first. Each may use the cells that are already proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rung {
    /// One number alone.
    Single,
    /// Two numbers together.
    Pair,
    /// Any of the numbers together, without the mine total.
    Chain,
    /// The numbers and the mine total.
    Count,
}

impl Rung {
    pub(crate) const ALL: [Self; 4] = [Self::Single, Self::Pair, Self::Chain, Self::Count];

    /// Its name in JSON, which is the same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rung| rung.name() == name)
    }

    fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// What came of trying one rung.
#[derive(Clone, Copy, Debug)]
pub(super) enum Attempt {
    /// The question is answered.
    Answered,
    /// It proved something that may let an easier rung go further.
    Progressed,
    /// Neither it nor an easier rung can prove any more.
    Stuck,
}

/// Tries the rungs up to `highest`, always the easiest that may prove something, until one answers.
/// Returns the hardest rung that was needed, or `None` if there is no answer.
pub(super) fn climb<E>(
    highest: Rung,
    mut try_rung: impl FnMut(Rung) -> Result<Attempt, E>,
) -> Result<Option<Rung>, E> {
    let mut rung = Rung::Single;
    let mut hardest = Rung::Single;
    loop {
        hardest = hardest.max(rung);
        rung = match try_rung(rung)? {
            Attempt::Answered => return Ok(Some(hardest)),
            Attempt::Progressed => Rung::Single,
            Attempt::Stuck => match rung.above() {
                Some(above) if above <= highest => above,
                _ => return Ok(None),
            },
        };
    }
}

impl Knowledge {
    /// Deduces until some cell is proved safe and not yet opened. Returns the rung that it took.
    pub(crate) fn find_safe(
        &mut self,
        highest: Rung,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Rung>, SolveError> {
        self.deduce(highest, budget, |known| !known.safe.is_empty())
    }

    /// Settles cells until `is_answered`. Only the chain and count rungs spend from the budget.
    pub(super) fn deduce(
        &mut self,
        highest: Rung,
        budget: &mut Budget<'_>,
        is_answered: impl Fn(&Self) -> bool,
    ) -> Result<Option<Rung>, SolveError> {
        // The count rung reuses the sweep that the chain rung has just made.
        let mut swept = None;
        climb(highest, |rung| {
            match rung {
                Rung::Single => self.apply_singles()?,
                Rung::Pair => {
                    if self.apply_one_pair() {
                        return Ok(Attempt::Progressed);
                    }
                }
                Rung::Chain => swept = Some(self.apply_chains(budget)?),
                Rung::Count => {
                    if let Some((sweep, interior)) = swept.take() {
                        let mut proved = self.proved_by_total(sweep, interior, budget)?;
                        proved.retain(|&(_, state)| state == State::Safe);
                        self.settle_all(proved);
                    }
                }
            }
            Ok(if is_answered(self) { Attempt::Answered } else { Attempt::Stuck })
        })
    }

    /// Settles every cell that the numbers prove together. Returns the sweep that did it, and the
    /// cells and mines that it started from.
    pub(super) fn apply_chains(
        &mut self,
        budget: &mut Budget<'_>,
    ) -> Result<(Sweep, Interior), SolveError> {
        let sweep = Sweep::new(self, &self.active_numbers(), budget)?;
        let interior = self.interior(&sweep);
        self.settle_all(sweep.settled());
        Ok((sweep, interior))
    }

    /// The unknown cells that the mine total proves, together with the numbers of `sweep`.
    pub(super) fn proved_by_total(
        &self,
        sweep: Sweep,
        interior: Interior,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<(usize, State)>, SolveError> {
        if !self.has_total || interior.allows_every_count(sweep.end()) {
            return Ok(Vec::new());
        }
        let chances = Odds::new(sweep, interior, budget)?.by_cell(self);
        let proved = |cell: usize| match chances[cell] {
            0.0 => Some((cell, State::Safe)),
            1.0 => Some((cell, State::Mine)),
            _ => None,
        };
        Ok(self.unknown_cells().filter_map(proved).collect())
    }

    pub(super) fn settle_all(&mut self, proved: impl IntoIterator<Item = (usize, State)>) {
        for (cell, state) in proved {
            self.settle(cell, state);
        }
    }
}
