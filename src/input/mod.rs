//! Crossterm's events, named as the app's inputs.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::app::{App, Input, KeyMode, Pointer};
use crate::config::{Action, Direction, Key, KeyName};
use crate::game::Button;
use crate::ui::HitMap;

/// Gives `app` what `event` means on the screen in front, whose last frame gave `hits`.
pub(crate) fn deliver(event: &Event, app: &mut App, hits: &HitMap) {
    match event {
        Event::Mouse(mouse) if app.cx.settings.mouse => {
            if let Some(pointer) = pointer(*mouse, hits) {
                app.on_pointer(pointer);
            }
        }
        Event::Paste(text) => app.on_paste(text),
        // Windows reports releases too, and each key would act twice.
        Event::Key(event) if !event.is_release() => match key(*event) {
            Some(Key::SUSPEND) => app.on_suspend(),
            key => {
                if let Some(input) = key.and_then(|key| meaning(key, app)) {
                    app.on_input(input);
                }
            }
        },
        _ => {}
    }
}

fn meaning(key: Key, app: &App) -> Option<Input> {
    let bound = || app.cx.settings.keymap.action(key).map(Input::Action);
    match app.key_mode() {
        _ if key == Key::INTERRUPT => Some(Input::Action(Action::Quit)),
        KeyMode::Playing => bound().or_else(|| typed(key)),
        KeyMode::Choosing => in_lists(key).or_else(bound),
        KeyMode::Typing => typed(key).or_else(|| in_lists(key)).or_else(bound),
        KeyMode::Text => match unmodified(key) {
            Some(KeyName::Char(character)) => Some(Input::Char(character)),
            Some(KeyName::Space) => Some(Input::Char(' ')),
            _ => typed(key).or_else(|| in_lists(key)).or_else(bound),
        },
    }
}

fn unmodified(key: Key) -> Option<KeyName> {
    (key == Key::plain(key.name)).then_some(key.name)
}

fn typed(key: Key) -> Option<Input> {
    match unmodified(key)? {
        KeyName::Char(digit @ '0'..='9') => Some(Input::Digit(digit as u8 - b'0')),
        KeyName::Char(',') | KeyName::Space => Some(Input::Separator),
        KeyName::Backspace => Some(Input::Erase),
        _ => None,
    }
}

/// The keys that always work off the board, so that no binding can trap a player in a menu.
fn in_lists(key: Key) -> Option<Input> {
    let action = match unmodified(key)? {
        KeyName::Left => Action::Move(Direction::Left),
        KeyName::Down => Action::Move(Direction::Down),
        KeyName::Up => Action::Move(Direction::Up),
        KeyName::Right => Action::Move(Direction::Right),
        KeyName::Enter => Action::Pick,
        KeyName::Esc => Action::Menu,
        _ => return None,
    };
    Some(Input::Action(action))
}

fn key(event: KeyEvent) -> Option<Key> {
    let name = match event.code {
        KeyCode::Char(' ') => KeyName::Space,
        KeyCode::Char(character) => KeyName::Char(character),
        KeyCode::F(number) => KeyName::Function(number),
        KeyCode::Enter => KeyName::Enter,
        KeyCode::Esc => KeyName::Esc,
        KeyCode::Tab | KeyCode::BackTab => KeyName::Tab,
        KeyCode::Backspace => KeyName::Backspace,
        KeyCode::Delete => KeyName::Delete,
        KeyCode::Insert => KeyName::Insert,
        KeyCode::Left => KeyName::Left,
        KeyCode::Right => KeyName::Right,
        KeyCode::Up => KeyName::Up,
        KeyCode::Down => KeyName::Down,
        KeyCode::Home => KeyName::Home,
        KeyCode::End => KeyName::End,
        KeyCode::PageUp => KeyName::PageUp,
        KeyCode::PageDown => KeyName::PageDown,
        _ => return None,
    };
    let held = |modifier: KeyModifiers| event.modifiers.contains(modifier);
    let shift = event.code == KeyCode::BackTab
        || (held(KeyModifiers::SHIFT) && event.code.as_char().is_none());
    Some(Key { name, ctrl: held(KeyModifiers::CONTROL), alt: held(KeyModifiers::ALT), shift })
}

fn pointer(event: MouseEvent, hits: &HitMap) -> Option<Pointer> {
    let target = hits.at(event.column, event.row);
    // Most mice have one wheel; with a modifier it scrolls sideways.
    let sideways = !event.modifiers.is_empty();
    let button = |button: MouseButton| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Both,
    };
    Some(match event.kind {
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
