//! The easiest way to a safe cell, as steps that a person can follow.

use std::collections::{BTreeMap, BTreeSet};

use super::budget::Exhausted;
use super::cell_info::SingleRule;
use super::ladder::{Attempt, climb};
use super::proof::ProofSearch;
use super::{
    Analysis, Budget, Grid, Guess, GuessReason, JobControl, Knowledge, Pattern, Prover, Rung,
    SAME_RISK, State, Toss,
};
use crate::core::{Cell, Pos, View};

/// How many safe cells are tried in the search for the shortest proof.
const PROOFS_TRIED: usize = 16;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) rung: Rung,
    pub(crate) pattern: Option<Pattern>,
    /// The numbers that it uses. In a pair, the first needs at least as many mines as the second.
    pub(crate) numbers: Vec<Pos>,
    /// The mines that it takes as known: rightly flagged, or found by an earlier step.
    pub(crate) given: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tip {
    /// The last step finds a safe cell, and those before it the mines that it rests on.
    /// From [`explain`], it may find only mines. The cell that was asked about is then the first.
    Proof { steps: Vec<Step>, wrong_flag: Option<Pos> },
    /// No cell is safe; or, if the odds are not `exact`, none was found. In a sealed `toss` that
    /// is explained after the move, a cell elsewhere may be safe: `lowest` is then 0.
    Guess { guess: Guess, lowest: f64, exact: bool, toss: Option<Toss> },
}

impl Tip {
    /// The steps of a proof. A guess has none.
    pub(crate) fn steps(&self) -> &[Step] {
        match self {
            Self::Proof { steps, .. } => steps,
            Self::Guess { .. } => &[],
        }
    }

    /// Orders proofs by their highest rung and then their length, and puts a guess after them all.
    pub(crate) fn difficulty(&self) -> impl Ord + use<> {
        let steps = self.steps();
        (steps.is_empty(), steps.iter().map(|step| step.rung).max(), steps.len())
    }
}

/// The tip for a game under way. Between equally easy ones, the nearest to `cursor` is given.
pub(crate) fn tip(view: &View, cursor: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let mut focus = tip_focus(view, cursor);
    let mut analysis = Analysis::on(view, Grid::near(view.size(), focus), budget).ok()?;
    if !analysis.known.has_total
        && analysis.safe().next().is_none()
        && let Some(elsewhere) = Prover::new(view).nearest_safe(focus, budget)
    {
        focus = elsewhere;
        analysis = Analysis::on(view, Grid::near(view.size(), focus), budget).ok()?;
    }
    if let Some(proof) = proof(view, &analysis, focus, budget) {
        return Some(proof);
    }
    let guess = analysis.best_guess(budget)?;
    Some(Tip::Guess {
        guess,
        toss: analysis.toss_at(guess, budget),
        lowest: analysis.lowest(),
        exact: analysis.is_exact(),
    })
}

/// The tip near `focus`, if `analysis` has a safe cell.
pub(super) fn proof(
    view: &View,
    analysis: &Analysis,
    focus: Pos,
    budget: &mut Budget<'_>,
) -> Option<Tip> {
    let mut wanted: Vec<Pos> = analysis.safe().collect();
    wanted.sort_by_key(|pos| pos.distance(focus));
    let wrong_flag = wanted.iter().copied().find(|&pos| view.cell(pos) == Cell::FLAG);
    if wanted.is_empty() {
        return None;
    }
    let goal = wrong_flag.map_or(Goal::AnySafe, Goal::Safe);
    let steps = TipBuilder::new(view, analysis, focus, goal).steps(&wanted, budget);
    Some(Tip::Proof { steps, wrong_flag })
}

/// The easiest proof that `cell` is a mine, or that it is safe. `None` if neither can be proved.
pub(crate) fn explain(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let analysis = Analysis::on(view, Grid::near(view.size(), cell), budget).ok()?;
    let goal = match analysis.chance(cell)? {
        0.0 if view.cell(cell).is_covered() => Goal::Safe(cell),
        1.0 if view.cell(cell).is_covered() => Goal::Mine(cell),
        _ => return None,
    };
    let steps = TipBuilder::new(view, &analysis, cell, goal).steps(&[], budget);
    let is_wrong_flag = goal == Goal::Safe(cell) && view.cell(cell) == Cell::FLAG;
    Some(Tip::Proof { steps, wrong_flag: is_wrong_flag.then_some(cell) })
}

/// The sealed toss that `cell` is part of.
pub(crate) fn explain_toss(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    let budget = &mut Budget::for_position(control);
    let analysis = Analysis::on(view, Grid::near(view.size(), cell), budget).ok()?;
    let toss = Some(analysis.sealed_toss(cell, budget)?);
    let (risk, lowest) = (analysis.chance(cell)?, analysis.lowest());
    let reason = if lowest + SAME_RISK < risk { GuessReason::Toss } else { GuessReason::Safest };
    Some(Tip::Guess {
        guess: Guess { at: cell, risk, reason },
        lowest,
        exact: analysis.is_exact(),
        toss,
    })
}

/// Where to look for a tip. That is `cursor`, except on a board too large to look at whole, where
/// it is the nearest number that still has unflagged covered neighbours.
fn tip_focus(view: &View, cursor: Pos) -> Pos {
    if Grid::near(view.size(), cursor) == Grid::whole(view.size()) {
        return cursor;
    }
    let mut rows: Vec<u16> = (0..view.size().rows()).collect();
    rows.sort_by_key(|row| row.abs_diff(cursor.row));
    let mut nearest: Option<Pos> = None;
    for row in rows {
        let reach = nearest.map_or(u16::MAX, |found| found.distance(cursor));
        if row.abs_diff(cursor.row) >= reach {
            break;
        }
        let end = cursor.col.saturating_add(reach).min(view.size().cols());
        for col in cursor.col.saturating_sub(reach)..end {
            let pos = Pos::new(row, col);
            if view.has_work(pos)
                && nearest.is_none_or(|best| pos.distance(cursor) < best.distance(cursor))
            {
                nearest = Some(pos);
            }
        }
    }
    nearest.unwrap_or(cursor)
}

/// What the last step must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    AnySafe,
    Safe(Pos),
    Mine(Pos),
}

struct TipBuilder {
    /// The numbers, the rightly flagged mines, and the mines that `mine_steps` have found.
    known: Knowledge,
    focus: Pos,
    goal: Goal,
    /// The steps that have found mines so far. The tip keeps those that its last step rests on.
    mine_steps: Vec<Step>,
    /// For each of their mines, the index of the step that found it first.
    found_by: BTreeMap<Pos, usize>,
}

impl TipBuilder {
    fn new(view: &View, analysis: &Analysis, focus: Pos, goal: Goal) -> Self {
        let mut known = Knowledge::read(view, analysis.known.grid.clone());
        for mine in analysis.mines() {
            if view.cell(mine) == Cell::FLAG && goal != Goal::Mine(mine) {
                known.settle(known.grid.index(mine), State::Mine);
            }
        }
        Self { known, focus, goal, mine_steps: Vec::new(), found_by: BTreeMap::new() }
    }

    /// The steps to the goal. If any safe cell will do, `safe` lists them, nearest first.
    fn steps(mut self, safe: &[Pos], budget: &mut Budget<'_>) -> Vec<Step> {
        let wanted = match self.goal {
            Goal::AnySafe => safe.to_vec(),
            Goal::Safe(cell) | Goal::Mine(cell) => vec![cell],
        };
        let last = self.find_last_step(&wanted, budget).unwrap_or_else(|| {
            // The budget ran out before a shorter proof was found, so the tip cites every number.
            self.step_proving(wanted[0], Rung::Count, &self.known.active_numbers())
        });
        self.steps_ending_in(last)
    }

    fn step_proving(&self, cell: Pos, rung: Rung, numbers: &[usize]) -> Step {
        match self.goal {
            Goal::Mine(_) => self.step(rung, numbers, vec![cell], Vec::new()),
            Goal::AnySafe | Goal::Safe(_) => self.step(rung, numbers, Vec::new(), vec![cell]),
        }
    }

    /// Climbs the ladder, recording the mines on the way, until a step proves a `wanted` cell.
    fn find_last_step(&mut self, wanted: &[Pos], budget: &mut Budget<'_>) -> Option<Step> {
        let mut last = None;
        climb::<Exhausted>(Rung::Count, |rung| {
            budget.spend(self.known.numbers.len() * Budget::PER_NUMBER)?;
            let mut steps = match rung {
                Rung::Single => self.single_steps(),
                Rung::Pair => self.pair_steps(),
                Rung::Chain | Rung::Count => Vec::from_iter(
                    budget.lend(Budget::COUNT, |budget| self.shortest_proof(rung, wanted, budget)),
                ),
            };
            last = self.easiest_last_step(&steps).cloned();
            if last.is_some() {
                return Ok(Attempt::Answered);
            }
            let before = self.mine_steps.len();
            steps.sort_by_key(|step| step.numbers.first().map(|at| at.distance(self.focus)));
            for step in steps {
                self.record_mines(step);
            }
            Ok(if self.mine_steps.len() > before { Attempt::Progressed } else { Attempt::Stuck })
        })
        .ok()?;
        last
    }

    /// Of the `steps` that can end the tip, the one that rests on the fewest others.
    fn easiest_last_step<'a>(&self, steps: &'a [Step]) -> Option<&'a Step> {
        let ends_tip = |step: &&Step| match self.goal {
            Goal::AnySafe => !step.safe.is_empty(),
            Goal::Safe(cell) => step.safe.contains(&cell),
            Goal::Mine(cell) => step.mines.contains(&cell),
        };
        steps.iter().filter(ends_tip).min_by_key(|step| {
            let distance = step.numbers.first().map(|number| number.distance(self.focus));
            (self.needed_by(step).len(), step.mines.len(), distance)
        })
    }

    fn single_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for number in self.known.active_numbers() {
            let cells = || self.positions(self.known.unknown_around(number));
            let (mines, safe) = match self.known.cells[number].single_rule() {
                SingleRule::AllSafe => (Vec::new(), cells()),
                SingleRule::AllMines => (cells(), Vec::new()),
                SingleRule::Undecided | SingleRule::Impossible => continue,
            };
            steps.push(self.step(Rung::Single, &[number], mines, safe));
        }
        steps
    }

    fn pair_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for number in self.known.active_numbers() {
            for pair in self.known.pairs_at(number) {
                let mines = self.positions(pair.cells(&self.known, State::Mine));
                let safe = self.positions(pair.cells(&self.known, State::Safe));
                steps.push(self.step(Rung::Pair, &[pair.needier, pair.other], mines, safe));
            }
        }
        steps
    }

    /// The proof on `rung` with the fewest numbers, among the first `wanted` cells that have one.
    fn shortest_proof(&self, rung: Rung, wanted: &[Pos], budget: &mut Budget<'_>) -> Option<Step> {
        let known = &self.known;
        let with_total = rung == Rung::Count;
        if with_total && !known.has_total {
            return None;
        }
        let state = if matches!(self.goal, Goal::Mine(_)) { State::Mine } else { State::Safe };
        let proofs = wanted.iter().filter_map(|&pos| {
            let search = ProofSearch { known, cell: known.grid.index(pos), state, with_total };
            Some((search.find(budget)?, pos))
        });
        let (numbers, pos) = proofs.take(PROOFS_TRIED).min_by_key(|(numbers, _)| numbers.len())?;
        Some(self.step_proving(pos, rung, &numbers))
    }

    fn positions(&self, cells: impl Iterator<Item = usize>) -> Vec<Pos> {
        cells.map(|cell| self.known.grid.pos(cell)).collect()
    }

    fn step(&self, rung: Rung, numbers: &[usize], mut mines: Vec<Pos>, mut safe: Vec<Pos>) -> Step {
        let given = self.known.mines_given_to(rung, numbers);
        // The first cell is the one that the tip names, so the goal goes first.
        safe.sort_by_key(|&pos| self.goal != Goal::Safe(pos));
        mines.sort_by_key(|&pos| self.goal != Goal::Mine(pos));
        let pattern = Pattern::of(&self.known, rung, numbers);
        Step { rung, pattern, numbers: self.positions(numbers.iter().copied()), given, mines, safe }
    }

    /// Records `step` and its mines, unless earlier steps have found them all.
    fn record_mines(&mut self, mut step: Step) {
        // The first mine is the one that the tip names, so the new ones go first.
        step.mines.sort_by_key(|mine| self.found_by.contains_key(mine));
        if step.mines.first().is_none_or(|mine| self.found_by.contains_key(mine)) {
            return;
        }
        for &mine in &step.mines {
            self.known.settle(self.known.grid.index(mine), State::Mine);
            self.found_by.entry(mine).or_insert(self.mine_steps.len());
        }
        self.mine_steps.push(step);
    }

    /// The indices of the `mine_steps` that `step` rests on, directly or not.
    fn needed_by(&self, step: &Step) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        let mut pending = vec![step];
        while let Some(step) = pending.pop() {
            for mine in &step.given {
                if let Some(&index) = self.found_by.get(mine)
                    && needed.insert(index)
                {
                    pending.push(&self.mine_steps[index]);
                }
            }
        }
        needed
    }

    fn steps_ending_in(&self, last: Step) -> Vec<Step> {
        let earlier = self.needed_by(&last).into_iter().map(|index| self.mine_steps[index].clone());
        earlier.chain([last]).collect()
    }
}
