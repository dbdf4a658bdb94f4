//! What is offered in place of a game, until its first pick.

use crate::files::config::Action;
use crate::game::Summary;
use crate::message::{Message, msg};
use crate::store::Store;
use crate::text::phrases;
use crate::tui::app::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offer {
    Nothing,
    Unfinished(Summary),
    /// For a player who has played nothing here.
    Lesson,
}

impl Offer {
    /// The player did not ask for one, so a fault is not reported until a save fails.
    pub(super) fn find(store: &mut Store) -> Self {
        match store.last_unfinished() {
            Ok(Some(game)) => Self::Unfinished(game),
            _ if store.is_unused() => Self::Lesson,
            _ => Self::Nothing,
        }
    }
}

pub(super) fn to_continue(game: &Summary, cx: &Context) -> Message {
    msg!(
        "store.offer",
        key = cx.key_label(Action::Continue),
        board = phrases::dimensions(game.spec),
        time = phrases::clock(game.state.time_ms)
    )
}
