//! The tip key in a review, which explains the move on show.

use super::Review;
use crate::app::pane::TipOverlay;
use crate::app::{Context, Tone};
use crate::message::msg;

impl Review {
    pub(crate) fn is_explaining(&self) -> bool {
        self.pane.tip.is_open()
    }

    pub(crate) fn has_more_explanation(&self) -> bool {
        self.pane.tip.has_more()
    }

    /// The index of the coming move; at the end, of the last.
    pub(super) fn current_move(&self) -> usize {
        self.playback.next.min(self.game().moves().len().saturating_sub(1))
    }

    /// Opens the explanation, or turns its page. It waits for the verdicts, which it goes by.
    pub(super) fn explain(&mut self, cx: &mut Context) {
        self.playback.is_playing = false;
        self.prepare_explanation(cx);
        if !self.pane.tip.is_empty() {
            self.pane.advance_tip();
        } else if self.task.is_none() {
            cx.tell(Tone::Quiet, msg!("review.no_proof"));
        }
    }

    pub(super) fn prepare_explanation(&mut self, cx: &mut Context) {
        let index = self.current_move();
        let Some(review) = self.moves.get(index) else { return };
        if self.explained == Some(index) {
            return;
        }
        let before = if self.playback.is_at_end() {
            self.game().field_after(index)
        } else {
            Some(self.playback.field.clone())
        };
        if let Some(before) = before {
            let step = self.game().moves()[index].step;
            self.pane.tip =
                TipOverlay::for_past_move(before.view().clone(), step, review.verdict, cx);
            self.explained = Some(index);
        }
    }
}
