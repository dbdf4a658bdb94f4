//! The pick that gives the best chance to win the game.

use super::endgame;
use super::lookahead::{self, CountedPosition, TossOdds};
use crate::core::{Pos, View};
use crate::solver::budget::{Budget, JobControl};
use crate::solver::odds::{Analysis, SAME_RISK, Toss, analyse, find_safe};
use crate::solver::state::{Grid, Knowledge, Rung, TossShape};

const LOOKAHEAD_BUDGET: u64 = 9_000_000;
/// What a quick guess may spend on the endgame search, and then on looking ahead.
const QUICK_BUDGET: u64 = 100_000;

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

/// The pick that gives the best chance to win, which need not be the safest.
/// It is a safe cell if there is one, and `None` if every covered cell is a mine.
pub fn best_guess(analysis: &Analysis) -> Option<Guess> {
    Guess::best(analysis, &mut Budget::new(Budget::AFTER_COUNT, &JobControl::default()))
}

impl Guess {
    pub(crate) fn is_safer_than(self, risk: f64) -> bool {
        self.risk + SAME_RISK < risk
    }

    pub(crate) fn best(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<Self> {
        let lowest = analysis.lowest();
        let safest = safest(analysis)?;
        // With the same limit for every caller, a tip, a verdict and `solve` take the same guess.
        let search = |budget: &mut Budget<'_>| Self::search(analysis, budget);
        let searched = if lowest > 0.0 { budget.lend(Budget::AFTER_COUNT, search) } else { None };
        let (cell, reason) = searched.unwrap_or((safest, GuessReason::Safest));
        let risk = analysis.chances[cell];
        Some(Self {
            at: analysis.known.grid.pos(cell),
            risk,
            reason: if risk <= lowest + SAME_RISK { GuessReason::Safest } else { reason },
        })
    }

    /// The best guess by the endgame search, or else by looking ahead. Both need exact odds.
    fn search(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<(usize, GuessReason)> {
        if let Some((cell, wins)) =
            budget.lend(endgame::BUDGET, |budget| endgame::best_pick(analysis, budget))
        {
            return Some((cell, GuessReason::Endgame(wins)));
        }
        let position = Self::for_lookahead(analysis)?;
        let best = budget.lend(LOOKAHEAD_BUDGET, |budget| lookahead::best(&position, budget))?;
        let is_mostly_toss = 2.0 * best.unavoidable > analysis.chances[best.cell];
        Some((best.cell, if is_mostly_toss { GuessReason::Toss } else { GuessReason::Lookahead }))
    }

    /// The position, unless it is too large to look ahead on.
    fn for_lookahead(analysis: &Analysis) -> Option<CountedPosition> {
        // On a board this large, the budget would not pay for trying one cell's numbers.
        if analysis.known.grid.len() as u64 > LOOKAHEAD_BUDGET / 2 {
            return None;
        }
        CountedPosition::of(analysis)
    }

    /// The toss that it is part of, if that is certain or is the reason for the guess.
    pub(crate) fn toss(self, analysis: &Analysis, budget: &mut Budget<'_>) -> Option<Toss> {
        let sealed = Toss::sealed_at(analysis, self.at, budget);
        if sealed.is_some() || self.reason != GuessReason::Toss {
            return sealed;
        }
        let position = Self::for_lookahead(analysis)?;
        let known = &position.known;
        let cell = known.grid.index(self.at);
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

/// The cell with the lowest risk, unless all are mines.
fn safest(analysis: &Analysis) -> Option<usize> {
    let lowest = Some(analysis.lowest()).filter(|&lowest| lowest < 1.0)?;
    // With few unknown neighbours, a cell is likelier to be blank.
    analysis.cells_with(lowest).min_by_key(|&cell| analysis.known.cells[cell].unknown_neighbours())
}

/// A good guess for a small share of the work of [`Guess::best`], for playing out many games.
pub(crate) fn quick_guess(analysis: &Analysis, budget: &mut Budget<'_>) -> Option<usize> {
    if let Some((cell, _)) =
        budget.lend(QUICK_BUDGET, |budget| endgame::best_pick(analysis, budget))
    {
        return Some(cell);
    }
    let look_ahead = |budget: &mut Budget<'_>| {
        lookahead::best_after_one_move(&Guess::for_lookahead(analysis)?, budget)
    };
    budget.lend(QUICK_BUDGET, look_ahead).or_else(|| safest(analysis))
}

/// Up to `most` guesses that are worth comparing: the `best`, one of the safest, and the likeliest others.
pub(crate) fn rivals(
    analysis: &Analysis,
    best: Guess,
    most: usize,
    budget: &mut Budget<'_>,
) -> Vec<usize> {
    let mut cells = vec![analysis.known.grid.index(best.at)];
    cells.extend(safest(analysis).filter(|_| best.risk > analysis.lowest() + SAME_RISK));
    if let Some(position) = Guess::for_lookahead(analysis) {
        let mut others =
            budget.lend(LOOKAHEAD_BUDGET, |budget| lookahead::ranked(&position, budget));
        others.retain(|cell| !cells.contains(cell));
        cells.extend(others);
    }
    cells.truncate(most);
    cells
}

/// The chance that a guess on `cell` is safe and leads to a safe move, if the budget pays for it.
pub(crate) fn progress(analysis: &Analysis, cell: usize, budget: &mut Budget<'_>) -> Option<f64> {
    lookahead::progress(&Guess::for_lookahead(analysis)?, cell, budget).ok()
}

/// The cells to pick next: some that are proved safe, or else the best guess.
/// It is quicker than [`analyse`], but may not notice that no layout fits the view.
pub fn next_picks(view: &View) -> Vec<Pos> {
    let mut known = Knowledge::read(view, Grid::whole(view.size()));
    let control = JobControl::default();
    if let Ok(Some(_)) =
        find_safe(&mut known, Rung::Pair, &mut Budget::new(Budget::COUNT, &control))
    {
        return known.safe.iter().map(|&cell| known.grid.pos(cell)).collect();
    }
    // A guess needs the odds, and they also show all that the two higher rungs would prove.
    let Ok(analysis) = analyse(view) else { return Vec::new() };
    let safe: Vec<Pos> = analysis.safe().collect();
    if safe.is_empty()
        && let Some(guess) = best_guess(&analysis)
    {
        return vec![guess.at];
    }
    safe
}
