//! The game on the board, and what is remembered around it.

use super::{Notice, Tone, Viewport};
use crate::config::Action;
use crate::game::{Game, Scores};
use crate::message::msg;
use crate::text::phrases;

/// A key sequence that has begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pending {
    #[default]
    Nothing,
    /// How often to repeat the next move of the cursor.
    Count(u16),
    /// The row and column typed so far.
    GoTo(String),
    /// An action that takes a second press.
    Confirm(Action),
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) viewport: Viewport,
    pub(crate) pending: Pending,
    /// Worked out once, at the end.
    pub(crate) scores: Option<Scores>,
}

impl Play {
    pub(super) fn new(game: Game) -> Self {
        let viewport =
            Viewport::new(game.size(), game.origin.start.unwrap_or(game.size().centre()));
        Self { game, viewport, pending: Pending::Nothing, scores: None }
    }

    /// What the lines under the board say.
    pub(crate) fn notices(&self) -> Vec<Notice> {
        match &self.pending {
            Pending::Count(count) => vec![Tone::Plain.say(msg!("play.repeat", times = *count))],
            Pending::GoTo(typed) => {
                vec![Tone::Plain.say(msg!("play.go_to", typed = typed.as_str()))]
            }
            _ if self.game.is_over() => self.ending(),
            _ if self.game.is_under_way() => Vec::new(),
            _ => vec![Tone::Quiet.say(phrases::welcome(&self.game))],
        }
    }

    fn ending(&self) -> Vec<Notice> {
        let tone = if self.game.is_won() { Tone::Good } else { Tone::Bad };
        phrases::outcome(&self.game).map(|outcome| tone.say(outcome)).into_iter().collect()
    }
}
