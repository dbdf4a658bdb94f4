//! The proof of a move, from the numbers alone: no flag is trusted.

use super::patterns::Pattern;
use super::search::{Proof, ProofGoal, search};
use crate::core::{Pos, View};
use crate::solver::budget::Budget;
use crate::solver::odds::{Prover, deduce};
use crate::solver::state::{CellState, Grid, Knowledge, Rung};

/// A proof is sought this far from its cell first, so that a large board costs no more.
const REACHES: [u16; 2] = [12, 40];
/// The most that one search may cost.
const SEARCH_BUDGET: u64 = Budget::COUNT / 16;

/// The proof, on the lowest rung that has one, that `cell` is safe or that it is a mine.
pub(crate) fn prove(view: &View, cell: Pos, budget: &mut Budget<'_>) -> Option<Proof> {
    Rung::ALL.into_iter().find_map(|rung| prove_on(view, cell, rung, budget))
}

/// The proof of `cell`, for which no lower rung than `rung` is enough.
fn prove_on(view: &View, cell: Pos, rung: Rung, budget: &mut Budget<'_>) -> Option<Proof> {
    // A count needs the whole board.
    let reaches = REACHES.iter().filter(|_| rung < Rung::Count);
    let mut grids = Vec::from_iter(reaches.map(|&reach| Grid::around(view.size(), cell, reach)));
    grids.push(Grid::near(view.size(), cell));
    grids.dedup();
    grids.into_iter().find_map(|grid| {
        let known = Knowledge::read(view, grid);
        budget
            .lend(SEARCH_BUDGET, |budget| search(view, known, ProofGoal::Cell(cell), rung, budget))
    })
}

/// The rung and the name of a proof's key step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Logic {
    pub(crate) rung: Rung,
    pub(crate) pattern: Option<Pattern>,
}

/// A quick way to the key step of [`prove`] for each move of a game. Each rung carries its own
/// knowledge from move to move, which tells the rung of a cell without a search.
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

    /// The logic that proves all of `cells` to be in `state`: that of the first among the hardest.
    pub(crate) fn proving(
        &mut self,
        view: &View,
        cells: &[Pos],
        state: CellState,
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
            deduce(known, highest, budget, |_| false).ok()?;
            left.retain(|&pos| known.state(known.grid.index(pos)) != state);
            let Some(&pos) = left.first() else { break };
            if left.iter().any(|&pos| known.state(known.grid.index(pos)) != CellState::Unknown) {
                return None;
            }
            hardest = pos;
            rung = above;
        }
        if rung == Rung::Chain {
            let chained = self.pairs.chained_to(&left, budget)?;
            left.retain(|&pos| !chained.contains(&(self.pairs.known.grid.index(pos), state)));
            if let Some(&pos) = left.first() {
                (hardest, rung) = (pos, Rung::Count);
                if !self.proves_by_total(view, &left, state, budget) {
                    return None;
                }
            }
        }
        let pattern = match (rung, state) {
            (Rung::Single, CellState::Mine) => Some(Pattern::B1),
            (Rung::Single, _) => Some(Pattern::B2),
            _ => prove_on(view, hardest, rung, budget)
                .filter(|proof| proof.key_step().rung == rung)
                .and_then(|proof| proof.key_step().pattern),
        };
        Some(Logic { rung, pattern })
    }

    fn proves_by_total(
        &mut self,
        view: &View,
        cells: &[Pos],
        state: CellState,
        budget: &mut Budget<'_>,
    ) -> bool {
        self.total_may_matter()
            && self.pairs.analyse(view, cells[0], budget).is_some_and(|odds| {
                cells
                    .iter()
                    .all(|&at| odds.chance(at).and_then(CellState::proved_by) == Some(state))
            })
    }

    /// False if there are more mines left, and more safe cells, than the numbers could touch.
    fn total_may_matter(&mut self) -> bool {
        let known = &mut self.pairs.known;
        known.forget_finished();
        let touched: i64 =
            known.numbers.iter().map(|&at| i64::from(known.cells[at].unknown_neighbours())).sum();
        known.mines_left.min(known.unknown as i64 - known.mines_left) <= touched
    }
}
