//! Decides the chords one by one, keeping every way to do so that may still turn out best.
//!
//! A set of chords takes a click for each chord, a flag for each mine that they touch, a pick for
//! each group of chords and areas, and a pick for each lone number that they leave.

use rustc_hash::FxHashMap;

use super::dominance::{State, undominated};
use super::frontier::{ClickFrontier, Step};
use super::groups::Groups;
use super::window::Chord;
use crate::core::{Pos, bit_count};
use crate::solver::{Budget, Exhausted};

const WORK_PER_STEP: usize = 2_000;
const WORK_PER_STATE: usize = 280;
/// This bounds the memory of a step.
const MOST_STATES: usize = 50_000;

/// The chords that clear the window in the fewest clicks.
pub(super) fn best_chords(
    chords: &[Chord],
    ids: usize,
    budget: &mut Budget<'_>,
) -> Result<Vec<Pos>, Exhausted> {
    let mut frontier = ClickFrontier::new(chords, ids);
    let mut sweep = ClickSweep {
        states: vec![State::default()],
        groups: vec![Groups::default()],
        records: vec![SweepRecord::default()],
    };
    for (place, chord) in chords.iter().enumerate() {
        budget.spend(WORK_PER_STEP + WORK_PER_STATE * sweep.states.len())?;
        let step = frontier.advance(place)?;
        sweep.decide(chord.at, &step, &frontier)?;
        sweep.states = undominated(sweep.states, &sweep.groups, &frontier, budget)?;
        if sweep.states.len() > MOST_STATES {
            return Err(Exhausted);
        }
    }
    let (mut best, mut latest) = (Vec::new(), sweep.states[0].latest);
    while latest != 0 {
        let record = sweep.records[latest as usize];
        best.push(record.chord);
        latest = record.earlier;
    }
    Ok(best)
}

/// A chord that a state made, and the index of the record before it. Index 0 stands for none.
#[derive(Clone, Copy, Default)]
struct SweepRecord {
    chord: Pos,
    earlier: u32,
}

struct ClickSweep {
    states: Vec<State>,
    /// The distinct groups of the states.
    groups: Vec<Groups>,
    records: Vec<SweepRecord>,
}

impl ClickSweep {
    /// Makes two states of each: one with the chord at `at`, and one without.
    fn decide(
        &mut self,
        at: Pos,
        step: &Step,
        frontier: &ClickFrontier<'_>,
    ) -> Result<(), Exhausted> {
        let most = 2 * self.states.len();
        let mut states = Vec::with_capacity(most);
        let mut groups = Vec::with_capacity(most);
        let mut index_of = FxHashMap::with_capacity_and_hasher(most, Default::default());
        for is_chorded in [false, true] {
            for mut state in self.states.iter().copied() {
                let before = &self.groups[state.groups as usize];
                let (after, picks) = before.after(step, is_chorded, frontier)?;
                state.groups = *index_of.entry(after).or_insert_with_key(|after| {
                    groups.push(after.clone());
                    groups.len() as u32 - 1
                });
                if is_chorded {
                    state.clicks += 1 + picks + bit_count(step.mines & !state.done);
                    state.done |= step.mines | step.lone_numbers;
                    self.records.push(SweepRecord { chord: at, earlier: state.latest });
                    state.latest = self.records.len() as u32 - 1;
                }
                state.clicks -= bit_count(state.done & step.lone_numbers & step.finished);
                state.done &= !step.finished;
                states.push(state);
            }
        }
        (self.states, self.groups) = (states, groups);
        Ok(())
    }
}
