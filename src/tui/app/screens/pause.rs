//! The pause. Like any screen in front of the game, it hides the board and holds the clock.

use super::help::HelpPage;
use crate::files::config::{Action, HelpTopic};
use crate::game::Game;
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input};

#[derive(Debug)]
pub(crate) struct Pause {
    pub(crate) elapsed_ms: u64,
}

impl Pause {
    pub(super) fn over(game: &Game) -> Self {
        Self { elapsed_ms: game.elapsed_ms() }
    }
}

impl Controller for Pause {
    fn meanings(&self) -> &'static [Action] {
        &[Action::Choose, Action::Back]
    }

    fn on_input(&mut self, input: Input, _: &mut Context) -> Next {
        match input.action() {
            Some(Action::Pause | Action::Choose | Action::Back) => Next::Pop,
            Some(Action::Help) => Next::push(HelpPage::new(HelpTopic::Game)),
            _ => Next::Stay,
        }
    }
}
