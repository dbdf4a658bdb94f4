//! Which presses and releases of a mouse make which clicks. Live play and replays both ask here.
//!
//! The rules are those of the ranked programs. Left and right together are a chord, wherever each
//! went down, and it acts where the first of them is let go.

use super::Button;

/// The buttons that are down. A `Place` is wherever the caller says that an event happened.
#[derive(Debug)]
pub(crate) struct Buttons<Place> {
    left: LeftButton,
    is_right_down: bool,
    is_middle_down: bool,
    /// A right press that marked no cell. It is a click only if the left button never joins it.
    lone_right: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LeftButton {
    Up,
    Down,
    /// Still down after its chord, so letting it go picks nothing.
    DownAfterChord,
}

impl<Place> Default for Buttons<Place> {
    fn default() -> Self {
        Self { left: LeftButton::Up, is_right_down: false, is_middle_down: false, lone_right: None }
    }
}

impl<Place> Buttons<Place> {
    /// The click that a press makes at once: only a right one on a covered cell does.
    pub(crate) fn press(
        &mut self,
        button: Button,
        at: Place,
        is_covered: bool,
    ) -> Option<(Button, Place)> {
        match button {
            Button::Left => {
                self.left = LeftButton::Down;
                self.lone_right = None;
            }
            Button::Both => self.is_middle_down = true,
            Button::Right => {
                self.is_right_down = true;
                self.lone_right = None;
                match self.left {
                    LeftButton::Up if is_covered => return Some((Button::Right, at)),
                    LeftButton::Up => self.lone_right = Some(at),
                    LeftButton::Down | LeftButton::DownAfterChord => {}
                }
            }
        }
        None
    }

    /// The click that letting go makes. The middle button needs no press: some terminals send none.
    pub(crate) fn release(&mut self, button: Button, at: Place) -> Option<(Button, Place)> {
        match button {
            Button::Both => {
                self.is_middle_down = false;
                Some((Button::Both, at))
            }
            Button::Left => match std::mem::replace(&mut self.left, LeftButton::Up) {
                LeftButton::Up => None,
                _ if self.is_right_down => Some((Button::Both, at)),
                LeftButton::Down => Some((Button::Left, at)),
                LeftButton::DownAfterChord => None,
            },
            Button::Right => {
                if std::mem::take(&mut self.is_right_down) && self.left != LeftButton::Up {
                    self.left = LeftButton::DownAfterChord;
                    return Some((Button::Both, at));
                }
                self.lone_right.take().map(|pressed_at| (Button::Right, pressed_at))
            }
        }
    }

    pub(crate) fn is_down(&self, button: Button) -> bool {
        match button {
            Button::Left => self.left != LeftButton::Up,
            Button::Right => self.is_right_down,
            Button::Both => self.is_middle_down,
        }
    }

    /// The pick or chord that letting go now would make, for showing cells pressed in.
    pub(crate) fn pending(&self) -> Option<Button> {
        if self.is_middle_down || (self.is_right_down && self.is_down(Button::Left)) {
            Some(Button::Both)
        } else {
            (self.left == LeftButton::Down).then_some(Button::Left)
        }
    }
}
