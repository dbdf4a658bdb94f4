//! What sets games apart, so that only like games are compared.

use super::{Origin, Summary};
use crate::core::Spec;
use crate::solver::Rung;

/// Games of one kind are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardKind {
    pub(crate) spec: Spec,
    pub(crate) no_guess: bool,
    pub(crate) logic: Option<Rung>,
    pub(crate) daily: bool,
    pub(crate) quick: bool,
    pub(crate) imported: bool,
    pub(crate) by_other: bool,
}

impl BoardKind {
    /// The one place that says what sets games apart, whether they are in play or stored.
    pub(super) fn new(spec: Spec, origin: Origin, quick: bool) -> Self {
        let Origin { no_guess, logic, imported, by_other, .. } = origin;
        Self { spec, no_guess, logic, daily: origin.daily.is_some(), quick, imported, by_other }
    }
}

impl Summary {
    /// Sorts the games of one kind, the oldest first. Imported games have dates, but no turns.
    pub(crate) fn order_in_kind(&self) -> i64 {
        if self.state.origin.imported { self.played_at } else { self.last_turn }
    }

    pub(crate) fn kind(&self) -> BoardKind {
        BoardKind::new(self.spec, self.state.origin, self.state.quick)
    }
}
