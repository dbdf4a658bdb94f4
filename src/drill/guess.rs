//! Whether a position makes a drill of guessing.
//!
//! A guess is as good as the share of the layouts that it wins, with perfect play after it.

use rustc_hash::FxHashMap;

use super::Drill;
use super::cells::Cells;
use super::layouts::{self, Group};
use super::position::Position;
use crate::core::{Pos, Size, View};
use crate::solver::{self, Analysis, Pattern, SAME_RISK, TrustedView};

/// A guess is clearly better than another if its risk is lower by this much.
const CLEAR_MARGIN: f64 = 0.1;
/// Every line of play is searched, so there must be few cells and layouts.
const MOST_CELLS: usize = 14;
const MOST_LAYOUTS: usize = 100;
/// With fewer wrong cells to choose from, a drill asks nothing.
const FEWEST_WRONG: usize = 3;

/// The drill, if the safest cells are clearly so, and they alone win the most.
pub(super) fn clear_best(position: &Position) -> Option<Drill> {
    let layouts = layouts_of(position)?;
    let (view, analysis) = undecided(position)?;
    let safest = nearly_safest(&analysis, position.size, SAME_RISK);
    let is_clear = safest == nearly_safest(&analysis, position.size, CLEAR_MARGIN)
        && safest.len() <= 2
        && position.unknown().len() >= 2 * FEWEST_WRONG
        && TrustedView::new(&view).tosses(&analysis).is_empty()
        && safest == best_picks(position.unknown(), &layouts);
    is_clear.then(|| drill(position, view, safest))
}

/// The drill, if it has one 50/50, of this `pattern`, and other guesses that win less.
pub(super) fn toss(position: &Position, pattern: Pattern) -> Option<Drill> {
    let is_link = |group: Group| group.cells.len() == 2;
    if !(2 + FEWEST_WRONG..=MOST_CELLS).contains(&position.unknown().len())
        || !position.groups().any(is_link)
    {
        return None;
    }
    let (view, analysis) = undecided(position)?;
    let [(name, key)] = TrustedView::new(&view).tosses(&analysis).try_into().ok()?;
    if name != pattern {
        return None;
    }
    let best = best_picks(position.unknown(), &layouts_of(position)?);
    // What a square shows seldom helps elsewhere, so the best guess elsewhere is nearly always as good.
    let most_others = if pattern == Pattern::TossSquare { 2 } else { 0 };
    let is_good = Cells::of(&key).is_within(best)
        && best.len() <= key.len() + most_others
        && (position.unknown() - best).len() >= FEWEST_WRONG;
    is_good.then(|| Drill { pattern: Some(pattern), key, ..drill(position, view, best) })
}

/// The drill, if the guess that was `played` is clearly worse than another. Where there are too
/// many layouts to search, any cell that is nearly the safest is an answer.
pub(super) fn better_than(position: &Position, played: Pos) -> Option<Drill> {
    let (view, analysis) = undecided(position)?;
    let best = match layouts_of(position) {
        _ if !is_clearly_riskier(&analysis, played) => return None,
        Some(layouts) => best_picks(position.unknown(), &layouts),
        // A 50/50 is as good a guess as any, whatever its risk.
        None if !TrustedView::new(&view).tosses(&analysis).is_empty() => return None,
        None => nearly_safest(&analysis, position.size, CLEAR_MARGIN),
    };
    let is_good = !best.contains(played)
        && 2 * best.len() <= position.unknown().len()
        && nearly_safest(&analysis, position.size, SAME_RISK).is_within(best)
        && best.contains(solver::best_guess(&analysis)?.at);
    is_good.then(|| drill(position, view, best))
}

pub(super) fn is_clearly_riskier(analysis: &Analysis, at: Pos) -> bool {
    analysis.chance(at).is_some_and(|risk| risk >= analysis.lowest() + CLEAR_MARGIN)
}

/// Whether nothing is certain in `drill`, and its answers hold its 50/50, or else its safest cells.
pub(super) fn fits_its_odds(drill: &Drill) -> bool {
    let Some(analysis) = odds_if_undecided(&drill.view) else { return false };
    let best = Cells::of(&drill.best_guesses);
    match drill.pattern {
        Some(pattern) => {
            let tosses = TrustedView::new(&drill.view).tosses(&analysis);
            tosses.contains(&(pattern, Cells::of(&drill.key).positions().collect()))
                && Cells::of(&drill.key).is_within(best)
        }
        None => nearly_safest(&analysis, drill.view.size(), SAME_RISK).is_within(best),
    }
}

fn drill(position: &Position, view: View, best: Cells) -> Drill {
    Drill {
        view,
        cut: position.cut,
        pattern: None,
        rung: None,
        key: Vec::new(),
        safe: Vec::new(),
        mines: Vec::new(),
        best_guesses: best.positions().collect(),
    }
}

/// The view and its odds, if nothing is certain but the flags.
fn undecided(position: &Position) -> Option<(View, Analysis)> {
    let view = position.view()?;
    let analysis = odds_if_undecided(&view)?;
    Some((view, analysis))
}

/// The odds on `view`, if it proves its flags and nothing else.
fn odds_if_undecided(view: &View) -> Option<Analysis> {
    let analysis = solver::analyse(view).ok().filter(Analysis::is_exact)?;
    let is_as_marked = |pos| match analysis.chance(pos) {
        None => true,
        Some(0.0) => false,
        Some(chance) => (chance < 1.0) == view.cell(pos).is_unflagged(),
    };
    view.size().positions().all(is_as_marked).then_some(analysis)
}

/// The unknown cells whose risk is less than `margin` above the lowest.
fn nearly_safest(analysis: &Analysis, size: Size, margin: f64) -> Cells {
    let limit = analysis.lowest() + margin;
    let is_near = |&pos: &Pos| analysis.chance(pos).is_some_and(|risk| risk < limit.min(1.0));
    size.positions().filter(is_near).collect()
}

/// Every layout of the unknown cells, if they are few enough to search.
fn layouts_of(position: &Position) -> Option<Vec<Cells>> {
    let cells = Some(position.unknown()).filter(|cells| cells.len() <= MOST_CELLS)?;
    let total = Group { cells, mines: (cells & position.mines).len() };
    layouts::all(&Vec::from_iter(position.groups().chain([total])), MOST_LAYOUTS)
}

/// The `cells` that win the most of `layouts`.
fn best_picks(cells: Cells, layouts: &[Cells]) -> Cells {
    let mut search = WinSearch { cells, solved: FxHashMap::default() };
    let most = search.wins(layouts);
    let is_best = |&pos: &Pos| search.wins_after(Cells::one(pos), layouts) == most;
    cells.positions().filter(is_best).collect()
}

struct WinSearch {
    cells: Cells,
    solved: FxHashMap<Vec<Cells>, usize>,
}

impl WinSearch {
    /// How many of `layouts` the best play wins.
    fn wins(&mut self, layouts: &[Cells]) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if let Some(&wins) = self.solved.get(layouts) {
            return wins;
        }
        let mut most = 0;
        for cell in self.cells.each() {
            let survivors = layouts.iter().filter(|mines| !mines.meets(cell)).count();
            let shows = |mines: Cells| (cell.grown() & mines).len();
            if survivors < layouts.len() {
                if survivors > most {
                    most = most.max(self.wins_after(cell, layouts));
                }
            } else if layouts.iter().any(|&mines| shows(mines) != shows(layouts[0])) {
                // A safe cell that tells something is never a worse pick than another.
                most = self.wins_after(cell, layouts);
                break;
            }
        }
        self.solved.insert(layouts.to_vec(), most);
        most
    }

    /// How many of `layouts` are won by picking `cell`, and then playing best.
    fn wins_after(&mut self, cell: Cells, layouts: &[Cells]) -> usize {
        let shows = |mines: &Cells| (cell.grown() & *mines).len();
        let mut left: Vec<Cells> = layouts.iter().copied().filter(|m| !m.meets(cell)).collect();
        left.sort_by_key(shows);
        left.chunk_by(|one, other| shows(one) == shows(other)).map(|alike| self.wins(alike)).sum()
    }
}
