//! The statistics, one kind of board at a time.

use std::sync::Arc;

use super::help::HelpPage;
use crate::app::controller::{Controller, Next};
use crate::app::{Context, History, Input, Reply, Request};
use crate::config::{Action, Direction, wrapped_index};
use crate::game::BoardKind;

#[derive(Debug)]
pub(crate) struct StatsPage {
    /// `None` until the store has sent it.
    pub(crate) history: Option<Arc<History>>,
    pub(crate) selected: usize,
    opens_on: BoardKind,
}

impl StatsPage {
    pub(super) fn new(opens_on: BoardKind, cx: &mut Context) -> Self {
        cx.request(Request::History);
        Self { history: None, selected: 0, opens_on }
    }
}

impl Controller for StatsPage {
    fn on_input(&mut self, input: Input, _: &mut Context) -> Next {
        let forward = match input.action() {
            Some(Action::Move(Direction::Left | Direction::Up) | Action::PreviousNumber) => false,
            Some(Action::Move(_) | Action::NextNumber | Action::Pick) => true,
            Some(Action::Help) => return Next::push(HelpPage::on_terms()),
            Some(Action::Menu) => return Next::Pop,
            _ => return Next::Stay,
        };
        let kinds = self.history.as_ref().map_or(0, |history| history.stats.len());
        self.selected = wrapped_index(self.selected, kinds.max(1), forward);
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) -> Next {
        match reply {
            Reply::History(history) => {
                self.selected =
                    history.stats.iter().position(|stats| stats.kind == self.opens_on).unwrap_or(0);
                self.history = Some(history.clone());
            }
            Reply::Failed(_) if self.history.is_none() => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
