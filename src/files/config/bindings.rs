//! The one table of keys. The keymap, the config and the manual page all come from it.

use super::Action::{self, *};
use super::Direction::{Down, Left, Right, Up};
use crate::message::{Label, label};

pub(crate) struct Binding {
    pub(crate) action: Action,
    /// Its name under `[keys]` in the config.
    pub(crate) name: &'static str,
    pub(crate) default_keys: &'static [&'static str],
    /// Whether its default keys give way to a player's own use of them. Every binding added after
    /// release 1.0 does, so that an old config stays valid.
    pub(super) yields: bool,
}

pub(crate) const BINDINGS: &[Binding] = &[
    bind(Move(Left), "left", &["left", "h", "a"]),
    bind(Move(Down), "down", &["down", "j", "s"]),
    bind(Move(Up), "up", &["up", "k", "w"]),
    bind(Move(Right), "right", &["right", "l", "d"]),
    bind(Jump(Left), "jump_left", &["shift+left", "shift+h"]),
    bind(Jump(Down), "jump_down", &["shift+down", "shift+j"]),
    bind(Jump(Up), "jump_up", &["shift+up", "shift+k"]),
    bind(Jump(Right), "jump_right", &["shift+right", "shift+l"]),
    bind(Edge(Left), "edge_left", &["home"]),
    bind(Edge(Down), "edge_down", &["pagedown"]),
    bind(Edge(Up), "edge_up", &["pageup"]),
    bind(Edge(Right), "edge_right", &["end"]),
    bind(NextNumber, "next_number", &["tab"]),
    bind(PreviousNumber, "previous_number", &["shift+tab"]),
    bind(GoTo, "go_to", &["g"]),
    bind(Pick, "pick", &["space", "enter"]),
    bind(Flag, "flag", &["f"]),
    bind(New, "new", &["n"]),
    bind(Restart, "restart", &["f2"]).yielding(),
    bind(Again, "again", &["r"]),
    bind(Race, "race", &["shift+r"]).yielding(),
    bind(Continue, "continue", &["c"]),
    bind(Review, "review", &["v"]),
    bind(Delete, "delete", &["delete", "backspace"]),
    bind(FilterBoard, "filter_board", &["b"]).yielding(),
    bind(FilterResult, "filter_result", &["e"]).yielding(),
    bind(FilterImported, "filter_imported", &["i"]).yielding(),
    bind(ReverseOrder, "reverse_order", &["z"]).yielding(),
    bind(NextIdleClick, "next_idle_click", &["x"]).yielding(),
    bind(Tip, "tip", &["t"]),
    bind(Odds, "odds", &["o"]),
    bind(Undo, "undo", &["u"]),
    bind(Analyse, "analyse", &["="]).yielding(),
    bind(Code, "code", &["y"]),
    bind(Pause, "pause", &["p"]),
    bind(Menu, "menu", &["m", "esc"]),
    bind(Help, "help", &["?"]),
    bind(Quit, "quit", &["q"]),
];

const fn bind(
    action: Action,
    name: &'static str,
    default_keys: &'static [&'static str],
) -> Binding {
    Binding { action, name, default_keys, yields: false }
}

impl Binding {
    const fn yielding(self) -> Self {
        Self { yields: true, ..self }
    }
}

/// The name of `action` under `[keys]`.
pub(super) fn name_of(action: Action) -> &'static str {
    BINDINGS.iter().find(|binding| binding.action == action).map_or("", |binding| binding.name)
}

/// The word for `action` in the footer.
pub(crate) fn hint_for(action: Action) -> Label {
    match action {
        Move(_) | Jump(_) | Edge(_) => label!("hint.move"),
        NextNumber => label!("hint.next"),
        PreviousNumber | Back => label!("hint.back"),
        GoTo => label!("hint.go"),
        Pick => label!("hint.pick"),
        Flag => label!("hint.flag"),
        New | Restart => label!("hint.new"),
        Race => label!("race.hint"),
        ShowSplits => label!("race.splits_hint"),
        Again => label!("hint.again"),
        Continue => label!("hint.resume"),
        Review => label!("hint.review"),
        Delete => label!("hint.delete"),
        FilterBoard => label!("games.any_board"),
        FilterResult => label!("games.any_result"),
        FilterImported => label!("games.any_source"),
        ReverseOrder | SortBy(_) => label!("games.reverse"),
        NextIdleClick => label!("report_page.next_idle"),
        Tip => label!("hint.tip"),
        Odds => label!("hint.odds"),
        Undo => label!("hint.undo"),
        Analyse => label!("analysis.hint"),
        Resize => label!("analysis.hint_size"),
        Clear => label!("analysis_help.clear"),
        Code => label!("hint.code"),
        Pause => label!("hint.pause"),
        Menu => label!("hint.menu"),
        Help => label!("hint.help"),
        Quit => label!("hint.quit"),
        Choose => label!("hint.open"),
        NextPage | PreviousPage | ShowPage(_) => label!("settings.page"),
        Explain => label!("hint.why"),
        StartLesson => label!("lessons_page.title"),
        Practise => label!("practice.hint"),
        Skip => label!("practice.skip"),
        PlayOrStop => label!("hint.play"),
        NextMistake => label!("hint.mistake"),
        PreviousMistake => label!("help.last_mistake"),
        TakeOver => label!("hint.take_over"),
        ShowReport => label!("report_page.to_report"),
        ShowMoves => label!("report_page.to_board"),
        FewestClicks => label!("clicks.hint"),
    }
}
