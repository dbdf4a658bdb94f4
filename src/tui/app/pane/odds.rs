//! The odds on a board, while they are switched on.

use crate::core::{Pos, View};
use crate::message::msg;
use crate::solver::Analysis;
use crate::text::advice;
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Notice, Tone};

#[derive(Debug, Default)]
pub(super) struct OddsOverlay {
    /// The last that came. They stay up while newer ones are worked out, so nothing flickers.
    analysis: Option<Analysis>,
    /// How many cells were covered when they were last asked for. Flags change no odds.
    covered_when_asked: Option<usize>,
    task: Option<Task<Option<Analysis>>>,
}

impl OddsOverlay {
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    pub(super) fn notice(&self, cursor: Pos) -> Notice {
        let (Some(analysis), None) = (&self.analysis, &self.task) else {
            return Tone::Quiet.say(msg!("play.thinking"));
        };
        match analysis.chance(cursor) {
            Some(risk) => Tone::Plain.say(advice::odds(risk, analysis.is_exact())),
            None => Tone::Quiet.say(advice::lowest(analysis, cursor)),
        }
    }

    /// Takes odds that have come, and asks again if the board has changed. On a very large board
    /// they cover only the part near the cursor, so it also asks when the cursor leaves that part.
    pub(super) fn refresh(&mut self, view: &View, cursor: Pos, cx: &mut Context) {
        if let Some(analysis) = job::finished(&mut self.task) {
            self.analysis = analysis;
        }
        let board_changed = self.covered_when_asked != Some(view.covered());
        let cursor_left = self.task.is_none()
            && self.analysis.as_ref().is_some_and(|odds| !odds.serves(view, cursor));
        if board_changed || cursor_left {
            self.covered_when_asked = Some(view.covered());
            let view = view.clone();
            self.task = Some(
                cx.spawn_unawaited(move |control| Analysis::near(&view, cursor, control).ok()),
            );
        }
    }
}
