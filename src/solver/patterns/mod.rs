//! Gives a proof the name that players know it by.
//!
//! A number's *need* is its value less the known mines around it. Its *own* cells are the unknown
//! ones that the other numbers of the proof do not touch.

mod cell;
mod chains;
mod counting;
mod deductions;
mod demand;
mod names;
mod standing;
mod steps;
#[cfg(test)]
mod tests;
mod trusted;
mod two_numbers;

pub(crate) use names::Pattern;
pub(super) use standing::standing;
pub(crate) use steps::KeyStep;
pub(crate) use trusted::TrustedView;

use super::{Knowledge, Rung, Toss};

/// A proof of this many numbers or more is a dependency chain.
const LONG_CHAIN: usize = 5;

impl Pattern {
    /// The name of a sealed toss.
    pub(crate) fn of_toss(toss: &Toss) -> Self {
        let cells = &toss.cells;
        let all_touch = cells.iter().all(|one| cells.iter().all(|&other| one.distance(other) <= 1));
        match cells.len() {
            2 => Self::TossPair,
            4 if all_touch => Self::TossSquare,
            _ => Self::TossChain,
        }
    }

    /// The name of the proof that these active `numbers` make on `rung`, if it has one. `known` is
    /// the position before the proof.
    pub(super) fn of(known: &Knowledge, rung: Rung, numbers: &[usize]) -> Option<Self> {
        match (rung, numbers) {
            (Rung::Count, _) if counting::share_no_cell(known, numbers) => Some(Self::MineCounting),
            (Rung::Count, _) => Some(Self::Combinations),
            (_, &[number]) if known.cells[number].need == 0 => Some(Self::B2),
            (_, &[_]) => Some(Self::B1),
            (_, &[one, other]) | (Rung::Pair, &[one, other, ..]) => {
                let pair = known.pair_of(one, other)?;
                two_numbers::name(known, pair)
            }
            _ if numbers.len() >= LONG_CHAIN => Some(Self::DependencyChain),
            _ => chains::name(known, numbers),
        }
    }
}
