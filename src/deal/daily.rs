//! The board of the day. It must never change, for any date.

use std::fmt;

use jiff::civil::Date;

use super::candidate::CandidateBoard;
use super::redraw::redraw;
use super::{FirstPick, MineSampler, SeededRng};
use crate::core::{Layout, Pos, Spec};
use crate::solver::{Budget, JobControl};

/// A UTC date, as the digits YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(pub(crate) u32);

impl Day {
    pub(crate) fn of(date: Date) -> Self {
        Self(date.year().max(0) as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32)
    }

    pub(crate) fn next(self) -> Self {
        let date =
            Date::new((self.0 / 10_000) as i16, (self.0 / 100 % 100) as i8, (self.0 % 100) as i8);
        date.and_then(Date::tomorrow).map_or(self, Self::of)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}

/// The board of `day` and its start, if `spec` is one of the standard three.
///
/// It is the first board drawn that logic clears. With no budget and no rule of thumb in that,
/// any complete solver picks the same one.
pub(crate) fn daily(spec: Spec, day: Day) -> Option<(Layout, Pos)> {
    let level = Spec::STANDARD.iter().position(|&standard| standard == spec)?;
    let start = spec.size().centre();
    let mut rng = SeededRng::new(u64::from(day.0) * 10 + level as u64);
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
