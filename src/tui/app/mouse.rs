//! Turns presses and releases into inputs: clicks on cells, and on the words that stand for keys.

use super::Input;
use crate::core::{Pos, View};
use crate::files::config::{Action, Direction};
use crate::game::{Button, Buttons};

/// A release this soon after one of another button is a click, even if its press never came.
const QUICK_CLICK_MS: u64 = 600;

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Nothing,
    Cell(Pos),
    /// A word on the screen that stands for a key.
    Key(Action),
    /// A row of a list, and the key that a click on this part of it stands for.
    Row(usize, Option<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    /// The middle button is [`Button::Both`].
    Down(Button, Target),
    /// The left button goes down with a modifier, and acts as this other one until it is let go.
    LeftDownAs(Button, Target),
    Drag(Target),
    Up(Button, Target),
    Wheel(Direction),
}

#[derive(Debug, Default)]
pub(super) struct Mouse {
    buttons: Buttons<Target>,
    /// What the left button last went down on. A word acts only if it is let go there too.
    left_down_on: Option<Target>,
    left_acts_as: Option<Button>,
    /// Whether the board has been told to show cells pressed in.
    is_holding: bool,
    /// The button that was last let go, and when.
    last_release: Option<(Button, u64)>,
    click_off_board: Option<Button>,
}

impl Mouse {
    /// What the screen in front should be told of `pointer`. `board` is the one that it plays on.
    pub(super) fn input(
        &mut self,
        pointer: Pointer,
        board: Option<&View>,
        now_ms: u64,
    ) -> Option<Input> {
        let (click, target) = match pointer {
            Pointer::Wheel(direction) => return Some(Input::Wheel(direction)),
            Pointer::Drag(target) => (None, target),
            Pointer::Down(button, target) => {
                self.left_acts_as.take_if(|_| button == Button::Left);
                (self.press(button, target, board), target)
            }
            Pointer::LeftDownAs(button, target) => {
                self.left_acts_as = Some(button);
                (self.press(button, target, board), target)
            }
            Pointer::Up(button, target) => {
                let button =
                    self.left_acts_as.take_if(|_| button == Button::Left).unwrap_or(button);
                (self.release(button, target, board, now_ms), target)
            }
        };
        let was_holding = std::mem::take(&mut self.is_holding);
        self.click_off_board = click.and_then(|(button, target)| match target {
            Target::Cell(_) => None,
            Target::Key(_) | Target::Row(..)
                if button == Button::Left && self.left_down_on == Some(target) =>
            {
                None
            }
            _ => Some(button),
        });
        match (click, self.buttons.pending(), target) {
            (Some((button, Target::Cell(at))), ..) => Some(Input::Click(button, at)),
            (Some((Button::Left, word)), ..) if self.left_down_on == Some(word) => match word {
                Target::Key(action) => Some(Input::Action(action)),
                Target::Row(row, _) => Some(Input::Select(row)),
                Target::Nothing | Target::Cell(_) => was_holding.then_some(Input::Leave),
            },
            (None, Some(button), Target::Cell(at)) => {
                self.is_holding = true;
                Some(Input::Hold(button, at))
            }
            _ => was_holding.then_some(Input::Leave),
        }
    }

    /// The click that the last pointer made, if it hit neither a cell nor a word.
    pub(super) fn take_click_off_board(&mut self) -> Option<Button> {
        self.click_off_board.take()
    }

    /// Forgets the buttons that are down, so that letting them go does nothing.
    pub(super) fn cancel_press(&mut self) {
        *self = Self::default();
    }

    fn press(
        &mut self,
        button: Button,
        target: Target,
        board: Option<&View>,
    ) -> Option<(Button, Target)> {
        if button == Button::Left {
            self.left_down_on = Some(target);
        }
        let is_covered = match (target, board) {
            (Target::Cell(at), Some(view)) => view.get(at).is_some_and(|cell| cell.is_covered()),
            _ => false,
        };
        self.buttons.press(button, target, is_covered)
    }

    fn release(
        &mut self,
        button: Button,
        target: Target,
        board: Option<&View>,
        now_ms: u64,
    ) -> Option<(Button, Target)> {
        // In tmux, the press of a button just after a click of another never arrives.
        let follows_another = self
            .last_release
            .replace((button, now_ms))
            .is_some_and(|(last, ms)| last != button && now_ms < ms + QUICK_CLICK_MS);
        let press_was_lost = follows_another && !self.buttons.is_down(button);
        let of_press = press_was_lost.then(|| self.press(button, target, board)).flatten();
        self.buttons.release(button, target).or(of_press)
    }
}
