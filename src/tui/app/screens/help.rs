//! Help: a page of rules and keys, and one of terms. Each scrolls if it must.

use crate::files::config::{Action, Direction, HelpTopic};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input, Room, list};

#[derive(Debug)]
pub(crate) struct HelpPage {
    pub(crate) topic: HelpTopic,
    pub(crate) shows_terms: bool,
    /// How many lines are above the window. [`Controller::fit`] keeps it within the page.
    pub(crate) scroll: u16,
}

impl HelpPage {
    pub(super) fn new(topic: HelpTopic) -> Self {
        Self { topic, shows_terms: false, scroll: 0 }
    }

    /// Opens on the terms, for a screen that shows scores.
    pub(super) fn on_terms() -> Self {
        Self { shows_terms: true, ..Self::new(HelpTopic::Game) }
    }
}

impl Controller for HelpPage {
    fn on_input(&mut self, input: Input, _: &mut Context) -> Next {
        if let Some(page) = list::page_after(input, usize::from(self.shows_terms), 2) {
            (self.shows_terms, self.scroll) = (page == 1, 0);
        }
        match input.action() {
            Some(Action::Move(Direction::Up)) => self.scroll = self.scroll.saturating_sub(1),
            Some(Action::Move(Direction::Down)) => self.scroll = self.scroll.saturating_add(1),
            Some(Action::Edge(Direction::Up | Direction::Left)) => self.scroll = 0,
            Some(Action::Edge(_)) => self.scroll = u16::MAX,
            Some(Action::Back | Action::Help | Action::Choose) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        self.scroll = self.scroll.min(room.overflow);
    }
}
