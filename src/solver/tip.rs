//! The easiest way to a safe cell, as steps that a person can follow.

use std::collections::{BTreeMap, BTreeSet};

use super::proof::Proof;
use super::{Analysis, Budget, Grid, Guess, JobControl, Knowledge, State};
use crate::core::{Cell, Pos, View};

/// How many safe cells are tried in the search for the shortest proof.
const PROOFS_TRIED: usize = 16;

/// The kinds of deduction, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    One,
    /// The first number needs more mines than the second, or as many.
    Two,
    Several,
    /// The mine total, with any numbers.
    Total,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) reason: Reason,
    pub(crate) numbers: Vec<Pos>,
    /// The mines that it takes as known: rightly flagged, or found by an earlier step.
    pub(crate) given: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tip {
    /// The last step finds a safe cell, and those before it the mines that it rests on.
    Lesson { steps: Vec<Step>, wrong_flag: Option<Pos> },
    /// No cell is safe; or, if the odds are not `exact`, none was found.
    Guess { guess: Guess, lowest: f64, exact: bool },
}

/// The tip for a game under way. Between equally easy ones, the nearest to `cursor` is given.
pub(crate) fn tip(view: &View, cursor: Pos, control: &JobControl) -> Option<Tip> {
    let focus = nearest_work(view, cursor);
    let analysis = Analysis::near(view, focus, control).ok()?;
    let mut wanted: Vec<Pos> = analysis.safe().collect();
    wanted.sort_by_key(|pos| pos.distance(focus));
    let wrong_flag = wanted.iter().copied().find(|&pos| view.cell(pos) == Cell::FLAG);
    let Some(&nearest) = wanted.first() else {
        return Some(Tip::Guess {
            guess: analysis.best_guess(control)?,
            lowest: analysis.lowest(),
            exact: analysis.is_exact(),
        });
    };
    let mut known = Knowledge::read(view, analysis.known.grid.clone());
    for mine in analysis.mines().filter(|&mine| view.cell(mine) == Cell::FLAG) {
        known.settle(known.grid.index(mine), State::Mine);
    }
    let mut teacher =
        Teacher { known, focus, wrong_flag, taught: Vec::new(), taught_by: BTreeMap::new() };
    let wanted = wrong_flag.map_or(wanted, |flag| vec![flag]);
    let last = teacher.simple_step().or_else(|| teacher.searched_step(&wanted, control));
    // Past the budget, the proof is the whole position.
    let whole = || {
        teacher.step(
            Reason::Total,
            &teacher.known.active_numbers(),
            Vec::new(),
            vec![wrong_flag.unwrap_or(nearest)],
        )
    };
    let last = last.unwrap_or_else(whole);
    Some(Tip::Lesson { steps: teacher.lesson_ending_in(last), wrong_flag })
}

/// `cursor`, unless the board is too large to see whole and nothing near it is left to deduce from.
fn nearest_work(view: &View, cursor: Pos) -> Pos {
    if Grid::near(view.size(), cursor) == Grid::whole(view.size()) {
        return cursor;
    }
    let has_work = |&pos: &Pos| view.has_work(pos);
    let mut rows: Vec<u16> = (0..view.size().rows()).collect();
    rows.sort_by_key(|row| row.abs_diff(cursor.row));
    let mut nearest: Option<Pos> = None;
    for row in rows {
        let reach = nearest.map_or(u16::MAX, |found| found.distance(cursor));
        let cols = cursor.col.saturating_sub(reach)
            ..cursor.col.saturating_add(reach).min(view.size().cols());
        if row.abs_diff(cursor.row) < reach {
            let found = cols.map(|col| Pos::new(row, col)).filter(has_work);
            nearest = nearest.into_iter().chain(found).min_by_key(|pos| pos.distance(cursor));
        }
    }
    nearest.unwrap_or(cursor)
}

struct Teacher {
    /// What the player knows, and the mines taught so far.
    known: Knowledge,
    focus: Pos,
    wrong_flag: Option<Pos>,
    taught: Vec<Step>,
    /// The step that found each taught mine.
    taught_by: BTreeMap<Pos, usize>,
}

impl Teacher {
    /// Finds mines with one number, or failing that two, until one of those finds a safe cell.
    fn simple_step(&mut self) -> Option<Step> {
        let mut reason = Reason::One;
        loop {
            let steps = if reason == Reason::One { self.single_steps() } else { self.pair_steps() };
            let is_wanted = |step: &&Step| {
                self.wrong_flag.map_or(!step.safe.is_empty(), |flag| step.safe.contains(&flag))
            };
            let effort = |step: &&Step| {
                (self.needed_by(step).len(), step.mines.len(), step.numbers[0].distance(self.focus))
            };
            if let Some(step) = steps.iter().filter(is_wanted).min_by_key(effort) {
                return Some(step.clone());
            }
            let taught_before = self.taught.len();
            steps.into_iter().for_each(|step| self.teach(step));
            reason = match reason {
                _ if self.taught.len() > taught_before => Reason::One,
                Reason::One => Reason::Two,
                _ => return None,
            };
        }
    }

    fn single_steps(&self) -> Vec<Step> {
        let step = |number: usize| {
            let (slot, cells) =
                (self.known.slots[number], self.places(self.known.unknown_around(number)));
            match slot.need {
                0 => Some(self.step(Reason::One, &[number], Vec::new(), cells)),
                need => (need == slot.room())
                    .then(|| self.step(Reason::One, &[number], cells, Vec::new())),
            }
        };
        self.known.active_numbers().into_iter().filter_map(step).collect()
    }

    fn pair_steps(&self) -> Vec<Step> {
        let pairs =
            self.known.active_numbers().into_iter().flat_map(|number| self.known.pairs_at(number));
        let step = |pair: super::pairs::Pair| {
            let [mines, safe] =
                [State::Mine, State::Safe].map(|state| self.places(pair.cells(&self.known, state)));
            self.step(Reason::Two, &[pair.needier, pair.other], mines, safe)
        };
        pairs.map(step).collect()
    }

    /// The shortest proof for one of the first `wanted` cells, without the total if there is one.
    fn searched_step(&self, wanted: &[Pos], control: &JobControl) -> Option<Step> {
        let known = &self.known;
        let shortest = |reason: Reason| {
            let mut budget = Budget::new(Budget::POSITION, control);
            let prove = |&pos: &Pos| {
                let proof = Proof {
                    known,
                    cell: known.grid.index(pos),
                    with_total: reason == Reason::Total,
                };
                Some((proof.find(&mut budget)?, pos))
            };
            let proofs = wanted.iter().filter_map(prove).take(PROOFS_TRIED);
            let (numbers, pos) = proofs.min_by_key(|proof| proof.0.len())?;
            Some(self.step(reason, &numbers, Vec::new(), vec![pos]))
        };
        shortest(Reason::Several)
            .or_else(|| known.has_total.then(|| shortest(Reason::Total)).flatten())
    }

    fn places(&self, cells: impl Iterator<Item = usize>) -> Vec<Pos> {
        cells.map(|cell| self.known.grid.pos(cell)).collect()
    }

    fn step(&self, reason: Reason, numbers: &[usize], mines: Vec<Pos>, mut safe: Vec<Pos>) -> Step {
        let grid = &self.known.grid;
        let bearing: BTreeSet<usize> = match reason {
            Reason::Total => grid.cells().collect(),
            _ => numbers.iter().flat_map(|&number| grid.neighbours(number)).collect(),
        };
        let given =
            self.places(bearing.into_iter().filter(|&cell| self.known.state(cell) == State::Mine));
        safe.sort_by_key(|&pos| Some(pos) != self.wrong_flag);
        Step { reason, numbers: self.places(numbers.iter().copied()), given, mines, safe }
    }

    /// Takes the mines of `step` as known, if any of them is news.
    fn teach(&mut self, mut step: Step) {
        step.mines.sort_by_key(|mine| self.taught_by.contains_key(mine));
        if step.mines.first().is_none_or(|mine| self.taught_by.contains_key(mine)) {
            return;
        }
        for &mine in &step.mines {
            self.known.settle(self.known.grid.index(mine), State::Mine);
            self.taught_by.entry(mine).or_insert(self.taught.len());
        }
        self.taught.push(step);
    }

    /// The taught steps that `step` rests on, directly or not.
    fn needed_by(&self, step: &Step) -> BTreeSet<usize> {
        let (mut needed, mut pending) = (BTreeSet::new(), vec![step]);
        while let Some(step) = pending.pop() {
            let sources = step.given.iter().filter_map(|mine| self.taught_by.get(mine));
            pending.extend(
                sources.filter(|&&index| needed.insert(index)).map(|&index| &self.taught[index]),
            );
        }
        needed
    }

    fn lesson_ending_in(&self, last: Step) -> Vec<Step> {
        let earlier = self.needed_by(&last).into_iter().map(|index| self.taught[index].clone());
        earlier.chain([last]).collect()
    }
}
