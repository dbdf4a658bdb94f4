//! Tips, odds and undo.

use super::work::{Asked, Question, Task};
use super::{App, Effect, Notice, Play, Screen, Tone};
use crate::config::Action;
use crate::core::{Pos, View};
use crate::message::msg;
use crate::solver::{Analysis, JobControl, Tip};
use crate::text::advice::{self, Page};
use crate::text::phrases;

/// The numbers of a longer proof are lit, but not all named.
const LONGEST_LIST: usize = 8;

/// A tip, and how far the player has read it.
#[derive(Debug)]
pub(super) struct Reading {
    pages: Vec<Page>,
    page: usize,
}

impl Reading {
    pub(super) fn page(&self) -> &Page {
        &self.pages[self.page]
    }

    pub(super) fn has_more(&self) -> bool {
        self.page + 1 < self.pages.len()
    }
}

/// The odds on a board, while they are switched on.
#[derive(Debug, Default)]
pub(crate) struct Heat {
    /// The last that came. They stay up while newer ones are worked out, so nothing flickers.
    pub(crate) analysis: Option<Box<Analysis>>,
    /// How many cells were covered when they were last asked for. Flags change no odds.
    asked_at: Option<usize>,
    task: Option<Task>,
}

impl Heat {
    pub(super) fn notice(&self, cursor: Pos) -> Notice {
        match self.analysis.as_ref().filter(|_| self.task.is_none()) {
            None => Tone::Quiet.say(msg!("play.thinking")),
            Some(analysis) => match analysis.chance(cursor) {
                Some(risk) => Tone::Plain.say(advice::odds(risk, analysis.is_exact())),
                None => Tone::Quiet.say(advice::lowest(analysis, cursor)),
            },
        }
    }

    /// Asks for the odds again if the board has changed, or the cursor has left those it has.
    fn refresh(&mut self, view: &View, cursor: Pos, effects: &mut Vec<Effect>) {
        let has_strayed = self.task.is_none()
            && self.analysis.as_ref().is_some_and(|odds| !odds.serves(view, cursor));
        if self.asked_at.replace(view.covered()) != Some(view.covered()) || has_strayed {
            self.task = Some(Question::Odds(view.clone(), cursor).ask(effects));
        }
    }

    fn take(&mut self, control: &JobControl, analysis: &mut Option<Box<Analysis>>) {
        if self.task.take_if(|task| task.is_for(control)).is_some() {
            self.analysis = analysis.take();
        }
    }
}

impl App {
    /// Whether `action` would be the first help that this game gets.
    pub(super) fn would_assist(&self, action: Action) -> bool {
        let game = &self.play.game;
        matches!(action, Action::Tip | Action::Odds | Action::Undo | Action::Review)
            && game.is_under_way()
            && !game.assisted
    }

    pub(super) fn next_tip(&mut self) {
        let (game, cursor) = (&mut self.play.game, self.play.viewport.cursor);
        match &mut self.play.tip {
            _ if game.is_over() => {}
            _ if game.view().is_untouched() => {
                self.notice = Some(Tone::Plain.say(phrases::welcome(game)))
            }
            Asked::Waiting(_) => {}
            Asked::Known(reading) => {
                reading.page += usize::from(reading.has_more());
                self.show_page();
            }
            Asked::No => {
                game.assisted = true;
                let question = Question::Tip(game.view().clone(), cursor);
                self.play.tip = Asked::Waiting(self.ask(question));
            }
        }
    }

    pub(super) fn tip_found(&mut self, tip: Option<Tip>) {
        let read = |tip: Tip| Reading {
            pages: advice::pages(&tip, self.play.game.view(), LONGEST_LIST),
            page: 0,
        };
        self.play.tip = tip.map(read).map_or(Asked::No, Asked::Known);
        self.show_page();
    }

    /// Scrolls to what the tip points at, if that is out of view.
    fn show_page(&mut self) {
        let Some(page) = self.play.tip.known().map(Reading::page) else { return };
        let viewport = &mut self.play.viewport;
        if let Some(&target) =
            page.safe.first().or(page.focus.first()).filter(|&&pos| !viewport.shows(pos))
        {
            viewport.go(target);
        }
    }

    pub(super) fn toggle_odds(&mut self) {
        if !self.play.game.has_started() {
            self.tell(Tone::Quiet, msg!("odds.not_yet"));
        } else if !self.play.game.is_over() {
            self.play.heat = self.play.heat.take().is_none().then(Heat::default);
            // The figure is given where the tip stands.
            self.play.tip = Asked::No;
        }
    }

    /// Keeps the odds up to date, wherever they are on.
    pub(super) fn refresh_odds(&mut self) {
        let Play { game, heat, viewport, .. } = &mut self.play;
        if let Some(heat) = heat.as_mut().filter(|_| !game.is_over()) {
            game.assisted |= game.is_under_way();
            heat.refresh(game.view(), viewport.cursor, &mut self.effects);
        }
        if let Some(Screen::Review(review)) = self.screens.last_mut()
            && let Some(heat) = &mut review.heat
        {
            heat.refresh(review.field.view(), review.viewport.cursor, &mut self.effects);
        }
    }

    pub(super) fn odds_found(&mut self, control: &JobControl, mut analysis: Option<Box<Analysis>>) {
        let reviews =
            self.screens.iter_mut().filter_map(Screen::review_mut).map(|review| &mut review.heat);
        reviews
            .chain([&mut self.play.heat])
            .flatten()
            .for_each(|heat| heat.take(control, &mut analysis));
    }

    pub(super) fn undo(&mut self) {
        let Some(undone) = self.play.game.undo() else {
            return self.tell(Tone::Quiet, msg!("play.no_undo"));
        };
        self.play.viewport.go(undone.at);
        self.play.heat = self.play.heat.take().map(|_| Heat::default());
        self.board_changed();
    }
}
