//! What sets games apart, so that only like games are compared.

use super::{Guesses, Origin};
use crate::core::Spec;
use crate::game::Dealing;

/// Games of one kind are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardKind {
    pub(crate) spec: Spec,
    pub(crate) dealing: Dealing,
    pub(crate) guesses: Guesses,
    pub(crate) ranked: bool,
    pub(crate) daily: bool,
    pub(crate) quick: bool,
    pub(crate) imported: bool,
    pub(crate) by_other: bool,
}

impl BoardKind {
    /// The one place that says what sets games apart, whether they are in play or stored.
    pub(crate) fn new(spec: Spec, origin: Origin, quick: bool) -> Self {
        let Origin { dealing, guesses, ranked, imported, by_other, .. } = origin;
        Self {
            spec,
            dealing,
            guesses,
            ranked,
            daily: origin.daily.is_some(),
            quick,
            imported,
            by_other,
        }
    }

    /// Ranked games share their records, wherever they were played.
    pub(crate) fn shares_records_with(self, other: Self) -> bool {
        self == other || (self.ranked && self == Self { imported: self.imported, ..other })
    }
}
