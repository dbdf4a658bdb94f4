//! Tips, odds and undo, in words.

use super::PlainGame;
use super::command::Command;
use crate::cli::{Failure, output};
use crate::core::Pos;
use crate::game::Help;
use crate::message::msg;
use crate::solver::{self, Analysis, JobControl};
use crate::text::session::TipPages;
use crate::text::{advice, phrases};

impl PlainGame {
    pub(super) fn tip(&mut self) -> Result<(), Failure> {
        self.session.take_help(Help::Tip);
        let game = self.session.game();
        if let Some(tip) = &mut self.tip {
            tip.turn();
        } else if !game.view().is_untouched() {
            let tip = solver::tip(game.view(), game.focus(), &JobControl::default());
            self.tip = tip.map(|tip| TipPages::new(&tip, game.view(), usize::MAX));
        }
        self.console.say(&match &self.tip {
            Some(tip) if tip.has_more() => tip.page().message.clone().then(msg!("plain.more")),
            Some(tip) => tip.page().message.clone(),
            None => phrases::welcome(game),
        })
    }

    pub(super) fn odds(&mut self, at: Option<Pos>) -> Result<(), Failure> {
        if !self.game().has_started() {
            return self.console.say(&msg!("odds.not_yet"));
        }
        self.session.take_help(Help::Odds);
        let (view, focus) = (self.session.game().view(), at.unwrap_or(self.game().focus()));
        let Ok(analysis) = Analysis::near(view, focus, &JobControl::default()) else {
            return Ok(());
        };
        if at.is_none() && self.prints_board {
            self.console.print(&output::grid(view.size(), 4, |pos| {
                match analysis.chance(pos) {
                    Some(chance @ (0.0 | 1.0)) => format!("{}%", chance * 100.0),
                    Some(chance) => format!("{}%", advice::whole_percent(chance)),
                    None => self.glyphs.of(view.cell(pos)).to_string(),
                }
            }))?;
        }
        let lowest = || {
            let lowest = advice::lowest(&analysis, focus);
            if analysis.is_exact() { lowest } else { lowest.then(msg!("odds.estimates")) }
        };
        let chance = at.and_then(|at| analysis.chance(at));
        self.console
            .say(&chance.map_or_else(lowest, |risk| advice::odds(risk, analysis.is_exact())))
    }

    pub(super) fn undo(&mut self) -> Result<(), Failure> {
        let Some(undone) = self.session.undo() else {
            return self.console.say(&msg!("play.no_undo"));
        };
        self.tip = None;
        let what = msg!("plain.undone", place = undone.at);
        self.console.say(&msg!(
            "plain.answer",
            what = what,
            count = self.game().view().mines_left()
        ))?;
        self.print_board()
    }

    /// After a loss, undoes it if the next line asks for that.
    pub(super) fn takes_back_loss(&mut self) -> Result<bool, Failure> {
        let line = if self.game().is_won() {
            None
        } else {
            self.console.line_after_game(&msg!("plain.after_loss"))?
        };
        if line.is_some_and(|line| {
            self.console.vocabulary.parse(&line, self.game().size()) == Ok(Some(Command::Undo))
        }) {
            self.undo()?;
        }
        Ok(!self.game().is_over())
    }
}
