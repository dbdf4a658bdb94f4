//! The board of the day. It must never change, for any date.

use super::candidate::CandidateBoard;
use super::redraw::redraw;
use super::{FirstPick, MineSampler, SeededRng};
use crate::core::{Layout, Pos, Spec};
use crate::solver::{Budget, JobControl};

/// The board of `day`, written YYYYMMDD, and its start, if `spec` is one of the standard three.
///
/// It is the first board drawn that logic clears. With no budget and no rule of thumb in that,
/// any complete solver picks the same one.
pub(crate) fn daily(spec: Spec, day: u32) -> Option<(Layout, Pos)> {
    let level = Spec::STANDARD.iter().position(|&standard| standard == spec)?;
    let start = spec.size().centre();
    let mut rng = SeededRng::new(u64::from(day) * 10 + level as u64);
    let (mut candidate, mut sampler) =
        (CandidateBoard::new(spec, start), MineSampler::new(spec, start, FirstPick::Opening));
    let found = redraw(
        &mut candidate,
        &mut sampler,
        &mut rng,
        usize::MAX,
        Budget::new(u64::MAX, &JobControl::default()),
    );
    found.then(|| (candidate.layout(), start))
}
