//! Which games can set a record.

use super::Origin;

/// Why a win sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRecord {
    Assisted,
    KnownBoard,
    /// The board was seen elsewhere while the game was under way.
    Exposed,
}

impl NoRecord {
    /// The one rule for which games can set a record. `None` means that this one can.
    pub(super) fn of(assisted: bool, exposed: bool, origin: Origin) -> Option<Self> {
        if assisted {
            Some(Self::Assisted)
        } else if origin.known {
            Some(Self::KnownBoard)
        } else {
            exposed.then_some(Self::Exposed)
        }
    }
}
