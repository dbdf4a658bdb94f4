//! What is known of one cell, and what its number alone proves.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CellState {
    /// Off the board, or a number that touches cells outside the window and so cannot be used.
    #[default]
    Ignored,
    Unknown,
    Mine,
    /// Proved safe, but not opened.
    Safe,
    Number,
}

impl CellState {
    /// The state that a chance of a mine proves, if it is 0 or 1.
    pub(crate) fn proved_by(chance: f64) -> Option<Self> {
        match chance {
            0.0 => Some(Self::Safe),
            1.0 => Some(Self::Mine),
            _ => None,
        }
    }
}

/// What the solver knows of one cell and its neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellInfo {
    pub(crate) state: CellState,
    /// The mines that its number still needs: the number, less the known mines around it.
    /// A cell that shows no number yet counts from 0.
    pub(crate) need: i8,
    /// A bit for each direction in which the neighbour is unknown.
    pub(crate) unknown_mask: u8,
    /// Whether it is listed in `Knowledge::pending_pairs`.
    pub(crate) is_pending_pair: bool,
}

/// What one number alone says of its unknown neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SingleRule {
    AllSafe,
    AllMines,
    Undecided,
    /// It has too many mines around it, or too few cells left for those that it needs.
    Impossible,
}

impl CellInfo {
    /// Whether it is a number with unknown neighbours.
    pub(crate) fn is_active(self) -> bool {
        self.state == CellState::Number && self.unknown_mask != 0
    }

    /// Whether it is a number that is active, or that contradicts the mines around it.
    pub(crate) fn needs_checking(self) -> bool {
        self.state == CellState::Number && (self.unknown_mask != 0 || self.need != 0)
    }

    pub(crate) fn unknown_neighbours(self) -> i8 {
        self.unknown_mask.count_ones() as i8
    }

    pub(crate) fn single_rule(self) -> SingleRule {
        if self.need == 0 {
            SingleRule::AllSafe
        } else if self.need < 0 || self.need > self.unknown_neighbours() {
            SingleRule::Impossible
        } else if self.need == self.unknown_neighbours() {
            SingleRule::AllMines
        } else {
            SingleRule::Undecided
        }
    }
}
