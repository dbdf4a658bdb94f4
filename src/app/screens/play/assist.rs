//! The help that a game offers: tips, the explanation of a loss, the odds, undo and practice.

use super::Play;
use crate::app::controller::Next;
use crate::app::pane::TipOverlay;
use crate::app::screens::sitting::SittingScreen;
use crate::app::{Context, Tone};
use crate::game::Help;
use crate::message::msg;
use crate::practice::SittingPlan;
use crate::text::phrases;

impl Play {
    pub(super) fn next_tip(&mut self, cx: &mut Context) {
        if !self.pane.tip.is_empty() {
            self.pane.advance_tip();
        } else if self.game().view().is_untouched() {
            cx.tell(Tone::Plain, phrases::welcome(self.game()));
        } else if !self.game().is_over() {
            self.session.take_help(Help::Tip);
            self.pane.tip = TipOverlay::for_next_move(self.game().view(), self.pane.cursor(), cx);
        }
    }

    /// Works out the proof behind the verdict on a loss, so that its numbers can be lit.
    pub(super) fn prepare_explanation(&mut self, cx: &mut Context) {
        if let Some((view, step)) = self.game().fatal_move() {
            self.pane.tip = TipOverlay::for_past_move(view, step, self.position.verdict, cx);
        }
    }

    pub(super) fn offers_lesson(&self) -> bool {
        self.offer == super::Offer::Lesson
            && self.game().view().is_untouched()
            && !self.is_dealing()
    }

    pub(crate) fn can_practise_loss(&self) -> bool {
        self.position.verdict.is_some_and(SittingPlan::suits_loss)
    }

    pub(super) fn practise_loss(&self, cx: &mut Context) -> Next {
        let Some(verdict) = self.position.verdict else { return Next::Stay };
        let game = self.game().clone();
        Next::push(SittingScreen::planned_by(move || SittingPlan::for_loss(&game, verdict), cx))
    }

    pub(super) fn toggle_odds(&mut self, cx: &mut Context) {
        if !self.game().has_started() {
            cx.tell(Tone::Quiet, msg!("odds.not_yet"));
        } else if !self.game().is_over() {
            self.session.take_help(Help::Odds);
            self.pane.show_odds(!self.pane.shows_odds());
            // The odds are given on the line where the tip stands.
            self.pane.tip = TipOverlay::default();
        }
    }

    pub(super) fn refresh_odds(&mut self, cx: &mut Context) {
        if !self.game().is_over() {
            self.pane.refresh_odds(self.session.game().view(), cx);
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(undone) = self.session.undo() else {
            return cx.tell(Tone::Quiet, msg!("play.no_undo"));
        };
        self.pane.go(undone.at);
        // The old odds must not stay up over cells that are covered again.
        self.pane.show_odds(self.pane.shows_odds());
        self.board_changed(cx);
    }
}
