//! The part of a screen that shows a board: the cursor, the part in view, the odds and tips.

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
use crate::files::config::Action;
use crate::game::MoveKind;
use crate::message::msg;
use crate::text::phrases;
use crate::tui::app::{Input, KeyMode, Tone};
use odds::OddsOverlay;
use tour::{Tour, TourKind};

/// Two numbers of four digits, and a space.
const LONGEST_PLACE: usize = 9;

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

    pub(super) fn key_mode(&self) -> KeyMode {
        if matches!(self.typed, Some(Typed::Place(_))) { KeyMode::Typing } else { KeyMode::Playing }
    }

    /// The key sequence that has begun, if one has.
    pub(super) fn typing_notice(&self) -> Option<Notice> {
        Some(Tone::Plain.say(match self.typed.as_ref()? {
            Typed::Count(count) => msg!("play.repeat", times = *count),
            Typed::Place(typed) => msg!("play.go_to", typed = typed.as_str()),
        }))
    }

    /// Moves the cursor or scrolls, if `input` is for that. Any other input is given back.
    pub(super) fn navigate(
        &mut self,
        input: Input,
        view: &View,
        cx: &mut Context,
    ) -> Option<Input> {
        self.held = match input {
            Input::Hold(button, at) if view.size().contains(at) => {
                Some(cx.settings.move_options.click(view, button, at).kind)
            }
            _ => None,
        };
        match (self.typed.take(), input) {
            (typed, Input::Wheel(direction)) => {
                self.typed = typed;
                self.viewport.scroll(direction);
            }
            (_, Input::Hold(_, at) | Input::Click(_, at)) if view.size().contains(at) => {
                // Scrolling now would slide another cell under the button that is down.
                self.viewport.cursor = at;
                self.tour = None;
                return Some(input);
            }
            (Some(Typed::Place(typed)), _) => self.type_place(typed, input, view.size(), cx),
            (Some(Typed::Count(count)), Input::Digit(digit)) => {
                self.typed =
                    Some(Typed::Count((count * 10 + u16::from(digit)).min(Size::MAX_SIDE)));
            }
            (_, Input::Digit(digit @ 1..)) => self.typed = Some(Typed::Count(digit.into())),
            // The menu key first takes back what was begun.
            (Some(_), Input::Action(Action::Menu | Action::Back)) => {}
            (_, Input::Action(Action::GoTo)) => self.typed = Some(Typed::Place(String::new())),
            (typed, Input::Action(action)) => {
                let times = if let Some(Typed::Count(count)) = typed { count } else { 1 };
                if matches!(action, Action::NextNumber | Action::PreviousNumber) {
                    self.follow_tour(view, action == Action::NextNumber, times, cx);
                    return None;
                }
                self.tour = None;
                let Some(to) = travel::destination(view, self.cursor(), action, times) else {
                    return Some(input);
                };
                self.go(to);
            }
            _ => {}
        }
        None
    }

    fn follow_tour(&mut self, view: &View, forward: bool, times: u16, cx: &mut Context) {
        let (cursor, is_quick) = (self.cursor(), cx.settings.move_options.quick);
        let mut tour = self.tour.take().filter(|tour| tour.cursor == cursor);
        if tour.is_none() && is_quick {
            tour = Tour::new(view, cursor, TourKind::Ready);
        }
        let Some(mut tour) = tour.or_else(|| Tour::new(view, cursor, TourKind::Unfinished)) else {
            return cx.tell(Tone::Quiet, msg!("play.no_number"));
        };
        if is_quick && tour.kind == TourKind::Unfinished {
            cx.tell(Tone::Quiet, msg!("quick.none_ready"));
        }
        for _ in 0..times {
            tour.step(view, forward);
        }
        self.go(tour.cursor);
        self.tour = Some(tour);
    }

    /// Whether the last key was Tab, and it led to a number.
    pub(super) fn is_touring(&self) -> bool {
        self.tour.is_some()
    }

    fn type_place(&mut self, mut typed: String, input: Input, size: Size, cx: &mut Context) {
        let has_row_only = !typed.is_empty() && !typed.contains(' ');
        match input {
            Input::Digit(digit) if typed.len() < LONGEST_PLACE => {
                typed.push(char::from(b'0' + digit))
            }
            Input::Separator | Input::Action(Action::NextNumber | Action::Choose)
                if has_row_only =>
            {
                typed.push(' ')
            }
            Input::Erase => drop(typed.pop()),
            Input::Action(Action::Choose) if !typed.is_empty() => {
                return self.go_to_typed(&typed, size, cx);
            }
            Input::Action(_) => return,
            _ => {}
        }
        self.typed = Some(Typed::Place(typed));
    }

    /// With no column typed, the cursor keeps its own.
    fn go_to_typed(&mut self, typed: &str, size: Size, cx: &mut Context) {
        let mut numbers = typed.split_whitespace().filter_map(|word| word.parse::<u64>().ok());
        let row = numbers.next().unwrap_or(0);
        let col = numbers.next().unwrap_or(u64::from(self.cursor().col) + 1);
        match phrases::place_on(size, row, col) {
            Ok(to) => self.go(to),
            Err(off_board) => cx.tell(Tone::Warning, off_board),
        }
    }
}

/// A key sequence that the player has begun.
#[derive(Debug)]
enum Typed {
    /// How often to repeat the next move of the cursor.
    Count(u16),
    /// The row and column to go to, as typed so far.
    Place(String),
}
