//! The player's best game, for the pace bar.

use crate::derived;
use crate::game::{BoardKind, Game, Rival};
use crate::tui::app::Context;
use crate::tui::app::job::{self, Task};

#[derive(Debug, Default)]
pub(super) struct BestPace {
    /// The kind whose best game has been asked for.
    kind: Option<BoardKind>,
    task: Option<Task<Option<Rival>>>,
    pub(super) best: Option<Rival>,
}

impl BestPace {
    /// Asks for the best game like `game`, if the settings want one and it has not been asked for.
    pub(super) fn follow(&mut self, game: &Game, cx: &mut Context) {
        let quick = game.is_quick() || cx.settings.move_options_in(game).quick;
        let is_wanted = cx.settings.pace && game.rival.is_none() && !game.origin.known;
        let kind = is_wanted.then(|| BoardKind { quick, ..game.kind() });
        if kind != self.kind {
            let task = kind.map(|kind| {
                cx.slow_query_unawaited(move |store, _| derived::best_as_rival(store, kind))
            });
            *self = Self { kind, task, best: None };
        }
    }

    pub(super) fn on_job_done(&mut self) {
        if let Some(best) = job::finished(&mut self.task) {
            self.best = best;
        }
    }
}
