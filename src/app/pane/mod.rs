//! The part of a screen that shows a board: the cursor, the part in view, the odds and tips.

mod navigation;
mod nearest;
mod odds;
mod scene;
mod tip;
mod tour;
mod travel;
mod viewport;
mod wave;

pub(crate) use scene::{Emphasis, Scene, Win};
pub(super) use tip::TipOverlay;
pub(crate) use viewport::Viewport;
pub(crate) use wave::Wave;

use super::{Context, Notice, Room};
use crate::core::{Cell, Minefield, Pos, Size, Status, View};
use crate::game::MoveKind;
use navigation::Typed;
use odds::OddsOverlay;
use tour::Tour;

#[derive(Debug)]
pub(super) struct BoardPane {
    viewport: Viewport,
    typed: Option<Typed>,
    odds: Option<OddsOverlay>,
    pub(super) tip: TipOverlay,
    /// The move that letting go of the mouse would make on the cursor's cell.
    held: Option<MoveKind>,
    /// The numbers that Tab has been to since any other key.
    tour: Option<Tour>,
}

impl BoardPane {
    pub(super) fn new(size: Size, cursor: Pos) -> Self {
        Self {
            viewport: Viewport::new(size, cursor),
            typed: None,
            odds: None,
            tip: TipOverlay::default(),
            held: None,
            tour: None,
        }
    }

    pub(super) fn cursor(&self) -> Pos {
        self.viewport.cursor
    }

    pub(super) fn go(&mut self, to: Pos) {
        self.viewport.go(to);
    }

    /// Opens the tip, or turns its page.
    pub(super) fn advance_tip(&mut self) {
        self.tip.advance();
        self.scroll_to_tip();
    }

    /// Takes the tip, if its job has just ended.
    pub(super) fn receive_tip(&mut self) {
        if self.tip.receive() {
            self.scroll_to_tip();
        }
    }

    fn scroll_to_tip(&mut self) {
        if let Some(pos) = self.tip.main_cell()
            && !self.viewport.shows(pos)
        {
            self.go(pos);
        }
    }

    pub(super) fn fit(&mut self, room: Room) {
        self.viewport.fit(room.cells);
    }

    /// `view` as this pane shows it. `field` is shown too, but only if its game is over.
    /// While a past move is explained, the board before that move takes the place of it all.
    pub(super) fn scene<'a>(
        &'a self,
        view: &'a View,
        field: Option<&'a Minefield>,
        emphasis: impl IntoIterator<Item = (Pos, Emphasis)>,
    ) -> Scene<'a> {
        let of_tip = self.tip.emphasis();
        if let Some(earlier) = self.tip.earlier_view() {
            let emphasis = of_tip.into_iter().collect();
            return Scene { emphasis, ..Scene::new(earlier, self.viewport) };
        }
        let ended = field.filter(|field| field.status() != Status::Playing);
        let odds =
            if ended.is_some() { None } else { self.odds.as_ref().and_then(OddsOverlay::analysis) };
        Scene {
            ended,
            emphasis: emphasis.into_iter().chain(of_tip).collect(),
            odds,
            pressed: self.pressed(view),
            ..Scene::new(view, self.viewport)
        }
    }

    fn pressed(&self, view: &View) -> Vec<Pos> {
        let at = self.cursor();
        match (self.held, view.cell(at)) {
            (Some(MoveKind::Chord), Cell::Open(1..)) => view.unflagged_around(at).collect(),
            (Some(MoveKind::Pick), cell) if cell.is_unflagged() => vec![at],
            _ => Vec::new(),
        }
    }

    /// Raises the pressed cells, for when the release will go to another screen.
    pub(super) fn release(&mut self) {
        self.held = None;
    }

    pub(super) fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    /// Switches the odds on or off. Any that were worked out are forgotten.
    pub(super) fn show_odds(&mut self, wanted: bool) {
        self.odds = wanted.then(OddsOverlay::default);
    }

    /// Keeps the odds up to date with `view`, if they are on.
    pub(super) fn refresh_odds(&mut self, view: &View, cx: &mut Context) {
        if let Some(odds) = &mut self.odds {
            odds.refresh(view, self.viewport.cursor, cx);
        }
    }

    /// The odds under the cursor, if they are on.
    pub(super) fn odds_notice(&self) -> Option<Notice> {
        Some(self.odds.as_ref()?.notice(self.cursor()))
    }
}
