//! The judging of a guess: whether it could be avoided, and whether it was a good one.

use super::best::{Guess, GuessReason};
use super::endgame::Endgame;
use crate::core::{Pos, View};
use crate::solver::budget::Budget;
use crate::solver::odds::{Analysis, Prover, SAME_RISK, Toss};

/// The share of the best guess's chance to survive that a guess in a game may give up.
const FAIR_LOSS: f64 = 0.2;

/// What opening some cells together risks, and whether that could be avoided. No flag is trusted.
#[derive(Debug)]
pub(crate) enum MoveRisk {
    Safe,
    /// It is proved to open a mine. `safe` is the nearest safe cell.
    Mine {
        safe: Option<Pos>,
    },
    /// A guess, while the cell `safe` is on offer.
    Avoidable {
        risk: f64,
        safe: Pos,
    },
    /// All its risk lies in sealed tosses, so it cannot be avoided, whatever is safe elsewhere.
    SealedToss {
        risk: f64,
        odds: Box<Analysis>,
    },
    /// Nothing is safe; or, if the `odds` are estimates, nothing safe was found.
    Forced {
        risk: f64,
        odds: Box<Analysis>,
    },
}

impl MoveRisk {
    /// The risk of the `cells` that a pick or a chord `at` a cell opens. `prover` has seen `view`,
    /// which makes a safe move cost next to nothing. `None` if no layout fits the view.
    pub(crate) fn of(
        prover: &mut Prover,
        view: &View,
        at: Pos,
        cells: &[Pos],
        budget: &mut Budget<'_>,
    ) -> Option<Self> {
        if prover.rung_proving_safe(cells, budget).is_some() {
            return Some(Self::Safe);
        }
        let odds = Box::new(prover.analyse(view, at, budget)?);
        let risk = odds.risk_of(cells, budget);
        if risk == 0.0 {
            return Some(Self::Safe);
        }
        if risk < 1.0 && risks_only_tosses(&odds, cells, budget) {
            return Some(Self::SealedToss { risk, odds });
        }
        let safe = match odds.nearest_with(0.0, at) {
            Some((safe, _)) => Some(safe),
            None if odds.is_exact() => None,
            // Estimates may cover only a part of the board.
            None => prover.nearest_safe(at, budget),
        };
        Some(match safe {
            _ if risk == 1.0 => Self::Mine { safe },
            Some(safe) if cells == [safe] => Self::Safe,
            Some(safe) => Self::Avoidable { risk, safe },
            None => Self::Forced { risk, odds },
        })
    }
}

fn risks_only_tosses(odds: &Analysis, cells: &[Pos], budget: &mut Budget<'_>) -> bool {
    cells
        .iter()
        .all(|&at| odds.chance(at) == Some(0.0) || Toss::sealed_at(odds, at, budget).is_some())
}

/// Whether a guess of `risk` survives at least `share` as often as one of `other_risk`.
fn keeps_share(share: f64, risk: f64, other_risk: f64) -> bool {
    1.0 - risk + SAME_RISK >= share * (1.0 - other_risk)
}

/// What a guess must be to pass, beside the best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// In a game: it gives up at most a fifth of the chance to survive, or passes as below.
    NearlyAsSafe,
    /// In a lesson: it is as safe, or is a sealed toss.
    AsSafe,
    /// In a drill: it wins as often. That can be told only where the layouts are few.
    WinsAsOften,
}

/// Weighs guesses against the best one, in a position with no safe cell.
pub(crate) struct GuessJudge<'a> {
    odds: &'a Analysis,
    pub(crate) best: Guess,
    /// The endgame and the best guess's wins in it, once they have been asked for.
    searched: Option<Option<(Endgame, usize)>>,
}

impl<'a> GuessJudge<'a> {
    /// `None` if a cell is safe, or every cell is a mine.
    pub(crate) fn new(odds: &'a Analysis, budget: &mut Budget<'_>) -> Option<Self> {
        let best = Guess::best(odds, budget).filter(|best| best.risk > 0.0)?;
        Some(Self { odds, best, searched: None })
    }

    /// Whether opening `cells` together is a good guess.
    pub(crate) fn passes(
        &mut self,
        cells: &[Pos],
        strictness: Strictness,
        budget: &mut Budget<'_>,
    ) -> bool {
        let risk = self.odds.risk_of(cells, budget);
        match strictness {
            _ if risk == 1.0 => false,
            Strictness::NearlyAsSafe => self.is_nearly_as_safe(cells, risk, budget),
            Strictness::AsSafe => {
                keeps_share(1.0, risk, self.best.risk)
                    || risks_only_tosses(self.odds, cells, budget)
            }
            Strictness::WinsAsOften => self.wins_share(cells, 1.0, budget) == Some(true),
        }
    }

    fn is_nearly_as_safe(&mut self, cells: &[Pos], risk: f64, budget: &mut Budget<'_>) -> bool {
        let share = 1.0 - FAIR_LOSS;
        // An endgame's best guess can be far from the safest. Its risk alone excuses no other cell.
        let risk_to_match = match self.best.reason {
            GuessReason::Endgame(_) => self.odds.lowest(),
            _ => self.best.risk,
        };
        if cells == [self.best.at]
            || keeps_share(share, risk, risk_to_match)
            || risks_only_tosses(self.odds, cells, budget)
        {
            return true;
        }
        if keeps_share(share, risk, self.best.risk) {
            self.wins_share(cells, share, budget) != Some(false)
        } else {
            self.wins_share(cells, 1.0, budget) == Some(true)
        }
    }

    /// Whether `cells` win at least `share` of what the best guess wins, if that can be told.
    fn wins_share(&mut self, cells: &[Pos], share: f64, budget: &mut Budget<'_>) -> Option<bool> {
        let index = |&at: &Pos| self.odds.known.grid.index(at);
        let searched = self.searched.get_or_insert_with(|| {
            let endgame = Endgame::of(self.odds, budget)?;
            let wins = endgame.wins_after(&[index(&self.best.at)], 0, budget)?;
            Some((endgame, wins))
        });
        let (endgame, most) = searched.as_ref()?;
        let to_beat = ((*most as f64 * share).ceil() as usize).saturating_sub(1);
        let cells = Vec::from_iter(cells.iter().map(index));
        Some(endgame.wins_after(&cells, to_beat, budget)? > to_beat)
    }
}
