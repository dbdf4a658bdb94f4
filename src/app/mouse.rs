//! Turns presses and releases into inputs. A click acts on release, so a press can be taken back.

use super::Input;
use crate::config::{Action, Direction};
use crate::core::Pos;
use crate::game::Button;

/// A release this soon after the last one counts as a click, even if its press never came.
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
    Drag(Target),
    Up(Button, Target),
    Wheel(Direction),
}

#[derive(Clone, Copy, Debug)]
struct Press {
    button: Button,
    target: Target,
}

#[derive(Debug, Default)]
pub(super) struct Mouse {
    /// The press that a release would complete.
    press: Option<Press>,
    buttons_held: u8,
    quick_click_until: u64,
}

impl Mouse {
    /// What the screen in front should be told of `pointer`.
    pub(super) fn inputs(&mut self, pointer: Pointer, now_ms: u64) -> Vec<Input> {
        match pointer {
            Pointer::Down(button, target) => self.press(button, target),
            Pointer::Drag(target) => match (self.button_on_board(), target) {
                (Some(button), Target::Cell(at)) => vec![Input::Hold(button, at)],
                (Some(_), _) => vec![Input::Leave],
                (None, _) => Vec::new(),
            },
            Pointer::Up(button, target) => {
                // In tmux, the press of a button just after a click of another never arrives.
                let press_was_lost = self.buttons_held == 0 && now_ms < self.quick_click_until;
                let mut inputs =
                    if press_was_lost { self.press(button, target) } else { Vec::new() };
                self.buttons_held = self.buttons_held.saturating_sub(1);
                self.quick_click_until = now_ms + QUICK_CLICK_MS;
                if let Some(press) = self.press.take() {
                    inputs.extend(press.released_on(target));
                }
                inputs
            }
            Pointer::Wheel(direction) => vec![Input::Wheel(direction)],
        }
    }

    pub(super) fn cancel_press(&mut self) {
        self.press = None;
    }

    /// The button that was pressed on a cell, and that will act on one when it is let go.
    fn button_on_board(&self) -> Option<Button> {
        match self.press? {
            Press { button, target: Target::Cell(_) } if button != Button::Right => Some(button),
            _ => None,
        }
    }

    fn press(&mut self, button: Button, target: Target) -> Vec<Input> {
        let was_on_board = self.button_on_board().is_some();
        self.buttons_held = 1 + u8::from(self.press.is_some());
        // Left and right together chord, as they do in every Minesweeper.
        let joins_other =
            self.press.is_some_and(|press| press.button != button && press.target == target);
        let button = if joins_other { Button::Both } else { button };
        self.press = Some(Press { button, target });
        match (button, target) {
            (Button::Right, Target::Cell(at)) => vec![Input::Click(button, at)],
            (_, Target::Cell(at)) => vec![Input::Hold(button, at)],
            _ if was_on_board => vec![Input::Leave],
            _ => Vec::new(),
        }
    }
}

impl Press {
    fn released_on(self, target: Target) -> Vec<Input> {
        match (self.button, self.target, target) {
            // The right button acted when it was pressed.
            (Button::Right, ..) => Vec::new(),
            (button, Target::Cell(_), Target::Cell(at)) => vec![Input::Click(button, at)],
            (_, Target::Cell(_), _) => vec![Input::Leave],
            _ if self.target != target => Vec::new(),
            (.., Target::Key(action)) => vec![Input::Action(action)],
            (.., Target::Row(row, None)) => vec![Input::Select(row)],
            (.., Target::Row(row, Some(action))) => vec![Input::Select(row), Input::Action(action)],
            _ => Vec::new(),
        }
    }
}
