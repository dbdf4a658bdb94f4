//! The pick that gives the best chance to win the game.

use super::outlook::Outlook;
use super::{Analysis, Budget, Grid, JobControl, Knowledge, State, endgame};
use crate::core::{Pos, View};

/// Two risks closer than this are the same.
const SAME_RISK: f64 = 1e-9;
/// With no more layouts than this, the whole game is searched. More cost time, and win next to no more.
const ENDGAME_LAYOUTS: u16 = 1000;
const ENDGAME_BUDGET: u64 = 3_000_000;

/// Why a guess is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuessReason {
    Safest,
    /// Most of its risk is a coin toss that no number will ever settle.
    Toss,
    /// With perfect play it wins this share of the layouts, and no pick wins more.
    Endgame(f64),
    /// Its number is likelier to make the next move safe.
    Outlook,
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
    analysis.best_guess(&JobControl::default())
}

impl Analysis {
    pub(crate) fn best_guess(&self, control: &JobControl) -> Option<Guess> {
        let lowest = Some(self.lowest()).filter(|&risk| risk < 1.0)?;
        // With few unknown neighbours, a cell is likelier to be blank.
        let safest = self.cells_with(lowest).min_by_key(|&cell| self.known.slots[cell].room())?;
        let (cell, reason) = (lowest > 0.0)
            .then(|| self.search(control))
            .flatten()
            .unwrap_or((safest, GuessReason::Safest));
        let risk = self.chances[cell];
        Some(Guess {
            at: self.known.grid.pos(cell),
            risk,
            reason: if risk <= lowest + SAME_RISK { GuessReason::Safest } else { reason },
        })
    }

    fn search(&self, control: &JobControl) -> Option<(usize, GuessReason)> {
        let odds = self.odds.as_ref()?;
        if odds.layouts.share_of(f64::from(ENDGAME_LAYOUTS).into()) <= 1.0
            && let Some((cell, wins)) =
                endgame::best_pick(self, Budget::new(ENDGAME_BUDGET, control))
        {
            return Some((cell, GuessReason::Endgame(wins)));
        }
        let mut known = self.known.clone();
        self.cells_with(1.0).for_each(|cell| known.settle(cell, State::Mine));
        known.apply_singles().ok()?;
        known.numbers = known.active_numbers();
        let best =
            Outlook::new(&known, odds, &self.chances, Budget::new(Budget::POSITION / 4, control))
                .best()?;
        Some((
            best.cell,
            if 2.0 * best.unavoidable > self.chances[best.cell] {
                GuessReason::Toss
            } else {
                GuessReason::Outlook
            },
        ))
    }
}

/// The cells to pick next: some that are proved safe, or else the best guess.
/// It is quicker than [`analyse`](super::analyse), but may not notice that no layout fits the view.
pub fn next_picks(view: &View) -> Vec<Pos> {
    let mut known = Knowledge::read(view, Grid::whole(view.size()));
    if known.apply_pairs().is_ok() && !known.safe.is_empty() {
        return known.safe.iter().map(|&cell| known.grid.pos(cell)).collect();
    }
    let Ok(analysis) = super::analyse(view) else { return Vec::new() };
    let safe: Vec<Pos> = analysis.safe().collect();
    if safe.is_empty() {
        best_guess(&analysis).map(|guess| guess.at).into_iter().collect()
    } else {
        safe
    }
}
