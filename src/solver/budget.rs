//! Limits on heavy work. They count work done, not time, so every machine gives the same answer.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};

/// Lets another thread watch a piece of work, and stop it.
#[derive(Debug, Default)]
pub(crate) struct JobControl {
    cancelled: AtomicBool,
    percent: AtomicU8,
}

impl JobControl {
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(crate) fn report(&self, done: u64, of: u64) {
        self.percent.store((done.min(of) * 100 / of.max(1)) as u8, Relaxed);
    }

    pub(crate) fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }
}

/// The work ran past its budget, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// Work that may still be done. A unit stands for a few nanoseconds of time and 8 bytes of memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'a> {
    left: u64,
    control: &'a JobControl,
}

impl<'a> Budget<'a> {
    /// The most that an exact count gets.
    pub(crate) const COUNT: u64 = 36_000_000;
    /// What a position has left after the costliest count: enough for the best guess.
    pub(super) const AFTER_COUNT: u64 = 12_000_000;
    /// What it costs to list a number and its cells.
    pub(super) const PER_NUMBER: usize = 16;

    pub(crate) fn new(units: u64, control: &'a JobControl) -> Self {
        Self { left: units, control }
    }

    /// The one budget for all the work on a position: odds or estimates, proofs and the best guess.
    pub(crate) fn for_position(control: &'a JobControl) -> Self {
        Self::new(Self::COUNT + Self::AFTER_COUNT, control)
    }

    pub(super) fn left(self) -> u64 {
        self.left
    }

    /// Gives up all but `units`.
    pub(super) fn limit_to(&mut self, units: u64) {
        self.left = self.left.min(units);
    }

    /// Lets `work` spend up to `most` of this budget.
    pub(super) fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let lent = most.min(self.left);
        let mut part = Self { left: lent, ..*self };
        let result = work(&mut part);
        self.left -= lent - part.left;
        result
    }

    /// Fails if spending `units` would, but spends nothing unless it fails.
    pub(super) fn require(&mut self, units: usize) -> Result<(), Exhausted> {
        if units as u64 >= self.left { self.spend(units) } else { Ok(()) }
    }

    /// Fails once the budget is used up or the job is cancelled. Spending 0 only checks for that.
    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Exhausted> {
        self.left = self.left.saturating_sub(units as u64);
        if self.left == 0 || self.control.is_cancelled() { Err(Exhausted) } else { Ok(()) }
    }
}
