//! What the player must have worked out by each move, and which patterns that took.
//!
//! It knows all that single numbers prove, and whatever harder steps the moves so far have needed.
//! So each step is counted once, for the first move that needs it.

use super::topic::Topic;
use crate::core::{Cell, Pos, View};
use crate::solver::{
    Budget, CellState, Grid, JobControl, Knowledge, Logic, Premises, ProofStep, Rung,
};

/// On a larger board a move has just the logic that its review names, as more could take minutes.
pub(super) const MOST_CELLS: usize = 2500;
/// The most pairs that are tried on the way to one move.
const MOST_PAIRS: usize = 12;
/// The cells of a pattern are at most this far from the nearest cell that it proves.
const PATTERN_REACH: u16 = 4;

/// What a move shows that the player knew.
pub(super) struct Shown {
    pub(super) cells: Vec<Pos>,
    pub(super) state: CellState,
    /// What proves it from the numbers alone.
    pub(super) logic: Logic,
}

pub(super) struct Reader {
    known: Knowledge,
}

impl Reader {
    pub(super) fn new(view: &View) -> Self {
        Self { known: Knowledge::read(view, Grid::whole(view.size())) }
    }

    pub(super) fn state(&self, pos: Pos) -> CellState {
        state(&self.known, pos)
    }

    /// Takes in the cells that a move has opened on `view`.
    pub(super) fn see_opened(&mut self, view: &View, cells: &[Pos]) {
        for &pos in cells {
            if let Cell::Open(number) = view.cell(pos) {
                let index = self.known.grid.index(pos);
                self.known.settle(index, CellState::Safe);
                self.known.open(index, number);
            }
        }
        settle(&mut self.known, []);
    }

    /// The patterns that a move from `hand` to `at` used, and those that it passed over.
    pub(super) fn read(
        &mut self,
        view: &View,
        (hand, at): (Pos, Pos),
        shown: Option<&Shown>,
    ) -> (Vec<Topic>, Vec<Topic>) {
        let is_small = view.size().cells() <= MOST_CELLS;
        let nearer = if is_small { self.pairs_nearer(view, hand, at) } else { Vec::new() };
        let mut used = Vec::new();
        let mut taken = Vec::new();
        if let Some(shown) = shown.filter(|shown| !knows(&self.known, shown)) {
            if is_small && shown.logic.rung == Rung::Pair {
                taken = self.pairs_proving(view, hand, at, shown).unwrap_or_default();
            }
            used.extend(taken.iter().map(topic));
            if used.is_empty() {
                used.push(Topic::of(shown.logic));
            }
            let cells = shown.cells.iter().map(|&pos| (pos, shown.state));
            settle(&mut self.known, taken.iter().flat_map(ProofStep::proved).chain(cells));
        }
        let mut passed = Vec::new();
        for step in nearer {
            // Several pairs of numbers often prove the same cell, and are one pattern to the eye.
            if !taken.iter().any(|other| step.proved().any(|(pos, _)| other.proves(pos))) {
                passed.push(topic(&step));
                taken.push(step);
            }
        }
        (used, passed)
    }

    /// The pairs that prove a cell nearer to `hand` than `at` is, the nearest first.
    fn pairs_nearer(&self, view: &View, hand: Pos, at: Pos) -> Vec<ProofStep> {
        let distance = hand.distance(at);
        if distance <= 1 {
            return Vec::new();
        }
        let grid = Grid::around(view.size(), hand, distance + PATTERN_REACH);
        let mut steps = pairs(view, &self.known, grid);
        steps.retain(|step| gap(step, hand) < distance);
        steps.sort_by_key(|step| gap(step, hand));
        steps
    }

    /// The pairs that lead to what is `shown`, taking first those on the way from `hand` to `at`.
    fn pairs_proving(
        &self,
        view: &View,
        hand: Pos,
        at: Pos,
        shown: &Shown,
    ) -> Option<Vec<ProofStep>> {
        let mut known = self.known.clone();
        // Each step, and what was known before it.
        let mut tried = Vec::new();
        while !knows(&known, shown) {
            let steps = pairs(view, &known, Grid::whole(view.size())).into_iter();
            let step = steps.min_by_key(|step| (gap(step, hand) + gap(step, at), gap(step, at)));
            let step = step.filter(|_| tried.len() < MOST_PAIRS)?;
            let before = known.clone();
            settle(&mut known, step.proved());
            tried.push((step, before));
        }
        let mut needed: Vec<ProofStep> = Vec::new();
        for (step, mut without) in tried.into_iter().rev() {
            let mut later = needed.iter().rev();
            let can_do_without = later.all(|later| {
                let mut premises = later.known_mines.iter().chain(&later.known_safe);
                let stands = premises.all(|&pos| state(&without, pos) != CellState::Unknown);
                settle(&mut without, later.proved());
                stands
            });
            if !can_do_without || !knows(&without, shown) {
                needed.push(step);
            }
        }
        needed.reverse();
        Some(needed)
    }
}

fn state(known: &Knowledge, pos: Pos) -> CellState {
    known.state(known.grid.index(pos))
}

fn knows(known: &Knowledge, shown: &Shown) -> bool {
    shown.cells.iter().all(|&pos| state(known, pos) == shown.state)
}

/// Settles these cells, and all that single numbers then prove.
fn settle(known: &mut Knowledge, cells: impl IntoIterator<Item = (Pos, CellState)>) {
    for (pos, state) in cells {
        known.settle(known.grid.index(pos), state);
    }
    // The numbers of a real board never contradict what they prove.
    known.apply_singles().ok();
}

fn topic(step: &ProofStep) -> Topic {
    Topic::of(Logic { rung: step.rung, pattern: step.pattern })
}

/// How far `from` is from the nearest cell that `step` proves.
fn gap(step: &ProofStep, from: Pos) -> u16 {
    step.proved().map(|(pos, _)| pos.distance(from)).min().unwrap_or(0)
}

/// The pairs on `grid` that prove something beyond what is `known`.
fn pairs(view: &View, known: &Knowledge, grid: Grid) -> Vec<ProofStep> {
    // A safe cell that is still covered is shown as open, and its number is then ignored.
    let worked_out = View::from_fn(view.spec(), |pos| match state(known, pos) {
        CellState::Mine => Cell::Mine,
        CellState::Safe => Cell::Open(0),
        _ => view.cell(pos),
    });
    Premises::new(&worked_out, grid, std::iter::empty())
        .without_numbers(|pos| view.cell(pos).is_covered())
        .short_steps(Rung::Pair, &mut Budget::for_position(&JobControl::default()))
}
