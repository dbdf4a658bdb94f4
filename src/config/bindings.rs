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
    pub(crate) name: &'static str,
    pub(crate) default_keys: &'static [&'static str],
    /// Whether its default keys give way to a player's own use of them. Every binding added after
    /// release 1.0 does, so that an old config stays valid.
    pub(super) yields: bool,
    /// Its word in the footer, unless a screen gives the key another meaning.
    hint: Label,
    in_game: Option<HelpLine>,
    in_review: Option<HelpLine>,
}

pub(crate) const BINDINGS: &[Binding] = &[
    bind(Move(Left), "left", &["left", "h", "a"], label!("hint.move"))
        .game_help(FIRST, 0, label!("help.move"))
        .review_help(FIRST, 1, label!("hint.step")),
    bind(Move(Down), "down", &["down", "j", "s"], label!("hint.move"))
        .game_help(FIRST, 0, label!("help.move"))
        .review_help(FIRST, 2, label!("hint.speed")),
    bind(Move(Up), "up", &["up", "k", "w"], label!("hint.move"))
        .game_help(FIRST, 0, label!("help.move"))
        .review_help(FIRST, 2, label!("hint.speed")),
    bind(Move(Right), "right", &["right", "l", "d"], label!("hint.move"))
        .game_help(FIRST, 0, label!("help.move"))
        .review_help(FIRST, 1, label!("hint.step")),
    bind(Jump(Left), "jump_left", &["shift+left", "shift+h"], label!("hint.move"))
        .game_help(FIRST, 4, label!("help.jump"))
        .review_help(FIRST, 5, label!("help.signs")),
    bind(Jump(Down), "jump_down", &["shift+down", "shift+j"], label!("hint.move")).game_help(
        FIRST,
        4,
        label!("help.jump"),
    ),
    bind(Jump(Up), "jump_up", &["shift+up", "shift+k"], label!("hint.move")).game_help(
        FIRST,
        4,
        label!("help.jump"),
    ),
    bind(Jump(Right), "jump_right", &["shift+right", "shift+l"], label!("hint.move"))
        .game_help(FIRST, 4, label!("help.jump"))
        .review_help(FIRST, 5, label!("help.signs")),
    bind(Edge(Left), "edge_left", &["home"], label!("hint.move"))
        .game_help(FIRST, 5, label!("help.sides"))
        .review_help(FIRST, 6, label!("help.start_and_end")),
    bind(Edge(Down), "edge_down", &["pagedown"], label!("hint.move")).game_help(
        FIRST,
        6,
        label!("help.ends"),
    ),
    bind(Edge(Up), "edge_up", &["pageup"], label!("hint.move")).game_help(
        FIRST,
        6,
        label!("help.ends"),
    ),
    bind(Edge(Right), "edge_right", &["end"], label!("hint.move"))
        .game_help(FIRST, 5, label!("help.sides"))
        .review_help(FIRST, 6, label!("help.start_and_end")),
    bind(NextNumber, "next_number", &["tab"], label!("hint.next"))
        .game_help(FIRST, 7, label!("help.next_number"))
        .review_help(FIRST, 3, label!("help.next_mistake")),
    bind(PreviousNumber, "previous_number", &["shift+tab"], label!("hint.back"))
        .game_help(FIRST, 8, label!("help.previous_number"))
        .review_help(FIRST, 4, label!("help.last_mistake")),
    bind(GoTo, "go_to", &["g"], label!("hint.go")).game_help(FIRST, 9, label!("help.go_to")),
    bind(Pick, "pick", &["space", "enter"], label!("hint.pick"))
        .game_help(FIRST, 1, label!("help.pick"))
        .review_help(FIRST, 0, label!("help.play")),
    bind(Flag, "flag", &["f"], label!("hint.flag"))
        .game_help(FIRST, 2, label!("help.flag"))
        .review_help(FIRST, 7, label!("clicks.help")),
    bind(New, "new", &["n"], label!("hint.new")).game_help(SECOND, 0, label!("help.new")),
    bind(Again, "again", &["r"], label!("hint.again")).game_help(SECOND, 1, label!("help.again")),
    bind(Continue, "continue", &["c"], label!("hint.resume"))
        .game_help(SECOND, 2, label!("help.continue"))
        .review_help(SECOND, 4, label!("help.take_over")),
    bind(Review, "review", &["v"], label!("hint.review"))
        .game_help(SECOND, 6, label!("help.review"))
        .review_help(SECOND, 3, label!("report_page.help_turn")),
    bind(Delete, "delete", &["delete", "backspace"], label!("hint.delete")),
    bind(FilterBoard, "filter_board", &["b"], label!("games.any_board")).yielding(),
    bind(FilterResult, "filter_result", &["e"], label!("games.any_result")).yielding(),
    bind(FilterImported, "filter_imported", &["i"], label!("games.any_source")).yielding(),
    bind(ReverseOrder, "reverse_order", &["z"], label!("games.reverse")).yielding(),
    bind(NextIdleClick, "next_idle_click", &["x"], label!("report_page.next_idle"))
        .yielding()
        .review_help(SECOND, 2, label!("report_page.next_idle")),
    bind(Tip, "tip", &["t"], label!("hint.tip"))
        .game_help(SECOND, 3, label!("help.tip"))
        .review_help(SECOND, 0, label!("review.help_why")),
    bind(Odds, "odds", &["o"], label!("hint.odds"))
        .game_help(SECOND, 4, label!("help.odds"))
        .review_help(SECOND, 1, label!("help.odds")),
    bind(Undo, "undo", &["u"], label!("hint.undo")).game_help(SECOND, 5, label!("help.undo")),
    bind(Code, "code", &["y"], label!("hint.code")).game_help(SECOND, 7, label!("help.code")),
    bind(Pause, "pause", &["p"], label!("hint.pause")).game_help(SECOND, 8, label!("help.pause")),
    bind(Menu, "menu", &["m", "esc"], label!("hint.menu"))
        .game_help(SECOND, 9, label!("help.menu"))
        .review_help(SECOND, 5, label!("hint.back")),
    bind(Help, "help", &["?"], label!("hint.help")).game_help(SECOND, 10, label!("help.help")),
    bind(Quit, "quit", &["q"], label!("hint.quit")).game_help(SECOND, 11, label!("help.quit")),
];

const fn bind(
    action: Action,
    name: &'static str,
    default_keys: &'static [&'static str],
    hint: Label,
) -> Binding {
    Binding { action, name, default_keys, yields: false, hint, in_game: None, in_review: None }
}

impl Binding {
    const fn yielding(self) -> Self {
        Self { yields: true, ..self }
    }

    const fn game_help(self, column: u8, row: u8, text: Label) -> Self {
        Self { in_game: Some(HelpLine { column, row, text }), ..self }
    }

    const fn review_help(self, column: u8, row: u8, text: Label) -> Self {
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
