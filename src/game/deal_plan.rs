//! Where a board comes from.

use jiff::civil::Date;

use super::Guesses;
use crate::core::{Layout, Pos, Spec};
use crate::deal::{self, FirstPick};
use crate::solver::{JobControl, Rung};

/// How to deal a board once its first pick is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DealPlan {
    pub(crate) spec: Spec,
    pub(crate) seed: u64,
    pub(crate) first_pick: FirstPick,
    /// All but `Random` overrule `first_pick`.
    pub(crate) dealing: Dealing,
    pub(crate) guesses: Guesses,
    /// Whether it is played by the rules of the ranked programs.
    pub(crate) ranked: bool,
}

/// How a board is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dealing {
    #[default]
    Random,
    /// Logic alone clears it.
    NoGuess,
    /// Logic alone clears it, and its hardest step is on this rung.
    Graded(Rung),
}

impl Dealing {
    /// From the two fields that flags, the config and the store have. A grade wins.
    pub(crate) fn new(no_guess: bool, grade: Option<Rung>) -> Self {
        grade.map_or(if no_guess { Self::NoGuess } else { Self::Random }, Self::Graded)
    }

    pub(crate) fn is_no_guess(self) -> bool {
        self != Self::Random
    }

    pub(crate) fn grade(self) -> Option<Rung> {
        if let Self::Graded(rung) = self { Some(rung) } else { None }
    }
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

impl DealFailure {
    /// What is offered in place of the board that was not found.
    pub(crate) fn fallback(&self) -> Dealing {
        match self {
            Self::NeedsGuess => Dealing::Random,
            Self::NoSuchGrade { possible, .. } if possible.is_empty() => Dealing::Random,
            Self::NoSuchGrade { .. } | Self::TooLargeToGrade => Dealing::NoGuess,
        }
    }
}

impl DealPlan {
    pub(crate) fn ordinary(spec: Spec, seed: u64) -> Self {
        Self {
            spec,
            seed,
            first_pick: FirstPick::Opening,
            dealing: Dealing::Random,
            guesses: Guesses::Luck,
            ranked: false,
        }
    }

    pub(crate) fn deal(self, start: Pos, control: &JobControl) -> Result<Layout, DealFailure> {
        let Self { spec, seed, .. } = self;
        match self.dealing {
            Dealing::Graded(_) if spec.size().cells() > deal::MOST_GRADED_CELLS => {
                Err(DealFailure::TooLargeToGrade)
            }
            Dealing::Graded(rung) => deal::graded(spec, seed, start, rung, control).map_err(|_| {
                // Nobody waits for the answer to a cancelled search.
                let mut possible = if control.is_cancelled() {
                    Vec::new()
                } else {
                    deal::grades_that_work(spec, start)
                };
                possible.retain(|&other| other != rung);
                DealFailure::NoSuchGrade { wanted: rung, possible }
            }),
            Dealing::NoGuess => deal::no_guess_with_control(spec, seed, start, control)
                .map_err(|_| DealFailure::NeedsGuess),
            Dealing::Random => Ok(deal::random(spec, seed, start, self.first_pick)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The cell to open first, where the board names one.
    pub(crate) start: Option<Pos>,
    /// The player could have seen the board before: a seed, a code, a file or another try.
    pub(crate) known: bool,
    /// A board that only happens to need no guess, or to have a grade, is still `Random`.
    pub(crate) dealing: Dealing,
    /// Only a board that is dealt for this game can be other than `Luck`: any other keeps its mines.
    pub(crate) guesses: Guesses,
    /// It is played by the rules of the ranked programs, and its clock has never been held.
    pub(crate) ranked: bool,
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
        let ranked = self.ranked && !self.imported;
        Self {
            known: true,
            imported: false,
            by_other: false,
            guesses: Guesses::Luck,
            ranked,
            ..self
        }
    }
}
