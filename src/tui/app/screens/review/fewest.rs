//! The search for the fewest clicks, which starts when the report on a finished game is first shown.

use crate::game::Game;
use crate::learn::clicks::{self, Solution};
use crate::message::msg;
use crate::text;
use crate::tui::app::controller::Next;
use crate::tui::app::job::{self, Task};
use crate::tui::app::screens::fewest_clicks::FewestClicks;
use crate::tui::app::{Context, Tone};

#[derive(Debug, Default)]
pub(crate) struct FewestSearch {
    has_started: bool,
    task: Option<Task<Option<Solution>>>,
    /// There is none for an unfinished game, or for a board that is too large.
    pub(crate) solution: Option<Solution>,
}

impl FewestSearch {
    /// Starts the search if it has not been, and takes its result once it has ended.
    pub(super) fn advance(&mut self, game: &Game, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_started, true) {
            let game = game.clone();
            self.task =
                Some(cx.spawn_unawaited(move |control| clicks::of_finished(&game, control)));
        }
        if let Some(solution) = job::finished(&mut self.task) {
            self.solution = solution;
        }
    }

    /// Plays the solution on the board of `game`, or says why not.
    pub(super) fn play(&self, game: &Game, cx: &mut Context) -> Next {
        if let Some(solution) = &self.solution {
            return FewestClicks::new(game, solution, cx).map_or(Next::Stay, Next::push);
        }
        let is_due = !self.has_started || self.task.is_some();
        let why = if is_due && game.is_over() {
            msg!("clicks.counting")
        } else {
            text::clicks::why_none(game)
        };
        cx.tell(Tone::Quiet, why);
        Next::Stay
    }
}
