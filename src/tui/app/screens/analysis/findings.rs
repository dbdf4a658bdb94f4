//! The answer to the position on the screen, as it comes from other threads. No key waits for it.

use std::sync::Arc;

use crate::core::{Pos, View};
use crate::solver::{Analysis, ChancesToWin, PositionAnswer};
use crate::tui::app::Context;
use crate::tui::app::job::{self, Task};

/// The chances to win are costly, so they wait for a pause this long in the typing.
const PAUSE_MS: u64 = 150;

#[derive(Debug, Default)]
pub(super) struct Findings {
    /// The position that was last asked about.
    asked: Option<View>,
    /// The last that came. It stays up while a newer one is worked out, so nothing flickers.
    answer: Option<Arc<PositionAnswer>>,
    task: Option<Task<PositionAnswer>>,
    chances: Option<ChancesToWin>,
    chances_task: Option<Task<Option<ChancesToWin>>>,
    /// How long until the chances are worked out, or narrowed further.
    chances_due_in: Option<u64>,
}

impl Findings {
    /// The odds to draw, even if they are of the position before the last edit.
    pub(super) fn latest_odds(&self) -> Option<&Analysis> {
        self.answer.as_ref()?.odds()
    }

    /// The answer, once it is for the position as it stands.
    pub(super) fn answer(&self) -> Option<&PositionAnswer> {
        self.answer.as_deref().filter(|_| self.task.is_none())
    }

    /// The chances to win, if the next move must be a guess.
    pub(super) fn chances(&self) -> Option<&ChancesToWin> {
        self.chances.as_ref()
    }

    pub(super) fn is_working_on_chances(&self) -> bool {
        self.chances_task.is_some() || self.chances_due_in.is_some()
    }

    /// Asks again if `view` has changed, or if on a very large board the cursor has left the part
    /// that was looked at. Dropping the older tasks cancels them.
    pub(super) fn follow(&mut self, view: &View, cursor: Pos, cx: &mut Context) {
        let cursor_left = self
            .answer()
            .and_then(PositionAnswer::odds)
            .is_some_and(|odds| !odds.serves(view, cursor));
        if self.asked.as_ref() != Some(view) || cursor_left {
            let (asked, view) = (Some(view.clone()), view.clone());
            let task =
                Some(cx.spawn_unawaited(move |control| PositionAnswer::of(&view, cursor, control)));
            *self = Self { asked, task, answer: self.answer.take(), ..Self::default() };
        }
    }

    pub(super) fn receive(&mut self) {
        if let Some(answer) = job::finished(&mut self.task) {
            // Where to start on an empty board depends on what a game promises for its first cell.
            let has_begun = self.asked.as_ref().is_some_and(|view| !view.is_untouched());
            self.chances_due_in = (has_begun && answer.needs_guess()).then_some(PAUSE_MS);
            self.answer = Some(Arc::new(answer));
        }
        if let Some(chances) = job::finished(&mut self.chances_task) {
            self.chances_due_in =
                chances.as_ref().is_some_and(|chances| !chances.is_final()).then_some(0);
            self.chances = chances;
        }
    }

    pub(super) fn next_tick(&self) -> Option<u64> {
        self.chances_due_in
    }

    pub(super) fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) {
        self.chances_due_in = self.chances_due_in.map(|ms| ms.saturating_sub(passed_ms));
        if self.chances_due_in.take_if(|ms| *ms == 0).is_some()
            && let (Some(view), Some(answer)) = (self.asked.clone(), self.answer.clone())
        {
            let so_far = self.chances.clone();
            self.chances_task = Some(cx.spawn_unawaited(move |control| match so_far {
                Some(chances) => chances.refine(control),
                None => ChancesToWin::of(&view, answer.odds()?, control),
            }));
        }
    }
}
