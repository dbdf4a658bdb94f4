//! What the board of a finished no-guess game needed.

use crate::deal::{self, Grade};
use crate::game::Game;
use crate::message::Message;
use crate::text::{logic, phrases};
use crate::tui::app::Context;
use crate::tui::app::job::{self, Task};

#[derive(Debug, Default)]
pub(super) struct LogicNeeded {
    task: Option<Task<Option<Grade>>>,
    grade: Option<Grade>,
}

impl LogicNeeded {
    /// Begins to grade the board on another thread, if `game` is a finished no-guess game.
    pub(super) fn of(game: &Game, cx: &mut Context) -> Self {
        let task = game.board_to_grade().map(|(layout, start)| {
            cx.spawn_unawaited(move |control| deal::grade(&layout, start, control))
        });
        Self { task, grade: None }
    }

    pub(super) fn on_job_done(&mut self) {
        if let Some(grade) = job::finished(&mut self.task) {
            self.grade = grade;
        }
    }

    /// The result of `game`, with what its board needed once that is known.
    pub(super) fn outcome(&self, game: &Game) -> Option<Message> {
        match self.grade {
            Some(grade) => logic::outcome(game, grade),
            None => phrases::outcome(game),
        }
    }
}
