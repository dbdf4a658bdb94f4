//! The pick that gives the best chance to win the game.

use super::lookahead::{self, Position, TossOdds};
use super::{Analysis, Budget, Grid, JobControl, Knowledge, Rung, Toss, TossShape, endgame};
use crate::core::{Pos, View};

/// Two risks closer than this are the same.
pub(crate) const SAME_RISK: f64 = 1e-9;
const LOOKAHEAD_BUDGET: u64 = 9_000_000;

/// Why a guess is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuessReason {
    Safest,
    /// Most of its risk is a coin toss that no number will ever settle.
    Toss,
    /// It wins this share of the layouts, and the endgame search found no pick that wins more.
    Endgame(f64),
    /// Its number is likelier to make the next move safe.
    Lookahead,
}

/// The cell to pick next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// Where it is.
    pub at: Pos,
    /// Its chance of a mine: 0 when a safe cell exists.
    pub risk: f64,
    pub(crate) reason: GuessReason,
}

impl Guess {
    pub(crate) fn is_safer_than(self, risk: f64) -> bool {
        self.risk + SAME_RISK < risk
    }
}

/// The pick that gives the best chance to win, which need not be the safest.
/// It is a safe cell if there is one, and `None` if every covered cell is a mine.
pub fn best_guess(analysis: &Analysis) -> Option<Guess> {
    analysis.best_guess(&mut Budget::new(Budget::AFTER_COUNT, &JobControl::default()))
}

impl Analysis {
    pub(crate) fn best_guess(&self, budget: &mut Budget<'_>) -> Option<Guess> {
        let lowest = self.lowest();
        if lowest == 1.0 {
            return None;
        }
        // With few unknown neighbours, a cell is likelier to be blank.
        let safest = self
            .cells_with(lowest)
            .min_by_key(|&cell| self.known.cells[cell].unknown_neighbours())?;
        // With the same limit for every caller, a tip, a verdict and `solve` take the same guess.
        let search = |budget: &mut Budget<'_>| self.search(budget);
        let searched = if lowest > 0.0 { budget.lend(Budget::AFTER_COUNT, search) } else { None };
        let (cell, reason) = searched.unwrap_or((safest, GuessReason::Safest));
        let risk = self.chances[cell];
        Some(Guess {
            at: self.known.grid.pos(cell),
            risk,
            reason: if risk <= lowest + SAME_RISK { GuessReason::Safest } else { reason },
        })
    }

    /// The best guess by the endgame search, or else by looking ahead. Both need exact odds.
    fn search(&self, budget: &mut Budget<'_>) -> Option<(usize, GuessReason)> {
        if let Some((cell, wins)) =
            budget.lend(endgame::BUDGET, |budget| endgame::best_pick(self, budget))
        {
            return Some((cell, GuessReason::Endgame(wins)));
        }
        let position = self.for_lookahead()?;
        let best = budget.lend(LOOKAHEAD_BUDGET, |budget| lookahead::best(&position, budget))?;
        let is_mostly_toss = 2.0 * best.unavoidable > self.chances[best.cell];
        Some((best.cell, if is_mostly_toss { GuessReason::Toss } else { GuessReason::Lookahead }))
    }

    /// The position, unless it is too large to look ahead on.
    fn for_lookahead(&self) -> Option<Position> {
        // On a board this large, the budget would not pay for trying one cell's numbers.
        if self.known.grid.len() as u64 > LOOKAHEAD_BUDGET / 2 {
            return None;
        }
        Position::of(self)
    }

    /// The toss that `guess` is part of, if that is certain or is the reason for the guess.
    pub(super) fn toss_at(&self, guess: Guess, budget: &mut Budget<'_>) -> Option<Toss> {
        let sealed = self.sealed_toss(guess.at, budget);
        if sealed.is_some() || guess.reason != GuessReason::Toss {
            return sealed;
        }
        let position = self.for_lookahead()?;
        let known = &position.known;
        let cell = known.grid.index(guess.at);
        let mut tosses = TossOdds::new(&position, budget);
        let mut likeliest = Toss { cells: Vec::new(), chance: 0.0 };
        for facing in TossShape::FACINGS {
            for shape in [TossShape::TWO_CELLS, TossShape::SQUARE] {
                // The mines are as likely to lie the other way round.
                let chance = 2.0 * tosses.chance(shape, cell, facing);
                if chance > likeliest.chance {
                    let offsets = shape.mines.iter().chain(shape.safe);
                    let cells = offsets.map(|&offset| known.grid.facing(cell, facing, offset));
                    likeliest =
                        Toss { cells: cells.map(|cell| known.grid.pos(cell)).collect(), chance };
                }
            }
        }
        likeliest.cells.sort();
        (likeliest.chance > 0.0).then_some(likeliest)
    }
}

/// The cells to pick next: some that are proved safe, or else the best guess.
/// It is quicker than [`analyse`](super::analyse), but may not notice that no layout fits the view.
pub fn next_picks(view: &View) -> Vec<Pos> {
    let mut known = Knowledge::read(view, Grid::whole(view.size()));
    let control = JobControl::default();
    if let Ok(Some(_)) = known.find_safe(Rung::Pair, &mut Budget::new(Budget::COUNT, &control)) {
        return known.safe.iter().map(|&cell| known.grid.pos(cell)).collect();
    }
    // A guess needs the odds, and they also show all that the two higher rungs would prove.
    let Ok(analysis) = super::analyse(view) else { return Vec::new() };
    let safe: Vec<Pos> = analysis.safe().collect();
    if safe.is_empty()
        && let Some(guess) = best_guess(&analysis)
    {
        return vec![guess.at];
    }
    safe
}
