//! Where a board comes from.

use jiff::civil::Date;

use crate::core::{Layout, Pos, Spec};
use crate::deal::{self, FirstPick, NotFound};
use crate::solver::JobControl;

/// How to deal a board once its first pick is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DealPlan {
    pub(crate) spec: Spec,
    pub(crate) seed: u64,
    pub(crate) first_pick: FirstPick,
    /// It overrules `first_pick`.
    pub(crate) no_guess: bool,
}

impl DealPlan {
    pub(crate) fn ordinary(spec: Spec, seed: u64) -> Self {
        Self { spec, seed, first_pick: FirstPick::Opening, no_guess: false }
    }

    pub(crate) fn deal(self, start: Pos, control: &JobControl) -> Result<Layout, NotFound> {
        match self.no_guess {
            true => deal::no_guess_watched(self.spec, self.seed, start, control),
            false => Ok(deal::random(self.spec, self.seed, start, self.first_pick)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The cell to open first, where the board names one.
    pub(crate) start: Option<Pos>,
    /// The player could have seen the board before: a seed, a code, a file or another try.
    pub(crate) known: bool,
    pub(crate) no_guess: bool,
    /// The date whose daily board it is.
    pub(crate) daily: Option<Date>,
}
