//! Tips, odds and undo, in words.

use super::Table;
use super::command::Command;
use crate::cli::{Failure, output};
use crate::core::Pos;
use crate::message::msg;
use crate::solver::{self, Analysis, JobControl};
use crate::text::{advice, phrases};

impl Table {
    pub(super) fn tip(&mut self) -> Result<(), Failure> {
        let view = self.game.view();
        if self.tip.is_empty() && !view.is_untouched() {
            let tip = solver::tip(view, self.game.focus(), &JobControl::default());
            self.tip.extend(tip.iter().flat_map(|tip| advice::pages(tip, view, usize::MAX)));
            self.game.assisted = true;
        }
        self.console.say(&match self.tip.pop_front() {
            Some(page) if self.tip.is_empty() => page.message,
            Some(page) => page.message.then(msg!("plain.more")),
            None => phrases::welcome(&self.game),
        })
    }

    pub(super) fn odds(&mut self, at: Option<Pos>) -> Result<(), Failure> {
        self.game.assisted |= self.game.is_under_way();
        let (view, focus) = (self.game.view(), at.unwrap_or(self.game.focus()));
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
        let Some(undone) = self.game.undo() else { return self.console.say(&msg!("play.no_undo")) };
        self.tip.clear();
        let what = msg!("plain.undone", place = undone.at);
        self.console.say(&msg!(
            "plain.answer",
            what = what,
            count = self.game.view().mines_left()
        ))?;
        self.print_board()
    }

    /// After a loss, undoes it if the next line asks for that.
    pub(super) fn takes_back_loss(&mut self) -> Result<bool, Failure> {
        let line = if self.game.is_won() {
            None
        } else {
            self.console.afterthought(&msg!("plain.after_loss"))?
        };
        if line.is_some_and(|line| {
            self.console.vocabulary.parse(&line, self.game.size()) == Ok(Some(Command::Undo))
        }) {
            self.undo()?;
        }
        Ok(!self.game.is_over())
    }
}
