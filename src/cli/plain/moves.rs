//! Opening and flagging, and the end of a game.

use super::{Done, PlainGame, PositionFacts, report};
use crate::cli::progress_bar;
use crate::core::Pos;
use crate::deal;
use crate::game::{Move, MoveResult};
use crate::message::msg;
use crate::practice::SittingPlan;
use crate::text::session as wording;
use crate::text::{logic, phrases, sharing};

impl PlainGame {
    pub(super) fn open(&mut self, at: Pos) -> Done {
        self.make(self.settings.move_options.pick(self.game().view(), at, true))
    }

    pub(super) fn flag(&mut self, at: Pos) -> Done {
        self.make(self.settings.move_options.flag(self.game().view(), at))
    }

    pub(super) fn refuse_if_over(&self) -> Done {
        if self.game().is_over() { Err(msg!("plain.is_over").into()) } else { Ok(()) }
    }

    fn make(&mut self, step: Move) -> Done {
        self.refuse_if_over()?;
        let before = self.game().view().clone();
        let options = self.settings.move_options;
        let mut result = self.session.make(step, options);
        if let MoveResult::NeedsDeal(plan) = result {
            result = self.session.dealt(progress_bar::deal(plan, step.at, true), step, options);
        }
        self.console.say_all(wording::about_move(result))?;
        if result == MoveResult::NoBoardFound {
            self.console.say_all(self.session.deal_failure().map(logic::offer))?;
        }
        if !matches!(result, MoveResult::Played { .. }) {
            return Ok(());
        }
        if self.game().last_move_changed() {
            self.position = PositionFacts::default();
        }
        // The move is on disk before it is answered.
        self.save()?;
        if self.game().is_over() {
            return self.tell_ending();
        }
        self.console.say_all(report::last_move(self.game(), step, &before))?;
        self.print_board()
    }

    fn tell_ending(&mut self) -> Done {
        self.print_board()?;
        self.explain_scores()?;
        self.console.say_all(self.session.scores().map(phrases::scores))?;
        self.console.say_all(sharing::about_time_to_beat(self.game()))?;
        if let Some((layout, start)) = self.game().board_to_grade() {
            let grade = progress_bar::during(|control| deal::grade(&layout, start, control));
            self.console.say_all(grade.map(logic::needed))?;
        }
        let verdict = self.game().fatal_verdict();
        if self.console.is_typed && verdict.is_some_and(SittingPlan::suits_loss) {
            self.console.say(&msg!("practice_plain.offer_drills"))?;
        }
        let why = wording::about_ending(self.game(), verdict);
        self.position.result = phrases::outcome(self.game())
            .into_iter()
            .chain(why)
            .reduce(|first, next| first.then(next));
        self.console.say_all(self.position.result.clone())
    }
}
