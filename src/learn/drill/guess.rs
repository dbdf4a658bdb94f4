//! Whether a position makes a drill of guessing.
//!
//! A guess is as good as the share of the layouts that it wins, with perfect play after it.

use super::cells::CellMask;
use super::definition::Drill;
use super::draft::Draft;
use super::layouts::MaskConstraint;
use super::tricks::{Trick, resists};
use super::win_chances::{MOST_CELLS, WinChances, is_small};
use crate::core::{Pos, Size, View};
use crate::solver::{
    self, Analysis, Budget, GuessJudge, JobControl, Pattern, SAME_RISK, Strictness, Toss,
};

/// A guess is clearly better than another if its risk is lower by this much.
const CLEAR_MARGIN: f64 = 0.1;
/// With fewer wrong cells to choose from, a drill asks nothing.
const FEWEST_WRONG: usize = 3;

/// The drill, if the safest cells are clearly so, and clearly win the most.
pub(super) fn clear_best(draft: &Draft) -> Option<Drill> {
    if !(2 * FEWEST_WRONG..=MOST_CELLS).contains(&draft.unknown().len()) {
        return None;
    }
    let (view, analysis) = undecided(draft)?;
    let safest = nearly_safest(&analysis, draft.size, SAME_RISK);
    let is_clear = safest == nearly_safest(&analysis, draft.size, CLEAR_MARGIN)
        && safest.len() <= 2
        && tosses(&analysis).is_empty()
        && safest == WinChances::of(&view, &analysis)?.nearly_best()
        && safest == passing(draft, &analysis, Strictness::WinsAsOften)?;
    is_clear.then(|| drill(draft, view, Vec::new(), safest))
}

/// The cells of the position's one 50/50, if it has just one, of this `pattern`.
pub(super) fn only_toss(draft: &Draft, pattern: Pattern) -> Option<CellMask> {
    let is_link = |constraint: MaskConstraint| constraint.cells.len() == 2;
    if draft.unknown().len() > MOST_CELLS || !draft.constraints().any(is_link) {
        return None;
    }
    let [toss] = tosses(&undecided(draft)?.1).try_into().ok()?;
    (Pattern::of_toss(&toss) == pattern).then(|| CellMask::of(&toss.cells))
}

/// The drill of its [`only_toss`], if other guesses are clearly worse, and no trick finds it.
pub(super) fn toss(
    draft: &Draft,
    pattern: Pattern,
    toss: CellMask,
    tricks: &[Trick],
) -> Option<Drill> {
    let is_candidate = (toss.len() + FEWEST_WRONG..=MOST_CELLS).contains(&draft.unknown().len())
        && resists(draft, toss, tricks);
    let (view, analysis) = undecided(is_candidate.then_some(draft)?)?;
    let chances = WinChances::of(&view, &analysis)?;
    let best = chances.best();
    // What a square shows seldom helps elsewhere, so the best guess elsewhere is nearly always as good.
    let most_others = if pattern == Pattern::TossSquare { 2 } else { 0 };
    let is_good = toss.is_within(best)
        && best == chances.nearly_best()
        && best.len() <= toss.len() + most_others
        && (draft.unknown() - best).len() >= FEWEST_WRONG
        && resists(draft, best, tricks);
    is_good.then(|| drill(draft, view, toss.positions().collect(), best))
}

/// The drill, if the guess that was `played` is clearly worse than another. Where there are too
/// many layouts to search, any guess that would be no mistake in a game is an answer.
pub(super) fn better_than(draft: &Draft, played: Pos) -> Option<Drill> {
    let (view, analysis) = undecided(draft)?;
    if !is_clearly_riskier(&analysis, played) {
        return None;
    }
    let strictness = if is_small(draft.unknown(), &analysis) {
        Strictness::WinsAsOften
    } else {
        Strictness::NearlyAsSafe
    };
    let best = passing(draft, &analysis, strictness)?;
    let is_good = !best.contains(played)
        && 2 * best.len() <= draft.unknown().len()
        && nearly_safest(&analysis, draft.size, SAME_RISK).is_within(best);
    is_good.then(|| drill(draft, view, Vec::new(), best))
}

pub(super) fn is_clearly_riskier(analysis: &Analysis, at: Pos) -> bool {
    analysis.chance(at).is_some_and(|risk| risk >= analysis.lowest() + CLEAR_MARGIN)
}

fn drill(draft: &Draft, view: View, toss: Vec<Pos>, best: CellMask) -> Drill {
    Drill::new(view, draft.cut, toss, best.positions().collect())
}

/// The view and its odds, if it proves its flags and nothing else.
fn undecided(draft: &Draft) -> Option<(View, Analysis)> {
    let view = draft.view()?;
    let analysis = solver::analyse(&view).ok().filter(Analysis::is_exact)?;
    let is_as_marked = |pos| match analysis.chance(pos) {
        None => true,
        Some(0.0) => false,
        Some(chance) => (chance < 1.0) == view.cell(pos).is_unflagged(),
    };
    view.size().positions().all(is_as_marked).then_some((view, analysis))
}

/// The unknown cells whose risk is less than `margin` above the lowest.
fn nearly_safest(analysis: &Analysis, size: Size, margin: f64) -> CellMask {
    let limit = analysis.lowest() + margin;
    let is_near = |&pos: &Pos| analysis.chance(pos).is_some_and(|risk| risk < limit.min(1.0));
    size.positions().filter(is_near).collect()
}

fn tosses(analysis: &Analysis) -> Vec<Toss> {
    Toss::all_sealed(analysis, &mut Budget::for_position(&JobControl::default()))
}

/// The unknown cells that pass as a guess.
fn passing(draft: &Draft, analysis: &Analysis, strictness: Strictness) -> Option<CellMask> {
    let control = JobControl::default();
    let budget = &mut Budget::for_position(&control);
    let mut judge = GuessJudge::new(analysis, budget)?;
    let cells = draft.unknown().positions();
    Some(cells.filter(|&at| judge.passes(&[at], strictness, budget)).collect())
}
