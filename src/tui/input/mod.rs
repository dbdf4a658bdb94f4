//! Crossterm's events, named as the app's inputs.

mod keyboard;
mod layout;
mod mouse;

pub(crate) use keyboard::Keyboard;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::files::config::{Action, Key, KeyName};
use crate::tui::app::{App, KeyMode};
use crate::tui::ui::HitMap;

/// Gives `app` what `event` means on the screen in front, whose last frame gave `hits`.
pub(crate) fn deliver(event: &Event, app: &mut App, keyboard: &mut Keyboard, hits: &HitMap) {
    match event {
        Event::Mouse(mouse) if app.cx.settings.mouse => {
            if let Some(pointer) = mouse::pointer(*mouse, hits) {
                app.on_pointer(pointer);
            }
        }
        Event::Paste(text) => app.on_paste(text),
        // Windows reports releases too, and each key would act twice.
        Event::Key(event) if !event.is_release() => {
            if let Some(key) = key(*event) {
                keyboard.press(key, app);
            }
        }
        _ => {}
    }
}

/// Whether `event` is a key that, on a board, does nothing but move the cursor.
pub(crate) fn moves_cursor(event: &Event, app: &App) -> bool {
    let action =
        event.as_key_event().and_then(key).and_then(|key| app.cx.settings.keymap.action(key));
    app.key_mode() == KeyMode::Playing && matches!(action, Some(Action::Move(_) | Action::Jump(_)))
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
