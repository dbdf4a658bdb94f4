//! The names of proofs that use the mine total.

use rustc_hash::FxHashSet;

use crate::solver::Knowledge;

pub(super) fn share_no_cell(known: &Knowledge, numbers: &[usize]) -> bool {
    let mut seen = FxHashSet::default();
    numbers.iter().flat_map(|&number| known.unknown_around(number)).all(|cell| seen.insert(cell))
}
