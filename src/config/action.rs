//! What a key can do. One table drives the keys, the help screen and the config.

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
    Tip,
    Odds,
    Undo,
    Code,
    Pause,
    Menu,
    Help,
    Quit,
}

/// An action, its name under `[keys]`, and its default keys.
pub(super) type Binding = (Action, &'static str, &'static [&'static str]);

pub(super) const BINDINGS: &[Binding] = &[
    (Action::Move(Direction::Left), "left", &["left", "h", "a"]),
    (Action::Move(Direction::Down), "down", &["down", "j", "s"]),
    (Action::Move(Direction::Up), "up", &["up", "k", "w"]),
    (Action::Move(Direction::Right), "right", &["right", "l", "d"]),
    (Action::Jump(Direction::Left), "jump_left", &["shift+left", "shift+h"]),
    (Action::Jump(Direction::Down), "jump_down", &["shift+down", "shift+j"]),
    (Action::Jump(Direction::Up), "jump_up", &["shift+up", "shift+k"]),
    (Action::Jump(Direction::Right), "jump_right", &["shift+right", "shift+l"]),
    (Action::Edge(Direction::Left), "edge_left", &["home"]),
    (Action::Edge(Direction::Down), "edge_down", &["pagedown"]),
    (Action::Edge(Direction::Up), "edge_up", &["pageup"]),
    (Action::Edge(Direction::Right), "edge_right", &["end"]),
    (Action::NextNumber, "next_number", &["tab"]),
    (Action::PreviousNumber, "previous_number", &["shift+tab"]),
    (Action::GoTo, "go_to", &["g"]),
    (Action::Pick, "pick", &["space", "enter"]),
    (Action::Flag, "flag", &["f"]),
    (Action::New, "new", &["n"]),
    (Action::Again, "again", &["r"]),
    (Action::Continue, "continue", &["c"]),
    (Action::Review, "review", &["v"]),
    (Action::Delete, "delete", &["delete", "backspace"]),
    (Action::Tip, "tip", &["t"]),
    (Action::Odds, "odds", &["o"]),
    (Action::Undo, "undo", &["u"]),
    (Action::Code, "code", &["y"]),
    (Action::Pause, "pause", &["p"]),
    (Action::Menu, "menu", &["m", "esc"]),
    (Action::Help, "help", &["?"]),
    (Action::Quit, "quit", &["q"]),
];

impl Action {
    pub(crate) fn name(self) -> &'static str {
        BINDINGS.iter().find(|binding| binding.0 == self).map_or("", |binding| binding.1)
    }
}
