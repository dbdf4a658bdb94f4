//! What a player can mean by a key, or by a click on a word.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A new game, from any screen that is over a game.
    Restart,
    Again,
    Race,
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
    /// Open the analysis board on the position in view.
    Analyse,
    Code,
    Pause,
    Menu,
    Help,
    Quit,

    // These have no keys of their own. `Action::bound_as` says whose each takes, where it applies.
    Choose,
    Back,
    NextPage,
    PreviousPage,
    /// A click on the name of this page.
    ShowPage(usize),
    /// Show the proof of a past move or of a drill's answer, or its next page.
    Explain,
    StartLesson,
    Practise,
    /// On to the next drill, or to the next game that is watched.
    Skip,
    PlayOrStop,
    NextMistake,
    PreviousMistake,
    TakeOver,
    ShowReport,
    ShowMoves,
    FewestClicks,
    ShowSplits,
    /// On the analysis board: change the size and the total, or cover every cell.
    Resize,
    Clear,
}

impl Action {
    /// The action under whose name the config gives this one's keys.
    pub(crate) fn bound_as(self) -> Self {
        match self {
            Self::Choose | Self::PlayOrStop => Self::Pick,
            Self::Back => Self::Menu,
            Self::NextPage | Self::NextMistake => Self::NextNumber,
            Self::PreviousPage | Self::PreviousMistake => Self::PreviousNumber,
            Self::Explain | Self::StartLesson => Self::Tip,
            Self::Practise => Self::Pause,
            Self::Skip | Self::Resize => Self::New,
            Self::Clear => Self::Again,
            Self::TakeOver => Self::Continue,
            Self::ShowReport | Self::ShowMoves => Self::Review,
            Self::FewestClicks => Self::Flag,
            Self::ShowSplits => Self::Race,
            other => other,
        }
    }

    /// What this action's keys mean on a screen that has these `meanings`.
    pub(crate) fn among(self, meanings: &[Self]) -> Self {
        meanings.iter().copied().find(|meaning| meaning.bound_as() == self).unwrap_or(self)
    }
}
