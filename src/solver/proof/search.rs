//! The search for a proof.
//!
//! It goes in rounds. Each takes every step on the lowest rung that has any, the easiest first, and
//! notes which step settled each cell. Once a step reaches the goal, the proof is that step and
//! those that it rests on.

use std::collections::BTreeSet;

use super::patterns::Pattern;
use super::step::ProofStep;
use super::steps;
use crate::core::{Cell, Pos, View};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::state::{Attempt, CellState, Knowledge, Rung, climb};

/// How many safe cells are tried in the search for the shortest chain or count.
const CELLS_TRIED: usize = 16;
/// A step weighs as much as this many on the rung below.
const RUNG_WEIGHT: u64 = 10;

/// Steps that each rest only on rightly flagged mines and on earlier steps.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    steps: Vec<ProofStep>,
    /// The index of the key step.
    key: usize,
    /// All the steps that the search took in the rounds before the key step.
    easier: Vec<ProofStep>,
}

impl Proof {
    /// The last step proves the cell in question, and lists it first.
    pub(crate) fn steps(&self) -> &[ProofStep] {
        &self.steps
    }

    /// The last step on the highest rung. The proof has its rung and its name.
    pub(crate) fn key_step(&self) -> &ProofStep {
        &self.steps[self.key]
    }

    /// The cells that easier logic proves to be in `state` before the key step, in reading order.
    pub(crate) fn known_before_key(&self, state: CellState) -> Vec<Pos> {
        let proved = self.easier.iter().flat_map(ProofStep::proved);
        let cells = proved.filter(|found| found.1 == state).map(|found| found.0);
        BTreeSet::from_iter(cells).into_iter().collect()
    }
}

/// What is to be proved.
#[derive(Clone, Copy, Debug)]
pub(super) enum ProofGoal<'a> {
    /// That this cell is safe, or that it is a mine.
    Cell(Pos),
    /// That any cell is safe. All the `safe` cells are listed, the nearest to `focus` first.
    AnySafe { focus: Pos, safe: &'a [Pos] },
}

/// The easiest proof of `goal` from `known`, which was read from `view`, on the rungs up to `highest`.
pub(super) fn search(
    view: &View,
    known: Knowledge,
    goal: ProofGoal<'_>,
    highest: Rung,
    budget: &mut Budget<'_>,
) -> Option<Proof> {
    let settled_by = vec![None; known.grid.len()];
    let mut search = ProofSearch { known, goal, taken: Vec::new(), settled_by };
    climb(highest, |rung| search.round(rung, budget)).ok()??;
    Some(search.into_proof(view))
}

struct ProofSearch<'a> {
    known: Knowledge,
    goal: ProofGoal<'a>,
    taken: Vec<TakenStep>,
    /// For each cell of the grid, the index of the step that settled it.
    settled_by: Vec<Option<u32>>,
}

struct TakenStep {
    step: ProofStep,
    /// How hard it is, with all that it rests on.
    weight: u64,
    /// The index of the first step of its round.
    round_start: usize,
}

impl ProofSearch<'_> {
    fn round(&mut self, rung: Rung, budget: &mut Budget<'_>) -> Result<Attempt, Exhausted> {
        let start = self.taken.len();
        let is_answered = if rung == Rung::Single {
            let numbers = self.deciding_numbers();
            budget.spend(numbers.len() * Budget::PER_NUMBER)?;
            // Most of them repeat each other, so a step is made only when its turn comes.
            numbers.into_iter().any(|number| {
                steps::single(&self.known, number).is_some_and(|step| self.take(step, start))
            })
        } else {
            self.harder_steps(rung, budget)?.into_iter().any(|step| self.take(step, start))
        };
        Ok(match is_answered {
            true => Attempt::Answered,
            false if self.taken.len() > start => Attempt::Progressed,
            false => Attempt::Stuck,
        })
    }

    /// The numbers that have come to settle their cells alone, the easiest and nearest first.
    fn deciding_numbers(&mut self) -> Vec<usize> {
        let mut numbers = self.known.take_deciding();
        let known = &self.known;
        numbers.sort_by_cached_key(|&number| {
            let is_full = known.cells[number].need == 0;
            let rests_on = if is_full { CellState::Mine } else { CellState::Safe };
            let around = known.grid.neighbours(number).into_iter();
            let premises = around.filter(|&cell| known.state(cell) == rests_on);
            (self.weight_of(premises), self.distance(known.grid.pos(number)), number)
        });
        numbers
    }

    /// The new steps on a `rung` above single numbers, the easiest and nearest first.
    fn harder_steps(
        &mut self,
        rung: Rung,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<ProofStep>, Exhausted> {
        let mut found = match rung {
            Rung::Pair => {
                let changed = self.known.take_changed();
                budget.spend(changed.len() * Budget::PER_NUMBER)?;
                steps::of_pairs(&self.known, &changed)
            }
            Rung::Chain => steps::of_shapes(&self.known, budget),
            _ => Vec::new(),
        };
        if found.is_empty()
            && (rung == Rung::Chain || (rung == Rung::Count && self.known.has_total))
        {
            let wanted = match &self.goal {
                ProofGoal::Cell(cell) => std::slice::from_ref(cell),
                ProofGoal::AnySafe { safe, .. } => safe,
            };
            let each = wanted
                .iter()
                .filter_map(|&at| steps::of_many_numbers(&self.known, rung, at, budget));
            found.extend(each.take(CELLS_TRIED).min_by_key(|step| step.numbers.len()));
        }
        found.sort_by_cached_key(|step| {
            let distance = step.numbers.first().map(|&number| self.distance(number));
            // Any safe cell should be the nearest. One cell's proof should have the same name
            // whichever way the board is turned.
            let nearness = distance.filter(|_| matches!(self.goal, ProofGoal::AnySafe { .. }));
            (self.weight(step), nearness, step.pattern.is_none(), step.pattern, distance)
        });
        Ok(found)
    }

    fn distance(&self, at: Pos) -> u16 {
        let (ProofGoal::Cell(focus) | ProofGoal::AnySafe { focus, .. }) = self.goal;
        at.distance(focus)
    }

    fn weight(&self, step: &ProofStep) -> u64 {
        let premises = step.premises().map(|at| self.known.grid.index(at));
        self.weight_of(premises).saturating_add(RUNG_WEIGHT.pow(step.rung as u32))
    }

    fn weight_of(&self, cells: impl Iterator<Item = usize>) -> u64 {
        let steps = cells.filter_map(|cell| self.settled_by[cell]);
        steps.map(|index| self.taken[index as usize].weight).fold(0, u64::saturating_add)
    }

    /// Takes `step`, if it settles anything. Returns whether it reaches the goal.
    fn take(&mut self, step: ProofStep, round_start: usize) -> bool {
        let (weight, unknown) = (self.weight(&step), self.known.unknown);
        for (at, state) in step.proved() {
            let cell = self.known.grid.index(at);
            if self.known.state(cell) == CellState::Unknown {
                self.known.settle(cell, state);
                self.settled_by[cell] = Some(self.taken.len() as u32);
            }
        }
        if self.known.unknown == unknown {
            return false;
        }
        let reaches_goal = match self.goal {
            ProofGoal::Cell(cell) => step.proves(cell),
            ProofGoal::AnySafe { .. } => !step.safe.is_empty(),
        };
        self.taken.push(TakenStep { step, weight, round_start });
        reaches_goal
    }

    /// The cells that the step at `index` rests on, each with the step that settled it.
    fn sources(&self, index: usize) -> impl Iterator<Item = (Pos, usize)> {
        let source = |at: Pos| Some((at, self.settled_by[self.known.grid.index(at)]? as usize));
        self.taken[index].step.premises().filter_map(source)
    }

    /// The last step, and those that it rests on by way of the cells that `need_proof`.
    fn needed(&self, need_proof: impl Fn(Pos, usize) -> bool) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        let mut pending = vec![self.taken.len() - 1];
        while let Some(index) = pending.pop() {
            if needed.insert(index) {
                let sources = self.sources(index).filter(|&(at, source)| need_proof(at, source));
                pending.extend(sources.map(|(_, source)| source));
            }
        }
        needed
    }

    /// The steps that reach the goal. A mine with a flag is not proved again, unless that is the
    /// work of the key step, or of a step that follows from it.
    fn into_proof(mut self, view: &View) -> Proof {
        let all = self.needed(|_, _| true);
        let key = all.iter().copied().max_by_key(|&index| self.taken[index].step.rung).unwrap_or(0);
        let mut from_key = BTreeSet::from([key]);
        for &index in all.range(key..) {
            if self.sources(index).any(|(_, source)| from_key.contains(&source)) {
                from_key.insert(index);
            }
        }
        let shown = self.needed(|at, source| {
            let is_mine = self.known.state(self.known.grid.index(at)) == CellState::Mine;
            !(is_mine && view.cell(at) == Cell::FLAG) || from_key.contains(&source)
        });
        let mut steps = Vec::from_iter(shown.iter().map(|&index| self.taken[index].step.clone()));
        for step in steps.iter_mut().filter(|step| step.pattern == Some(Pattern::B1)) {
            // It rests on no mine, so it finds again those that the player cannot see.
            let unseen = step.known_mines.extract_if(.., |at| view.cell(*at).is_unflagged());
            step.mines.extend(unseen);
        }
        if let (ProofGoal::Cell(cell), Some(last)) = (self.goal, steps.last_mut()) {
            last.mines.sort_by_key(|&at| at != cell);
            last.safe.sort_by_key(|&at| at != cell);
        }
        keep_only_needed_cells(&mut steps, self.goal);
        self.taken.truncate(self.taken[key].round_start);
        let easier = self.taken.into_iter().map(|taken| taken.step).collect();
        Proof { steps, key: shown.range(..key).count(), easier }
    }
}

/// A T-pattern is argued a cell at a time, so it keeps only the cells that the proof goes on to use.
fn keep_only_needed_cells(steps: &mut [ProofStep], goal: ProofGoal<'_>) {
    let used = BTreeSet::from_iter(steps.iter().flat_map(ProofStep::premises));
    let goal = match goal {
        ProofGoal::Cell(cell) => Some(cell),
        ProofGoal::AnySafe { .. } => steps.last().and_then(|last| last.safe.first().copied()),
    };
    for step in steps.iter_mut().filter(|step| step.pattern == Some(Pattern::TShape)) {
        step.safe.retain(|at| used.contains(at) || Some(*at) == goal);
        step.mines.retain(|at| used.contains(at) || Some(*at) == goal);
    }
}
