//! Where a board comes from.

use jiff::civil::Date;

use crate::core::{Layout, Pos, Spec};
use crate::deal::{self, FirstPick};
use crate::solver::{JobControl, Rung};

/// How to deal a board once its first pick is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DealPlan {
    pub(crate) spec: Spec,
    pub(crate) seed: u64,
    pub(crate) first_pick: FirstPick,
    /// It overrules `first_pick`.
    pub(crate) no_guess: bool,
    /// The hardest rung that a no-guess board must need. With `None`, any will do.
    pub(crate) logic: Option<Rung>,
}

/// Why no board was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DealFailure {
    /// Every board that was tried needs a guess.
    NeedsGuess,
    /// None was found of the `wanted` grade. Those that are `possible` were found.
    NoSuchGrade {
        wanted: Rung,
        possible: Vec<Rung>,
    },
    TooLargeToGrade,
}

/// What is offered in place of a board that was not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fallback {
    /// A no-guess board of any grade.
    Ungraded,
    Ordinary,
}

impl DealFailure {
    pub(crate) fn fallback(&self) -> Fallback {
        match self {
            Self::NeedsGuess => Fallback::Ordinary,
            Self::NoSuchGrade { possible, .. } if possible.is_empty() => Fallback::Ordinary,
            Self::NoSuchGrade { .. } | Self::TooLargeToGrade => Fallback::Ungraded,
        }
    }
}

impl DealPlan {
    pub(crate) fn ordinary(spec: Spec, seed: u64) -> Self {
        Self { spec, seed, first_pick: FirstPick::Opening, no_guess: false, logic: None }
    }

    pub(crate) fn deal(self, start: Pos, control: &JobControl) -> Result<Layout, DealFailure> {
        let Self { spec, seed, .. } = self;
        match self.logic {
            Some(_) if spec.size().cells() > deal::MOST_GRADED_CELLS => {
                Err(DealFailure::TooLargeToGrade)
            }
            Some(rung) => deal::graded(spec, seed, start, rung, control).map_err(|_| {
                // Nobody waits for the answer to a cancelled search.
                let mut possible = if control.is_cancelled() {
                    Vec::new()
                } else {
                    deal::grades_that_work(spec, start)
                };
                possible.retain(|&other| other != rung);
                DealFailure::NoSuchGrade { wanted: rung, possible }
            }),
            None if self.no_guess => deal::no_guess_with_control(spec, seed, start, control)
                .map_err(|_| DealFailure::NeedsGuess),
            None => Ok(deal::random(spec, seed, start, self.first_pick)),
        }
    }

    pub(super) fn eased_to(self, fallback: Fallback) -> Self {
        Self { no_guess: fallback == Fallback::Ungraded, logic: None, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The cell to open first, where the board names one.
    pub(crate) start: Option<Pos>,
    /// The player could have seen the board before: a seed, a code, a file or another try.
    pub(crate) known: bool,
    pub(crate) no_guess: bool,
    /// The grade that it was dealt to have. A board that only happens to have one has `None`.
    pub(crate) logic: Option<Rung>,
    /// The date whose daily board it is.
    pub(crate) daily: Option<Date>,
    /// The game was played in another program, and brought in from its replay.
    pub(crate) imported: bool,
    /// Its replay has a name that the player has not claimed, so it counts in nothing of theirs.
    pub(crate) by_other: bool,
}

impl Origin {
    /// The origin of the player's own new try at this board, whoever played it first.
    pub(super) fn for_another_try(self) -> Self {
        Self { known: true, imported: false, by_other: false, ..self }
    }
}
