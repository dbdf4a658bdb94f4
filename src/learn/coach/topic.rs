//! The kinds of logic that a player can be good or slow at.

use crate::solver::{Logic, Pattern, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Rung(Rung),
    Pattern(Pattern),
}

impl Topic {
    /// Its name in JSON and in the store, which is the same in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rung(rung) => rung.name(),
            Self::Pattern(pattern) => pattern.name(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Rung::named(name).map(Self::Rung).or_else(|| Pattern::from_name(name).map(Self::Pattern))
    }

    /// The most specific topic of a proof. The patterns of one number say no more than their rung.
    pub(crate) fn of(proof: Logic) -> Self {
        match proof.pattern {
            Some(pattern) if proof.rung > Rung::Single => Self::Pattern(pattern),
            _ => Self::Rung(proof.rung),
        }
    }

    pub(crate) fn rung(self) -> Rung {
        match self {
            Self::Rung(rung) => rung,
            // A 50/50 has no rung. Only all the numbers together show one.
            Self::Pattern(pattern) => pattern.rung().unwrap_or(Rung::Chain),
        }
    }

    /// The topics that it counts under: its rung, and its pattern if it is one.
    pub(super) fn with_rung(self) -> impl Iterator<Item = Self> {
        let rung = Self::Rung(self.rung());
        std::iter::once(rung).chain(Some(self).filter(|&topic| topic != rung))
    }

    /// The first of the patterns that players learn together with it. Alone, most of those come up
    /// too seldom to be judged.
    pub(crate) fn family(self) -> Self {
        let Self::Pattern(pattern) = self else { return self };
        Self::Pattern(match pattern {
            Pattern::OneOnePlus => Pattern::OneOne,
            Pattern::OneTwoPlus | Pattern::OneTwoC | Pattern::OneTwoCPlus => Pattern::OneTwo,
            // As in a hole, the two cells that the numbers of a T5 share do not touch.
            Pattern::H2 | Pattern::H3 | Pattern::T5 => Pattern::H1,
            Pattern::T2 | Pattern::T3 | Pattern::T4 => Pattern::T1,
            _ => pattern,
        })
    }
}
