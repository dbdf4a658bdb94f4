//! An argument shown on a board a page at a time: a tip, or the explanation of a past move.

use super::Emphasis;
use crate::core::{Pos, View};
use crate::game::{self, Move, Verdict};
use crate::message::msg;
use crate::solver::{self, JobControl, Tip};
use crate::text::advice::{Page, Wording};
use crate::text::session::TipPages;
use crate::text::tips;
use crate::tui::app::job::{self, Task};
use crate::tui::app::{Context, Notice, Tone};

/// The default has nothing to show.
#[derive(Debug, Default)]
pub(in crate::tui::app) struct TipOverlay {
    task: Option<Task<Option<Argument>>>,
    argument: Option<Argument>,
    /// For a past move, what could be seen before it.
    before_move: Option<View>,
    /// Whether a page is on show. Until then, only the argument's numbers are lit.
    is_open: bool,
}

#[derive(Debug)]
struct Argument {
    pages: TipPages,
    numbers: Vec<Pos>,
}

impl Argument {
    fn new(tip: &Tip, pages: Vec<Page>) -> Self {
        Self { pages: TipPages::new(pages), numbers: game::numbers_used(tip) }
    }

    fn on_screen(tip: &Tip, view: &View) -> Self {
        Self::new(tip, tips::pages(tip, view, Wording::Screen))
    }
}

impl TipOverlay {
    /// The tip for a game under way, open on its first page.
    pub(in crate::tui::app) fn for_next_move(view: &View, cursor: Pos, cx: &mut Context) -> Self {
        let seen = view.clone();
        Self::open_on(view.clone(), move |control| solver::tip(&seen, cursor, control), cx)
    }

    /// The argument about `view` that `find` gives, open on its first page.
    pub(in crate::tui::app) fn open_on(
        view: View,
        find: impl FnOnce(&JobControl) -> Option<Tip> + Send + 'static,
        cx: &mut Context,
    ) -> Self {
        let work = move |control: &JobControl| Some(Argument::on_screen(&find(control)?, &view));
        Self { task: Some(cx.spawn(work)), is_open: true, ..Self::default() }
    }

    /// The same, but not open yet, so that only its numbers are lit. No key waits for it.
    pub(in crate::tui::app) fn closed_on(
        view: View,
        find: impl FnOnce(&JobControl) -> Option<Tip> + Send + 'static,
        cx: &mut Context,
    ) -> Self {
        let work = move |control: &JobControl| Some(Argument::on_screen(&find(control)?, &view));
        Self { task: Some(cx.spawn_unawaited(work)), ..Self::default() }
    }

    /// The explanation of `step`, which was made on `view`. It is not open yet.
    pub(in crate::tui::app) fn for_past_move(
        view: View,
        step: Move,
        verdict: Option<Verdict>,
        cx: &mut Context,
    ) -> Self {
        if view.is_untouched() {
            return Self::default();
        }
        let before_move = Some(view.clone());
        let work = move |control: &JobControl| {
            let tip = game::explain_move(&view, step, verdict, control)?;
            Some(Argument::new(&tip, tips::past_pages(&tip, &view, Wording::Screen)))
        };
        Self { task: Some(cx.spawn(work)), before_move, ..Self::default() }
    }

    /// Whether it has no argument, and none is on its way.
    pub(in crate::tui::app) fn is_empty(&self) -> bool {
        self.task.is_none() && self.argument.is_none()
    }

    pub(in crate::tui::app) fn is_open(&self) -> bool {
        self.is_open && !self.is_empty()
    }

    pub(in crate::tui::app) fn has_more(&self) -> bool {
        self.open_pages().is_some_and(TipPages::has_more)
    }

    pub(in crate::tui::app) fn is_on_first_page(&self) -> bool {
        self.open_pages().is_none_or(TipPages::is_on_first)
    }

    /// The board to show instead of the current one, while a past move is explained.
    pub(super) fn earlier_view(&self) -> Option<&View> {
        self.before_move.as_ref().filter(|_| self.is_open())
    }

    /// Opens it, or turns its page. A tip stays on its last page, and an explanation closes.
    pub(super) fn advance(&mut self) {
        if !self.is_open {
            self.is_open = true;
        } else if let Some(Argument { pages, .. }) = &mut self.argument {
            if pages.has_more() || self.before_move.is_none() {
                pages.turn();
            } else {
                self.close();
            }
        }
    }

    pub(in crate::tui::app) fn close(&mut self) {
        self.is_open = false;
        if let Some(argument) = &mut self.argument {
            argument.pages.rewind();
        }
    }

    /// Takes the argument if it has just come, and tells whether it did.
    pub(super) fn receive(&mut self) -> bool {
        let Some(argument) = job::finished(&mut self.task) else { return false };
        self.argument = argument;
        true
    }

    fn open_pages(&self) -> Option<&TipPages> {
        self.argument.as_ref().filter(|_| self.is_open).map(|argument| &argument.pages)
    }

    fn page(&self) -> Option<&Page> {
        self.open_pages().map(TipPages::page)
    }

    /// The cell that must be in view for the page to make sense.
    pub(super) fn main_cell(&self) -> Option<Pos> {
        let page = self.page()?;
        let by_importance = [
            &page.safe,
            &page.focus,
            &page.supposed_mines,
            &page.supposed_safe,
            &page.shaded,
            &page.mines,
        ];
        by_importance.into_iter().flatten().next().copied()
    }

    /// Of two entries for one cell, the later counts.
    pub(in crate::tui::app) fn emphasis(&self) -> Vec<(Pos, Emphasis)> {
        let groups = match (self.page(), &self.argument) {
            (Some(page), _) => vec![
                (&page.shaded, Emphasis::Shaded),
                (&page.focus, Emphasis::Focus),
                (&page.supposed_safe, Emphasis::SupposedSafe),
                (&page.supposed_mines, Emphasis::SupposedMine),
                (&page.safe, Emphasis::Safe),
                (&page.mines, Emphasis::Mine),
            ],
            (None, Some(argument)) => vec![(&argument.numbers, Emphasis::Focus)],
            (None, None) => Vec::new(),
        };
        let mut cells = Vec::new();
        for (group, emphasis) in groups {
            cells.extend(group.iter().map(|&pos| (pos, emphasis)));
        }
        cells
    }

    /// What it says, while it is open.
    pub(in crate::tui::app) fn notice(&self) -> Option<Notice> {
        match self.page() {
            Some(page) => Some(Tone::Plain.say(page.message.clone())),
            None => self.is_open().then(|| Tone::Quiet.say(msg!("play.thinking"))),
        }
    }
}
