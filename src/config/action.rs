//! What a key can do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    /// One step, as rows down and columns right.
    pub(crate) fn step(self) -> (i16, i16) {
        match self {
            Self::Left => (0, -1),
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Direction),
    /// To where covered and open cells meet.
    Jump(Direction),
    Edge(Direction),
    NextNumber,
    PreviousNumber,
    GoTo,
    Pick,
    Flag,
    New,
    Again,
    Continue,
    Review,
    /// In the list of games.
    Delete,
    FilterBoard,
    FilterResult,
    FilterImported,
    ReverseOrder,
    /// A click on the heading of this column. It has no key.
    SortBy(usize),
    /// In a review.
    NextIdleClick,
    Tip,
    Odds,
    Undo,
    Code,
    Pause,
    Menu,
    Help,
    Quit,
}
