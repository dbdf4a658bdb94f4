//! Making moves, and waiting for the board when the first one needs it.

use super::work::{Asked, Question};
use super::{App, Tone};
use crate::core::Layout;
use crate::deal::NotFound;
use crate::game::{DealPlan, Move};
use crate::message::msg;
use crate::solver::JobControl;
use crate::text::phrases;

impl App {
    /// Plays a move, dealing first if it is the first pick.
    pub(super) fn make(&mut self, step: Move) {
        if self.play.game.is_over() || self.play.is_dealing() {
            return;
        }
        if self.play.game.is_stray_first_pick(step)
            && self.play.stray_pick.replace(step.at) != Some(step.at)
        {
            return self.tell(Tone::Warning, msg!("confirm.off_start"));
        }
        match self.play.game.plan_needed_for(step) {
            None => self.play_move(step),
            // The player has been told that there is no such board, and picks again.
            Some(plan) if plan.no_guess && self.play.dealing.known().is_some() => {
                self.play.game.revise(|plan| DealPlan { no_guess: false, ..plan });
                self.make(step);
                self.tell(Tone::Warning, msg!("deal.ordinary"));
            }
            Some(plan) if plan.no_guess => {
                self.play.dealing = Asked::Waiting(self.ask(Question::Deal(plan, step)))
            }
            Some(plan) => self.dealt(plan.deal(step.at, &JobControl::default()), step),
        }
    }

    pub(super) fn dealt(&mut self, layout: Result<Layout, NotFound>, step: Move) {
        match layout {
            Ok(layout) => {
                self.play.dealing = Asked::No;
                self.play.game.accept(layout);
                self.play_move(step);
            }
            Err(failure) => self.play.dealing = Asked::Known(failure),
        }
    }

    fn play_move(&mut self, step: Move) {
        let game = &mut self.play.game;
        game.play(step);
        if game.moves().last().is_some_and(|played| played.changed) {
            self.board_changed();
        } else if let Some(why) = phrases::why_nothing_changed(game) {
            self.tell(Tone::Quiet, why);
        }
    }

    /// Drops what was worked out for the board as it was.
    pub(super) fn board_changed(&mut self) {
        let game = &self.play.game;
        (self.play.tip, self.play.record) = (Asked::No, None);
        self.play.scores = game.is_over().then(|| game.scores());
        let question = game
            .fatal_move()
            .map(|(view, step)| Question::Verdict(view, step, game.promised_start()));
        self.play.verdict =
            question.map_or(Asked::No, |question| Asked::Waiting(self.ask(question)));
    }
}
