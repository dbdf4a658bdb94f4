//! Drops the states that can do no better than another.
//!
//! One state dominates another if its lead in clicks covers all that it lacks: each flag that it
//! may yet need, each lone number that it may yet have to pick, and each pick that the other's
//! groups may yet save.

use std::cmp::Reverse;

use super::frontier::ClickFrontier;
use super::groups::Groups;
use crate::core::bit_count;
use crate::solver::{Budget, Exhausted};

const WORK_PER_COMPARISON: usize = 3;
const WORK_PER_GROUP_COMPARISON: usize = 40;
/// States are compared in blocks of this many, most of which can be passed over whole.
const BLOCK: usize = 16;

/// One way to decide the chords so far, by all that matters to the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct State {
    /// Its clicks less the 3BV. A lone number's pick is taken off once no more chords can open it.
    pub(super) clicks: i32,
    /// The frontier's mines that are flagged, and its lone numbers that are open.
    pub(super) done: u64,
    /// An index in the list of this step's groups.
    pub(super) groups: u32,
    /// The sweep's record of its latest chord.
    pub(super) latest: u32,
}

/// States with equal clicks, and all that any of them has done.
struct Block {
    clicks: i32,
    done: u64,
    start: usize,
    end: usize,
}

/// The states that are left come with the fewest clicks first.
pub(super) fn undominated(
    mut states: Vec<State>,
    groups: &[Groups],
    frontier: &ClickFrontier<'_>,
    budget: &mut Budget<'_>,
) -> Result<Vec<State>, Exhausted> {
    // In this order a state comes after those that may dominate it, and next to those like it.
    let promise: Vec<u32> = groups.iter().map(Groups::promise).collect();
    states
        .sort_by_key(|state| (state.clicks, Reverse((state.done, promise[state.groups as usize]))));
    let mut kept: Vec<State> = Vec::with_capacity(states.len());
    let mut blocks: Vec<Block> = Vec::new();
    for state in states {
        let mut work = blocks.len() * WORK_PER_COMPARISON;
        let lead_over =
            |clicks: i32, done: u64| state.clicks - clicks - bit_count(state.done & !done);
        // The latest blocks are the likeliest to hold a state that dominates it.
        let mut rivals =
            blocks.iter().rev().filter(|block| lead_over(block.clicks, block.done) >= 0);
        let is_dominated = rivals.any(|block| {
            work += BLOCK * WORK_PER_COMPARISON;
            kept[block.start..block.end].iter().any(|rival| {
                let lead = lead_over(rival.clicks, rival.done);
                lead >= 0 && {
                    work += WORK_PER_GROUP_COMPARISON;
                    let [own, rivals] = [state.groups, rival.groups].map(|at| &groups[at as usize]);
                    rivals.keep_up_with(own, lead, state.done & !rival.done, frontier)
                }
            })
        });
        budget.spend(work)?;
        if is_dominated {
            continue;
        }
        let State { clicks, done, .. } = state;
        match blocks.last_mut() {
            Some(last) if last.clicks == clicks && last.end - last.start < BLOCK => {
                last.done |= done;
                last.end += 1;
            }
            _ => blocks.push(Block { clicks, done, start: kept.len(), end: kept.len() + 1 }),
        }
        kept.push(state);
    }
    Ok(kept)
}
