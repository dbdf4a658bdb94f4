//! Boards with a name.

use super::document::normalise_name;
use crate::core::Spec;
use crate::game::{Dealing, EVIL_LOGIC, Guesses};
use crate::solver::Rung;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    pub(crate) spec: Spec,
    /// `None` follows `[rules]`.
    pub(crate) dealing: Option<Dealing>,
    pub(crate) guesses: Option<Guesses>,
}

impl Preset {
    pub(crate) const EVIL: Self =
        Self { spec: Spec::EVIL, dealing: Some(Dealing::Graded(EVIL_LOGIC)), guesses: None };

    /// A preset that names `dealing` only if it is not the default.
    pub(crate) fn dealt(spec: Spec, dealing: Dealing) -> Self {
        Self { spec, dealing: dealing.is_no_guess().then_some(dealing), guesses: None }
    }

    pub(crate) fn grade(self) -> Option<Rung> {
        self.dealing?.grade()
    }
}

impl From<Spec> for Preset {
    fn from(spec: Spec) -> Self {
        Self { spec, dealing: None, guesses: None }
    }
}

/// One of the three boards that no config can redefine.
pub(super) fn standard_preset(name: &str) -> Option<Spec> {
    match normalise_name(name).as_str() {
        "beginner" | "easy" => Some(Spec::BEGINNER),
        "intermediate" | "medium" => Some(Spec::INTERMEDIATE),
        "expert" | "hard" => Some(Spec::EXPERT),
        _ => None,
    }
}
