//! Limits on heavy work. They count work done, not time, so every machine gives the same answer.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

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
    /// What one position gets: about half a second, and 300 MiB, at the very worst.
    pub(crate) const POSITION: u64 = 36_000_000;

    pub(crate) fn new(units: u64, control: &'a JobControl) -> Self {
        Self { left: units, control }
    }

    /// A fresh budget that the same control can stop.
    pub(super) fn renewed(self, units: u64) -> Self {
        Self { left: units, ..self }
    }

    /// Fails once the budget is used up or the job is cancelled. Spending 0 only checks for that.
    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Exhausted> {
        self.left = self.left.saturating_sub(units as u64);
        if self.left == 0 || self.control.is_cancelled() { Err(Exhausted) } else { Ok(()) }
    }
}
