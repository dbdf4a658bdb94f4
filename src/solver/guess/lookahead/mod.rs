//! Guessing by looking ahead: one move for every candidate, and further for the few that are close.

mod candidates;
mod lines;
mod position;
mod prospects;
#[cfg(test)]
mod tests;
mod tosses;

use crate::solver::budget::{Budget, Exhausted};
use lines::Lines;
pub(super) use position::CountedPosition;
use position::PickOutcome;
use prospects::{Prospects, Scorer};
pub(super) use tosses::TossOdds;

/// A candidate is dropped if its chance to survive two moves is under this share of the best one's.
const CLOSE_SURVIVAL: f64 = 0.955;
/// The lines of at most this many candidates are followed, and only if their scores are this close.
const FINALISTS: usize = 5;
const CLOSE_SCORE: f64 = 0.02;
/// The most work that following lines gets. On a large board that pays for none.
const LINES_BUDGET: u64 = 3_000_000;
/// The share of a cell's unavoidable risk that is not held against it. It is not all, as a toss
/// that is only possible may yet be ruled out.
const TOSS_CREDIT: f64 = 0.85;
/// A smaller difference is a rounding error.
const NEGLIGIBLE: f64 = 1e-9;

/// A cell that may be the best guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct GuessCandidate {
    pub(super) cell: usize,
    /// The chance that it is safe.
    safety: f64,
    /// The part of its risk that lies in coin tosses, which would have to be taken anyway.
    pub(super) unavoidable: f64,
}

impl GuessCandidate {
    /// What its scores are multiplied by, for the risk that must be taken some time anyway.
    fn credit(self) -> f64 {
        1.0 + TOSS_CREDIT * self.unavoidable / self.safety
    }

    /// Such a toss goes first: it will never get safer, and its number may help with other guesses.
    fn is_certain_toss(self) -> bool {
        self.unavoidable > 0.5 - NEGLIGIBLE
    }
}

/// A candidate, after a look at each number that it may show.
struct Weighed {
    candidate: GuessCandidate,
    /// The chance to survive both it and the next move.
    survival: f64,
    /// The mean score of the positions that it leads to, where a mine scores 0.
    score: f64,
}

/// The most promising guess in `position`, which has no safe cell.
pub(super) fn best(position: &CountedPosition, budget: &mut Budget<'_>) -> Option<GuessCandidate> {
    let candidates = safest_first(position, budget);
    if let Some(&toss) = candidates.iter().find(|candidate| candidate.is_certain_toss()) {
        return Some(toss);
    }
    let scorer = Scorer::new(position);
    let finalists = finalists(position, &candidates, scorer, budget);
    if finalists.len() < 2 {
        return finalists.first().copied();
    }
    budget.lend(LINES_BUDGET, |budget| {
        let mut lines = Lines { scorer, budget };
        let (mut best_score, mut best) = (0.0, finalists[0]);
        for candidate in finalists {
            let Ok(score) = lines.score(position, candidate.cell) else { break };
            if score * candidate.credit() > best_score + NEGLIGIBLE {
                (best_score, best) = (score * candidate.credit(), candidate);
            }
        }
        Some(best)
    })
}

/// The guess that looks best after one move. It is much quicker than [`best`], and a little worse.
pub(super) fn best_after_one_move(
    position: &CountedPosition,
    budget: &mut Budget<'_>,
) -> Option<usize> {
    let candidates = safest_first(position, budget);
    let toss = candidates.iter().copied().find(|candidate| candidate.is_certain_toss());
    let best = toss.or_else(|| {
        finalists(position, &candidates, Scorer::new(position), budget).first().copied()
    });
    Some(best?.cell)
}

/// The guesses in order of how they look after one move, the best first, without mirror images.
pub(super) fn ranked(position: &CountedPosition, budget: &mut Budget<'_>) -> Vec<usize> {
    let scorer = Scorer::new(position);
    let weighed = safest_first(position, budget)
        .into_iter()
        .filter(|candidate| candidate.safety > 0.0)
        .map_while(|candidate| weigh(position, candidate, 0.0, scorer, budget).ok());
    best_first(weighed.flatten().collect()).iter().map(|weighed| weighed.candidate.cell).collect()
}

/// The chance that `cell` is safe, and that its number then proves another cell safe.
pub(super) fn progress(
    position: &CountedPosition,
    cell: usize,
    budget: &mut Budget<'_>,
) -> Result<f64, Exhausted> {
    let (mut outcomes, mut progress) = (position.outcomes(cell), 0.0);
    while let Some(PickOutcome { position, chance }) = outcomes.next(budget)? {
        if position.chances.contains(&0.0) {
            progress += chance;
        }
    }
    Ok(progress)
}

fn safest_first(position: &CountedPosition, budget: &mut Budget<'_>) -> Vec<GuessCandidate> {
    let mut tosses = TossOdds::new(position, budget);
    let candidate = |cell: usize| GuessCandidate {
        cell,
        safety: position.safety(cell),
        unavoidable: tosses.unavoidable(cell),
    };
    let mut candidates: Vec<GuessCandidate> =
        candidates::cells(&position.known).into_iter().map(candidate).collect();
    candidates.sort_by(|a, b| (b.safety + b.unavoidable).total_cmp(&(a.safety + a.unavoidable)));
    candidates
}

/// The few candidates that look best after one move, the best first.
fn finalists(
    position: &CountedPosition,
    candidates: &[GuessCandidate],
    scorer: Scorer,
    budget: &mut Budget<'_>,
) -> Vec<GuessCandidate> {
    let mut close: Vec<Weighed> = Vec::new();
    let mut least_survival = 0.0;
    for &candidate in candidates {
        let Ok(weighed) = weigh(position, candidate, least_survival, scorer, budget) else { break };
        if let Some(weighed) = weighed {
            least_survival = least_survival.max(CLOSE_SURVIVAL * weighed.survival);
            close.push(weighed);
        }
    }
    close.retain(|weighed| weighed.survival >= least_survival);
    let distinct = best_first(close);
    let is_close = |weighed: &&Weighed| weighed.score > distinct[0].score - CLOSE_SCORE;
    distinct.iter().take(FINALISTS).filter(is_close).map(|weighed| weighed.candidate).collect()
}

fn best_first(all: Vec<Weighed>) -> Vec<Weighed> {
    // Cells with the same score are nearly always mirror images, and the first will do.
    let mut distinct: Vec<Weighed> = Vec::new();
    for weighed in all {
        if distinct.iter().all(|other| (other.score - weighed.score).abs() > NEGLIGIBLE) {
            distinct.push(weighed);
        }
    }
    distinct.sort_by(|a, b| b.score.total_cmp(&a.score));
    distinct
}

/// Looks one move past `candidate`. It gives up once the survival must be under `least_survival`.
fn weigh(
    position: &CountedPosition,
    candidate: GuessCandidate,
    least_survival: f64,
    scorer: Scorer,
    budget: &mut Budget<'_>,
) -> Result<Option<Weighed>, Exhausted> {
    let GuessCandidate { cell, safety, unavoidable } = candidate;
    let credit = candidate.credit();
    // Until a number has been tried, it counts as leaving no risk and as scoring 1.
    let mut weighed = Weighed { candidate, survival: safety * credit, score: safety * credit };
    let mut outcomes = position.outcomes(cell);
    while weighed.survival >= least_survival {
        let Some(PickOutcome { position, chance }) = outcomes.next(budget)? else {
            return Ok(Some(weighed));
        };
        // A cell that can show only one number gives no information, and can wait.
        if chance > safety * (1.0 - NEGLIGIBLE) && unavoidable == 0.0 {
            break;
        }
        let prospects = Prospects::of(&position);
        weighed.survival -= credit * chance * prospects.next_risk;
        weighed.score -= credit * chance * (1.0 - scorer.score(&prospects));
    }
    Ok(None)
}
