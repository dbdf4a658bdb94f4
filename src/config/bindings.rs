//! The one table of keys. The keymap, the config, the help pages and the footer all come from it.

use super::Action::{self, *};
use super::Direction::{Down, Left, Right, Up};
use crate::message::{Label, label};

/// The two columns of a help page.
const FIRST: u8 = 0;
const SECOND: u8 = 1;

/// Which screen a help page explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpTopic {
    Game,
    Review,
}

/// A line of a help page. Actions with the same line share it, as the four moves do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HelpLine {
    pub(crate) column: u8,
    pub(crate) row: u8,
    pub(crate) text: Label,
}

impl HelpLine {
    /// The line for a count typed before a move. Digits cannot be rebound.
    pub(crate) const COUNT: Self = Self { column: FIRST, row: 3, text: label!("help.repeat") };
}

pub(crate) struct Binding {
    pub(crate) action: Action,
    /// Its name under `[keys]` in the config.
    pub(super) name: &'static str,
    pub(super) default_keys: &'static [&'static str],
    /// Its word in the footer, unless a screen gives the key another meaning.
    hint: Label,
    in_game: Option<HelpLine>,
    in_review: Option<HelpLine>,
}

pub(crate) const BINDINGS: &[Binding] = &[
    bind(Move(Left), "left", &["left", "h", "a"], label!("hint.move"))
        .in_game(FIRST, 0, label!("help.move"))
        .in_review(FIRST, 1, label!("hint.step")),
    bind(Move(Down), "down", &["down", "j", "s"], label!("hint.move"))
        .in_game(FIRST, 0, label!("help.move"))
        .in_review(FIRST, 2, label!("hint.speed")),
    bind(Move(Up), "up", &["up", "k", "w"], label!("hint.move"))
        .in_game(FIRST, 0, label!("help.move"))
        .in_review(FIRST, 2, label!("hint.speed")),
    bind(Move(Right), "right", &["right", "l", "d"], label!("hint.move"))
        .in_game(FIRST, 0, label!("help.move"))
        .in_review(FIRST, 1, label!("hint.step")),
    bind(Jump(Left), "jump_left", &["shift+left", "shift+h"], label!("hint.move"))
        .in_game(FIRST, 4, label!("help.jump"))
        .in_review(FIRST, 5, label!("help.signs")),
    bind(Jump(Down), "jump_down", &["shift+down", "shift+j"], label!("hint.move")).in_game(
        FIRST,
        4,
        label!("help.jump"),
    ),
    bind(Jump(Up), "jump_up", &["shift+up", "shift+k"], label!("hint.move")).in_game(
        FIRST,
        4,
        label!("help.jump"),
    ),
    bind(Jump(Right), "jump_right", &["shift+right", "shift+l"], label!("hint.move"))
        .in_game(FIRST, 4, label!("help.jump"))
        .in_review(FIRST, 5, label!("help.signs")),
    bind(Edge(Left), "edge_left", &["home"], label!("hint.move"))
        .in_game(FIRST, 5, label!("help.sides"))
        .in_review(FIRST, 6, label!("help.start_and_end")),
    bind(Edge(Down), "edge_down", &["pagedown"], label!("hint.move")).in_game(
        FIRST,
        6,
        label!("help.ends"),
    ),
    bind(Edge(Up), "edge_up", &["pageup"], label!("hint.move")).in_game(
        FIRST,
        6,
        label!("help.ends"),
    ),
    bind(Edge(Right), "edge_right", &["end"], label!("hint.move"))
        .in_game(FIRST, 5, label!("help.sides"))
        .in_review(FIRST, 6, label!("help.start_and_end")),
    bind(NextNumber, "next_number", &["tab"], label!("hint.next"))
        .in_game(FIRST, 7, label!("help.next_number"))
        .in_review(FIRST, 3, label!("help.next_mistake")),
    bind(PreviousNumber, "previous_number", &["shift+tab"], label!("hint.back"))
        .in_game(FIRST, 8, label!("help.previous_number"))
        .in_review(FIRST, 4, label!("help.last_mistake")),
    bind(GoTo, "go_to", &["g"], label!("hint.go")).in_game(FIRST, 9, label!("help.go_to")),
    bind(Pick, "pick", &["space", "enter"], label!("hint.pick"))
        .in_game(FIRST, 1, label!("help.pick"))
        .in_review(FIRST, 0, label!("help.play")),
    bind(Flag, "flag", &["f"], label!("hint.flag")).in_game(FIRST, 2, label!("help.flag")),
    bind(New, "new", &["n"], label!("hint.new")).in_game(SECOND, 0, label!("help.new")),
    bind(Again, "again", &["r"], label!("hint.again")).in_game(SECOND, 1, label!("help.again")),
    bind(Continue, "continue", &["c"], label!("hint.resume"))
        .in_game(SECOND, 2, label!("help.continue"))
        .in_review(SECOND, 1, label!("help.take_over")),
    bind(Review, "review", &["v"], label!("hint.review")).in_game(SECOND, 6, label!("help.review")),
    bind(Delete, "delete", &["delete", "backspace"], label!("hint.delete")),
    bind(Tip, "tip", &["t"], label!("hint.tip")).in_game(SECOND, 3, label!("help.tip")),
    bind(Odds, "odds", &["o"], label!("hint.odds"))
        .in_game(SECOND, 4, label!("help.odds"))
        .in_review(SECOND, 0, label!("help.odds")),
    bind(Undo, "undo", &["u"], label!("hint.undo")).in_game(SECOND, 5, label!("help.undo")),
    bind(Code, "code", &["y"], label!("hint.code")).in_game(SECOND, 7, label!("help.code")),
    bind(Pause, "pause", &["p"], label!("hint.pause")).in_game(SECOND, 8, label!("help.pause")),
    bind(Menu, "menu", &["m", "esc"], label!("hint.menu"))
        .in_game(SECOND, 9, label!("help.menu"))
        .in_review(SECOND, 2, label!("hint.back")),
    bind(Help, "help", &["?"], label!("hint.help")).in_game(SECOND, 10, label!("help.help")),
    bind(Quit, "quit", &["q"], label!("hint.quit")).in_game(SECOND, 11, label!("help.quit")),
];

const fn bind(
    action: Action,
    name: &'static str,
    default_keys: &'static [&'static str],
    hint: Label,
) -> Binding {
    Binding { action, name, default_keys, hint, in_game: None, in_review: None }
}

impl Binding {
    const fn in_game(self, column: u8, row: u8, text: Label) -> Self {
        Self { in_game: Some(HelpLine { column, row, text }), ..self }
    }

    const fn in_review(self, column: u8, row: u8, text: Label) -> Self {
        Self { in_review: Some(HelpLine { column, row, text }), ..self }
    }

    pub(crate) fn help_line(&self, topic: HelpTopic) -> Option<HelpLine> {
        match topic {
            HelpTopic::Game => self.in_game,
            HelpTopic::Review => self.in_review,
        }
    }
}

impl Action {
    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.action == self)
    }

    pub(super) fn name(self) -> &'static str {
        self.binding().map_or("", |binding| binding.name)
    }

    /// Its word in the footer.
    pub(crate) fn hint(self) -> Option<Label> {
        self.binding().map(|binding| binding.hint)
    }
}
