//! What a review's board shows of the coming move: the cursor, a better cell, and the verdict.

use super::Review;
use crate::app::pane::TipOverlay;
use crate::app::{Context, Emphasis, Notice, Scene, Tone};
use crate::core::Pos;
use crate::game::{MoveReview, Outcome};
use crate::message::{Message, msg};
use crate::text::{advice, phrases, verdicts};

impl Review {
    pub(crate) fn scene(&self) -> Scene<'_> {
        let field = &self.playback.field;
        self.pane.scene(field.view(), Some(field), self.better_cell())
    }

    /// The cell that would have been better than the next move, or than the fatal one.
    fn better_cell(&self) -> Option<(Pos, Emphasis)> {
        let review = match self.moves.get(self.playback.next) {
            None if self.game().outcome() == Outcome::Lost => self.moves.last()?,
            next => next?,
        };
        let safe = review.verdict?.missed().map(|safe| (safe, Emphasis::Safe));
        safe.or(review.best.map(|best| (best.at, Emphasis::Focus)))
    }

    /// How far the verdicts have got, until they are all in.
    pub(crate) fn progress(&self) -> Option<Message> {
        let done = phrases::percent(self.task.as_ref()?.percent().into(), 0);
        Some(msg!("review.progress", done = done))
    }

    pub(crate) fn notice(&self) -> Notice {
        if let Some(progress) = self.progress() {
            return Tone::Quiet.say(progress);
        }
        if let Some(page) = self.pane.tip.notice() {
            return page;
        }
        let Some(played) = self.playback.coming() else {
            let tone = if self.game().is_won() { Tone::Good } else { Tone::Warning };
            return tone.say(advice::ending(self.game(), &self.moves));
        };
        if self.playback.next == 0 {
            return Tone::Plain.say(verdicts::tally(&self.moves));
        }
        let review = self.moves.get(self.playback.next).copied().unwrap_or_default();
        let tone = if review.is_mistake() {
            Tone::Bad
        } else if review.is_notable() {
            Tone::Warning
        } else {
            Tone::Plain
        };
        tone.say(verdicts::on_move(played, review))
    }

    /// Puts the cursor on the coming move, lights the proof of a mistake, and keeps the odds up
    /// to date.
    pub(super) fn follow_playback(&mut self, cx: &mut Context) {
        let index = self.current_move();
        if self.explained != Some(index) {
            self.explained = None;
            self.pane.tip = TipOverlay::default();
        }
        if !self.playback.is_playing && self.moves.get(index).is_some_and(MoveReview::is_mistake) {
            self.prepare_explanation(cx);
        }
        if !self.is_explaining()
            && let Some(played) = self.game().moves().get(index)
        {
            self.pane.go(played.step.at);
        }
        self.pane.refresh_odds(self.playback.field.view(), cx);
    }
}
