//! The logic that a move takes: the lowest rung that proves its cells, and the name of that proof.

use super::{Budget, Grid, Knowledge, Pattern, Prover, Rung, State};
use crate::core::{Pos, View};

/// A pair or a chain is named from the cells at most this far from the one that it proves.
const NAMING_REACH: u16 = 30;
/// The most that finding a name may cost.
const NAMING_BUDGET: u64 = Budget::COUNT / 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Logic {
    pub(crate) rung: Rung,
    pub(crate) pattern: Option<Pattern>,
}

/// Follows one game. Its answers depend only on the numbers in the last view: each rung carries its
/// own knowledge from move to move, so what took a pair never comes to look like a single.
#[derive(Debug)]
pub(crate) struct LogicFinder {
    /// All that single numbers prove.
    singles: Prover,
    /// All that single numbers and pairs prove.
    pairs: Prover,
}

impl LogicFinder {
    pub(crate) fn new(view: &View) -> Self {
        Self { singles: Prover::new(view), pairs: Prover::new(view) }
    }

    /// Takes in a move, as [`Prover::see_move`] does.
    pub(crate) fn see_move(&mut self, view: &View, at: Pos) {
        self.singles.see_move(view, at);
        self.pairs.see_move(view, at);
    }

    /// The logic that proves all of `cells` to be in `state`, if any does within the budget.
    pub(crate) fn proving(
        &mut self,
        view: &View,
        cells: &[Pos],
        state: State,
        budget: &mut Budget<'_>,
    ) -> Option<Logic> {
        let mut hardest = *cells.first()?;
        let mut rung = Rung::Single;
        let mut left = cells.to_vec();
        for (prover, highest, above) in [
            (&mut self.singles, Rung::Single, Rung::Pair),
            (&mut self.pairs, Rung::Pair, Rung::Chain),
        ] {
            let known = &mut prover.known;
            known.deduce(highest, budget, |_| false).ok()?;
            left.retain(|&pos| known.state(known.grid.index(pos)) != state);
            let Some(&pos) = left.first() else { break };
            if left.iter().any(|&pos| known.state(known.grid.index(pos)) != State::Unknown) {
                return None;
            }
            hardest = pos;
            rung = above;
        }
        if rung == Rung::Chain {
            let chained = self.pairs.chained_to(&left, budget)?;
            left.retain(|&pos| !chained.contains(&(self.pairs.known.grid.index(pos), state)));
            if let Some(&pos) = left.first() {
                return self.by_count(view, pos, &left, state, budget);
            }
        }
        let pattern =
            budget.lend(NAMING_BUDGET, |budget| self.name(view, hardest, state, rung, budget));
        Some(Logic { rung, pattern })
    }

    /// The logic of `cells` if the mine total proves them. It is named for the one `at`.
    fn by_count(
        &mut self,
        view: &View,
        at: Pos,
        cells: &[Pos],
        state: State,
        budget: &mut Budget<'_>,
    ) -> Option<Logic> {
        if !self.total_may_matter() {
            return None;
        }
        let analysis = self.pairs.analyse(view, at, budget)?;
        let certain = if state == State::Mine { 1.0 } else { 0.0 };
        if cells.iter().any(|&pos| analysis.chance(pos) != Some(certain)) {
            return None;
        }
        let pattern = budget.lend(NAMING_BUDGET, |budget| {
            let mut known = self.pairs.known.clone();
            known.deduce(Rung::Chain, budget, |_| false).ok()?;
            Pattern::of_cell(&known, known.grid.index(at), state, Rung::Count, budget)
        });
        Some(Logic { rung: Rung::Count, pattern })
    }

    /// False if there are more mines left, and more safe cells, than the numbers could touch.
    fn total_may_matter(&mut self) -> bool {
        let known = &mut self.pairs.known;
        known.forget_finished();
        let touched: i64 =
            known.numbers.iter().map(|&at| i64::from(known.cells[at].unknown_neighbours())).sum();
        known.mines_left.min(known.unknown as i64 - known.mines_left) <= touched
    }

    /// Names a proof below the count. It looks only near `at`, so a large board costs no more.
    fn name(
        &self,
        view: &View,
        at: Pos,
        state: State,
        rung: Rung,
        budget: &mut Budget<'_>,
    ) -> Option<Pattern> {
        let below = if rung == Rung::Chain { &self.pairs.known } else { &self.singles.known };
        if rung == Rung::Single {
            return Pattern::of_cell(below, below.grid.index(at), state, rung, budget);
        }
        let grid = Grid::around(view.size(), at, NAMING_REACH);
        let mut near = Knowledge::read(view, grid.clone());
        for cell in grid.cells() {
            let proved = below.state(below.grid.index(grid.pos(cell)));
            if matches!(proved, State::Mine | State::Safe) {
                near.settle(cell, proved);
            }
        }
        Pattern::of_cell(&near, grid.index(at), state, rung, budget)
    }
}
