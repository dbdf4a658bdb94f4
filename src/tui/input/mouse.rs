//! Crossterm's mouse events, with what each one points at.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::files::config::Direction;
use crate::game::Button;
use crate::tui::app::Pointer;
use crate::tui::ui::HitMap;

pub(super) fn pointer(event: MouseEvent, hits: &HitMap) -> Option<Pointer> {
    let target = hits.at(event.column, event.row);
    // Most mice have one wheel; with a modifier it scrolls sideways.
    let sideways = !event.modifiers.is_empty();
    let button = |button: MouseButton| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Both,
    };
    Some(match event.kind {
        // Some terminals keep the right button for themselves, and some mice have one button.
        MouseEventKind::Down(MouseButton::Left)
            if event.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) =>
        {
            Pointer::LeftDownAs(Button::Right, target)
        }
        MouseEventKind::Down(MouseButton::Left) if event.modifiers == KeyModifiers::SHIFT => {
            Pointer::LeftDownAs(Button::Both, target)
        }
        MouseEventKind::Down(pressed) => Pointer::Down(button(pressed), target),
        MouseEventKind::Drag(_) => Pointer::Drag(target),
        MouseEventKind::Up(released) => Pointer::Up(button(released), target),
        MouseEventKind::ScrollUp if !sideways => Pointer::Wheel(Direction::Up),
        MouseEventKind::ScrollDown if !sideways => Pointer::Wheel(Direction::Down),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Pointer::Wheel(Direction::Left),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
            Pointer::Wheel(Direction::Right)
        }
        MouseEventKind::Moved => return None,
    })
}
