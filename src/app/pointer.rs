//! What the mouse does. A click acts on release, so a press can still be taken back.

use super::{App, GameList, Input, Pending, Screen};
use crate::config::{Action, Direction};
use crate::core::Pos;
use crate::game::{Button, MoveKind};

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
pub(super) struct Press {
    button: Button,
    target: Target,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    held: u8,
    /// Until then, a click follows the last one quickly.
    quick_until: u64,
}

const QUICK_MS: u64 = 600;

impl App {
    pub(super) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Down(button, target) => self.press_down(button, target),
            Pointer::Drag(target) => {
                if let Some(Press {
                    button: Button::Left | Button::Both,
                    target: Target::Cell(_),
                }) = self.press
                {
                    self.point_at(target);
                }
            }
            Pointer::Up(button, target) => {
                // In tmux, the press of a button just after a click of another never arrives.
                if self.buttons.held == 0 && self.now_ms < self.buttons.quick_until {
                    self.press_down(button, target);
                }
                self.buttons = Buttons {
                    held: self.buttons.held.saturating_sub(1),
                    quick_until: self.now_ms + QUICK_MS,
                };
                if let Some(press) = self.press.take() {
                    self.release(press, target);
                }
            }
            Pointer::Wheel(direction) if self.screens.is_empty() => {
                self.play.viewport.scroll(direction)
            }
            Pointer::Wheel(direction) => self.handle(Input::Action(Action::Move(direction))),
        }
    }

    fn press_down(&mut self, button: Button, target: Target) {
        self.buttons.held = 1 + u8::from(self.press.is_some());
        // Left and right together chord, as they do in every Minesweeper.
        let joins_other =
            self.press.is_some_and(|press| press.button != button && press.target == target);
        let button = if joins_other { Button::Both } else { button };
        self.press = Some(Press { button, target });
        if let (Some(at), Button::Right) = (self.point_at(target), button) {
            self.make(self.settings.move_options.flag(self.play.game.view(), at));
        }
    }

    fn release(&mut self, press: Press, target: Target) {
        match (press.button, press.target, target) {
            (Button::Right, ..) => {}
            (button, Target::Cell(_), _) => match (self.point_at(target), button) {
                (Some(at), Button::Both) => self.make(MoveKind::Chord.on(at)),
                (Some(at), _) => {
                    self.make(self.settings.move_options.pick(self.play.game.view(), at, false))
                }
                (None, _) => {}
            },
            _ if press.target != target => {}
            (_, _, Target::Key(action)) => self.handle(Input::Action(action)),
            (_, _, Target::Row(row, action)) => {
                self.select(row);
                action.into_iter().for_each(|action| self.handle(Input::Action(action)));
            }
            _ => {}
        }
    }

    /// Puts the cursor on a cell of the game. The board does not scroll: it would slide another
    /// cell under the button that is down.
    fn point_at(&mut self, target: Target) -> Option<Pos> {
        let Target::Cell(at) = target else { return None };
        if !self.screens.is_empty() || !self.play.game.size().contains(at) {
            return None;
        }
        self.play.viewport.cursor = at;
        self.play.pending = Pending::Nothing;
        self.dismiss_notice();
        Some(at)
    }

    fn select(&mut self, row: usize) {
        self.dismiss_notice();
        match self.screens.last_mut() {
            Some(Screen::Menu { selected, .. } | Screen::Settings { selected }) => *selected = row,
            Some(Screen::Games(list)) => *list = GameList { selected: row, is_deleting: false },
            Some(Screen::Review(review)) => review.seek(row),
            Some(Screen::Form(form)) => form.focus(row),
            _ => {}
        }
    }
}
