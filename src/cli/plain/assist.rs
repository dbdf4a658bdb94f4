//! Tips, odds and undo, in words.

use super::{Done, PlainGame, PositionFacts, command, report};
use crate::cli::grid;
use crate::game::{Help, Intent, Outcome, Warning, explain_move};
use crate::message::msg;
use crate::solver::{self, Analysis, JobControl};
use crate::text::session::{self as wording, TipPages};
use crate::text::{advice, phrases};

impl PlainGame {
    /// Takes `help`, and says so if that is what makes the game assisted.
    pub(super) fn take_help(&mut self, help: Help) -> Done {
        let was_assisted = self.game().is_assisted();
        self.session.take_help(help);
        self.tell_if_newly_assisted(was_assisted)
    }

    fn tell_if_newly_assisted(&mut self, was_assisted: bool) -> Done {
        if self.game().is_assisted() && !was_assisted {
            self.console.say(&msg!("plain.assisted"))?;
        }
        Ok(())
    }

    /// After a loss it explains the fatal move, which is no help with the game.
    pub(super) fn tip(&mut self) -> Done {
        if self.game().outcome() != Outcome::Lost {
            self.refuse_if_over()?;
            self.take_help(Help::Tip)?;
        }
        let game = self.session.game();
        if let Some(tip) = &mut self.position.tip {
            tip.turn();
        } else if let Some((view, step)) = game.fatal_move() {
            let tip = explain_move(&view, step, game.fatal_verdict(), &JobControl::default())
                .ok_or_else(|| msg!("review.no_proof"))?;
            self.position.tip = Some(TipPages::new(&tip, &view, advice::Wording::Plain));
        } else if !game.view().is_untouched() {
            let tip = solver::tip(game.view(), game.focus(), &JobControl::default());
            self.position.tip =
                tip.map(|tip| TipPages::new(&tip, game.view(), advice::Wording::Plain));
        }
        self.console.say(&match &self.position.tip {
            Some(tip) if tip.has_more() => tip.page().message.clone().then(msg!("plain.more")),
            Some(tip) => tip.page().message.clone(),
            None => phrases::welcome(game),
        })
    }

    pub(super) fn odds(&mut self, place: &str) -> Done {
        let at =
            (!place.is_empty()).then(|| command::place(place, self.game().size())).transpose()?;
        self.refuse_if_over()?;
        if !self.game().has_started() {
            return self.console.say(&msg!("odds.not_yet"));
        }
        self.take_help(Help::Odds)?;
        let (view, focus) = (self.session.game().view(), at.unwrap_or(self.game().focus()));
        let Ok(analysis) = Analysis::near(view, focus, &JobControl::default()) else {
            return Ok(());
        };
        if at.is_none() && self.settings.plain_board {
            self.console.print(&grid::text(view.size(), 4, |pos| match analysis.chance(pos) {
                Some(chance @ (0.0 | 1.0)) => format!("{}%", chance * 100.0),
                Some(chance) => format!("{}%", advice::whole_percent(chance)),
                None => self.glyphs.of(view.cell(pos)).to_string(),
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

    pub(super) fn undo(&mut self) -> Done {
        // For a script a win is final, so that it can count on the exit.
        if self.game().is_won() && !self.console.is_typed {
            return self.refuse_if_over();
        }
        // A typed command is no slip, so only the loss of a win is asked about.
        self.session.forget_warning();
        if let Err(warning @ Warning::WinIsTakenBack) =
            self.session.confirm(Intent::Help(Help::Undo))
            && !self.is_confirmed(wording::warning(warning))?
        {
            return Ok(());
        }
        let (before, was_assisted) = (self.game().view().clone(), self.game().is_assisted());
        let undone = self.session.undo().ok_or_else(|| msg!("play.no_undo"))?;
        self.position = PositionFacts::default();
        self.tell_if_newly_assisted(was_assisted)?;
        let view = self.session.game().view();
        self.console
            .say(&report::with_mines_left(msg!("plain.undone", place = undone.at), view))?;
        self.console.say_all(report::changes(&before, view))?;
        self.print_board()
    }
}
