//! What a key means on the screen in front, on any keyboard.

use super::layout;
use crate::files::config::{Action, Direction, Key, KeyName};
use crate::message::msg;
use crate::tui::app::{App, Input, KeyMode, Tone};

/// What earlier keys have shown about the keyboard.
#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    last_letter_was_greek: bool,
    has_explained_capitals: bool,
}

impl Keyboard {
    pub(super) fn press(&mut self, pressed: Key, app: &mut App) {
        if let KeyName::Char(letter) = pressed.name
            && letter.is_alphabetic()
        {
            self.last_letter_was_greek = layout::is_greek(letter);
        }
        let key = if meaning(pressed, app).is_some() { pressed } else { self.stand_in(pressed) };
        if key == Key::SUSPEND {
            app.on_suspend();
        } else if key == Key::INTERRUPT {
            app.quit();
        } else if let Some(input) = meaning(key, app) {
            app.on_input(input);
            self.explain_capitals(key, input, app);
        } else if matches!(key.name, KeyName::Char(letter) if layout::is_other_script(letter)) {
            app.cx.tell(Tone::Warning, msg!("input.other_script"));
        }
    }

    /// The key that `key` stands for on some terminal or layout, or else `key` itself.
    fn stand_in(&self, key: Key) -> Key {
        match key.name {
            // The Linux console sends Shift+Tab as Alt+Tab.
            KeyName::Tab if key.alt => Key { alt: false, shift: true, ..key },
            // Windows reports a character that was typed with AltGr as one with Ctrl and Alt.
            KeyName::Char(typed) if key.ctrl && key.alt && !typed.is_ascii_alphanumeric() => {
                Key::plain(key.name)
            }
            KeyName::Char('h') if key.ctrl && !key.alt => Key::plain(KeyName::Backspace),
            // The Q key of a Greek layout. On a Latin one it must not quit.
            KeyName::Char(';') if !self.last_letter_was_greek => key,
            KeyName::Char(typed) => Key {
                name: KeyName::Char(layout::latin_in_place_of(typed).unwrap_or(typed)),
                ..key
            },
            _ => key,
        }
    }

    /// A terminal does not tell Caps Lock from Shift, so the first jump by a capital mentions it.
    fn explain_capitals(&mut self, key: Key, input: Input, app: &mut App) {
        let is_jump = matches!(input, Input::Action(Action::Jump(_)));
        let may_speak = app.key_mode() == KeyMode::Playing && app.cx.notice().is_none();
        if is_jump && key != key.lower_case() && may_speak && !self.has_explained_capitals {
            self.has_explained_capitals = true;
            app.cx.tell(Tone::Quiet, msg!("input.capitals"));
        }
    }
}

fn meaning(key: Key, app: &App) -> Option<Input> {
    let bound = || app.cx.settings.keymap.action(key).map(Input::Action);
    match app.key_mode() {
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
