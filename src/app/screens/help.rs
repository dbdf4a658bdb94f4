//! A page of help, which scrolls if it must.

use crate::app::controller::{Controller, Next};
use crate::app::{Context, Input, Room};
use crate::config::{Action, Direction, HelpTopic};

#[derive(Debug)]
pub(crate) struct HelpPage {
    pub(crate) topic: HelpTopic,
    /// How many lines are above the window. [`Controller::fit`] keeps it within the page.
    pub(crate) scroll: u16,
}

impl HelpPage {
    pub(super) fn new(topic: HelpTopic) -> Self {
        Self { topic, scroll: 0 }
    }
}

impl Controller for HelpPage {
    fn on_input(&mut self, input: Input, _: &mut Context) -> Next {
        match input.action() {
            Some(Action::Move(Direction::Up)) => self.scroll = self.scroll.saturating_sub(1),
            Some(Action::Move(Direction::Down)) => self.scroll = self.scroll.saturating_add(1),
            Some(Action::Edge(Direction::Up | Direction::Left)) => self.scroll = 0,
            Some(Action::Edge(_)) => self.scroll = u16::MAX,
            Some(Action::Menu | Action::Help | Action::Pick) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }

    fn fit(&mut self, room: Room) {
        self.scroll = self.scroll.min(room.overflow);
    }
}
