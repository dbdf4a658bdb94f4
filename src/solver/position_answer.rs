//! What the solver says of a position that may be impossible.

use super::{Analysis, Budget, Impossible, JobControl, Tip, conflicting_numbers, explain};
use crate::core::{Pos, View};

#[derive(Debug)]
pub(crate) enum PositionAnswer {
    Odds(Box<Analysis>),
    /// `numbers` are those that conflict. There are none if the fault is in the total.
    Impossible {
        why: Impossible,
        numbers: Vec<Pos>,
    },
}

impl PositionAnswer {
    /// On a very large board it looks only around `focus`.
    pub(crate) fn of(view: &View, focus: Pos, control: &JobControl) -> Self {
        match Analysis::near(view, focus, control) {
            Ok(odds) => Self::Odds(Box::new(odds)),
            Err(why @ Impossible::Numbers(at)) => {
                let numbers = conflicting_numbers(view, at, &mut Budget::for_position(control));
                Self::Impossible { why, numbers }
            }
            Err(why) => Self::Impossible { why, numbers: Vec::new() },
        }
    }

    pub(crate) fn odds(&self) -> Option<&Analysis> {
        match self {
            Self::Odds(odds) => Some(odds),
            Self::Impossible { .. } => None,
        }
    }

    /// Whether the next move must be a guess, and the odds of each are known.
    pub(crate) fn needs_guess(&self) -> bool {
        self.odds().is_some_and(|odds| odds.lowest() > 0.0 && odds.lowest() < 1.0)
    }
}

/// The proof of what `cell` is, if the view has one. It offers no move.
pub(crate) fn proof_of_cell(view: &View, cell: Pos, control: &JobControl) -> Option<Tip> {
    match explain(view, cell, control)? {
        Tip::Proof { steps, wrong_flag, .. } => {
            Some(Tip::Proof { steps, wrong_flag, to_open: None })
        }
        Tip::Guess { .. } => None,
    }
}
