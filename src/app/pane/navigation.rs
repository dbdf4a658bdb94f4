//! The inputs that move a pane's cursor: directions, counts, a typed place, Tab and the mouse.

use super::tour::{Tour, TourKind};
use super::{BoardPane, travel};
use crate::app::{Context, Input, KeyMode, Notice, Tone};
use crate::config::Action;
use crate::core::{Size, View};
use crate::message::msg;
use crate::text::phrases;

/// Two numbers of four digits, and a space.
const LONGEST_PLACE: usize = 9;

/// A key sequence that the player has begun.
#[derive(Debug)]
pub(super) enum Typed {
    /// How often to repeat the next move of the cursor.
    Count(u16),
    /// The row and column to go to, as typed so far.
    Place(String),
}

impl BoardPane {
    pub(in crate::app) fn key_mode(&self) -> KeyMode {
        if matches!(self.typed, Some(Typed::Place(_))) { KeyMode::Typing } else { KeyMode::Playing }
    }

    /// The key sequence that has begun, if one has.
    pub(in crate::app) fn typing_notice(&self) -> Option<Notice> {
        Some(Tone::Plain.say(match self.typed.as_ref()? {
            Typed::Count(count) => msg!("play.repeat", times = *count),
            Typed::Place(typed) => msg!("play.go_to", typed = typed.as_str()),
        }))
    }

    /// Moves the cursor or scrolls, if `input` is for that. Any other input is given back.
    pub(in crate::app) fn navigate(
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
    pub(in crate::app) fn is_touring(&self) -> bool {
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
