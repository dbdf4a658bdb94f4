//! One whole key or mouse report, parsed by termina, as the crossterm event that Windows also gives.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as parsed;

/// `None` for a key that the game has no name for.
pub(super) fn parse(bytes: &[u8]) -> Option<Event> {
    // With Alt, these two would be taken for the start of an answer.
    if let [0x1b, character @ (b'P' | b']')] = *bytes {
        return Some(Event::Key(KeyEvent::new(KeyCode::Char(character.into()), KeyModifiers::ALT)));
    }
    let mut parser = termina::Parser::default();
    parser.parse(bytes, false);
    match parser.pop()? {
        parsed::Event::Key(key) if key.kind != parsed::KeyEventKind::Release => {
            Some(Event::Key(KeyEvent::new(key_code(key.code)?, modifiers(key.modifiers))))
        }
        parsed::Event::Mouse(mouse) => Some(Event::Mouse(MouseEvent {
            kind: mouse_kind(mouse.kind),
            column: mouse.column,
            row: mouse.row,
            modifiers: modifiers(mouse.modifiers),
        })),
        _ => None,
    }
}

fn key_code(code: parsed::KeyCode) -> Option<KeyCode> {
    Some(match code {
        parsed::KeyCode::Char(character) => KeyCode::Char(character),
        parsed::KeyCode::Function(number) => KeyCode::F(number),
        parsed::KeyCode::Enter => KeyCode::Enter,
        parsed::KeyCode::Escape => KeyCode::Esc,
        parsed::KeyCode::Tab => KeyCode::Tab,
        parsed::KeyCode::BackTab => KeyCode::BackTab,
        parsed::KeyCode::Backspace => KeyCode::Backspace,
        parsed::KeyCode::Delete => KeyCode::Delete,
        parsed::KeyCode::Insert => KeyCode::Insert,
        parsed::KeyCode::Left => KeyCode::Left,
        parsed::KeyCode::Right => KeyCode::Right,
        parsed::KeyCode::Up => KeyCode::Up,
        parsed::KeyCode::Down => KeyCode::Down,
        parsed::KeyCode::Home => KeyCode::Home,
        parsed::KeyCode::End => KeyCode::End,
        parsed::KeyCode::PageUp => KeyCode::PageUp,
        parsed::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

fn modifiers(held: parsed::Modifiers) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, held.contains(parsed::Modifiers::SHIFT));
    modifiers.set(KeyModifiers::ALT, held.contains(parsed::Modifiers::ALT));
    modifiers.set(KeyModifiers::CONTROL, held.contains(parsed::Modifiers::CONTROL));
    modifiers
}

fn mouse_kind(kind: parsed::MouseEventKind) -> MouseEventKind {
    let button = |button: parsed::MouseButton| match button {
        parsed::MouseButton::Left => MouseButton::Left,
        parsed::MouseButton::Right => MouseButton::Right,
        parsed::MouseButton::Middle => MouseButton::Middle,
    };
    match kind {
        parsed::MouseEventKind::Down(pressed) => MouseEventKind::Down(button(pressed)),
        parsed::MouseEventKind::Up(released) => MouseEventKind::Up(button(released)),
        parsed::MouseEventKind::Drag(held) => MouseEventKind::Drag(button(held)),
        parsed::MouseEventKind::Moved => MouseEventKind::Moved,
        parsed::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        parsed::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        parsed::MouseEventKind::ScrollLeft => MouseEventKind::ScrollLeft,
        parsed::MouseEventKind::ScrollRight => MouseEventKind::ScrollRight,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_names_and_modifiers() {
        for (sent, code, modifiers) in [
            ("\x1b", KeyCode::Esc, KeyModifiers::NONE),
            ("\x03", KeyCode::Char('c'), KeyModifiers::CONTROL),
            ("Ж", KeyCode::Char('Ж'), KeyModifiers::SHIFT),
            ("\x1bf", KeyCode::Char('f'), KeyModifiers::ALT),
            ("\x1b]", KeyCode::Char(']'), KeyModifiers::ALT),
            ("\x1bP", KeyCode::Char('P'), KeyModifiers::ALT),
            ("\x1bOH", KeyCode::Home, KeyModifiers::NONE),
            ("\x1b[Z", KeyCode::BackTab, KeyModifiers::SHIFT),
            ("\x1b[[B", KeyCode::F(2), KeyModifiers::NONE),
            ("\x1b[6;3~", KeyCode::PageDown, KeyModifiers::ALT),
            ("\x1b[1;6D", KeyCode::Left, KeyModifiers::CONTROL | KeyModifiers::SHIFT),
        ] {
            let key = Event::Key(KeyEvent::new(code, modifiers));
            assert_eq!(parse(sent.as_bytes()), Some(key), "{sent:?}");
        }
    }

    #[test]
    fn mouse_reports_keep_their_buttons_places_and_modifiers() {
        for (sent, kind, modifiers) in [
            ("\x1b[<16;3;4M", MouseEventKind::Down(MouseButton::Left), KeyModifiers::CONTROL),
            ("\x1b[<1;3;4m", MouseEventKind::Up(MouseButton::Middle), KeyModifiers::NONE),
            ("\x1b[<34;3;4M", MouseEventKind::Drag(MouseButton::Right), KeyModifiers::NONE),
            ("\x1b[<69;3;4M", MouseEventKind::ScrollDown, KeyModifiers::SHIFT),
            ("\x1b[M\"#$", MouseEventKind::Down(MouseButton::Right), KeyModifiers::NONE),
        ] {
            let report = Event::Mouse(MouseEvent { kind, column: 2, row: 3, modifiers });
            assert_eq!(parse(sent.as_bytes()), Some(report), "{sent:?}");
        }
    }
}
