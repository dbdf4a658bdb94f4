//! The board of the day. It must never change, for any date.

use jiff::civil::Date;

use super::candidate::CandidateBoard;
use super::redraw::redraw;
use super::{FirstPick, MineSampler, SeededRng};
use crate::core::{Layout, Pos, Spec};
use crate::solver::{Budget, JobControl};

/// A date as the digits YYYYMMDD. Seeds and stored games depend on this form.
pub(crate) fn date_digits(date: Date) -> u32 {
    date.year().max(0) as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
}

/// The inverse of [`date_digits`].
pub(crate) fn date_from_digits(digits: u32) -> Option<Date> {
    Date::new((digits / 10_000).try_into().ok()?, (digits / 100 % 100) as i8, (digits % 100) as i8)
        .ok()
}

/// The board of `day` and its start, if `spec` is one of the standard three.
///
/// It is the first board drawn that logic clears. With no budget and no rule of thumb in that,
/// any complete solver picks the same one.
pub(crate) fn daily(spec: Spec, day: Date) -> Option<(Layout, Pos)> {
    let level = Spec::STANDARD.iter().position(|&standard| standard == spec)?;
    let start = spec.size().centre();
    let mut rng = SeededRng::new(u64::from(date_digits(day)) * 10 + level as u64);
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
