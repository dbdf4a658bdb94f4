//! Finds where the first key, mouse report or answer in some bytes ends.

pub(in crate::tui::terminal) const ESC: u8 = 0x1b;
pub(super) const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A character or control key, alone or after the Esc that stands for Alt.
    Character,
    /// An Esc that begins no sequence.
    Esc,
    /// The sequence of a special key, or a mouse report.
    Report,
    Answer,
    PasteStart,
    /// Unknown, or cut short by what follows it.
    Unknown,
}

/// The kind and the length of what `bytes` begin with; `None` if it is not whole yet.
pub(super) fn first(bytes: &[u8]) -> Option<(Kind, usize)> {
    match bytes {
        [] | [ESC] | [ESC, b'O' | b'P' | b'_' | b']'] => None,
        [ESC, ESC | CTRL_C, ..] => Some((Kind::Esc, 1)),
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b'O', b'A'..=b'D' | b'F' | b'H' | b'P'..=b'S', ..] => Some((Kind::Report, 3)),
        [ESC, b'O', b'!'..=b'~', ..] => {
            // Some terminals put a number for the modifiers before the letter.
            let digits = bytes[2..].iter().position(|byte| !byte.is_ascii_digit())?;
            Some((Kind::Unknown, 2 + digits + usize::from(bytes[2 + digits].is_ascii_graphic())))
        }
        [ESC, b'O', ..] => Some((Kind::Unknown, 2)),
        [ESC, b'P', b'>' | b'!' | b'0'..=b'9', ..]
        | [ESC, b'_', b'G', ..]
        | [ESC, b']', b'0'..=b'9', ..] => string_answer(bytes),
        [ESC, rest @ ..] => character(rest).map(|(kind, length)| (kind, length + 1)),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Option<(Kind, usize)> {
    for length in 1..=bytes.len() {
        match std::str::from_utf8(&bytes[..length]) {
            Ok(_) => return Some((Kind::Character, length)),
            Err(error) => {
                if let Some(length) = error.error_len() {
                    return Some((Kind::Unknown, length));
                }
            }
        }
    }
    None
}

/// `ESC [`, parameters, and one last byte that says what they mean.
fn control_sequence(bytes: &[u8]) -> Option<(Kind, usize)> {
    let body = &bytes[2..];
    match body {
        [b'M', ..] => return old_mouse_report(bytes),
        // F1 to F5 on the Linux console.
        [b'['] => return None,
        [b'[', b'A'..=b'E', ..] => return Some((Kind::Report, 4)),
        _ => {}
    }
    // A `$` ends a shifted key in rxvt, but not the answer about a mode.
    let is_parameter =
        |byte: &u8| matches!(byte, b'0'..=b'?') || (*byte == b'$' && body[0] == b'?');
    let count = body.iter().position(|byte| !is_parameter(byte))?;
    let parameters = &body[..count];
    let separators = parameters.iter().filter(|&&byte| byte == b';').count();
    let kind = match (parameters, body[count]) {
        (b"200", b'~') => Kind::PasteStart,
        ([b'<', ..], b'M' | b'm') if separators >= 2 => Kind::Report,
        ([b'<', ..], b'M' | b'm') => Kind::Unknown,
        // The byte cannot end this sequence, so it is a key that was typed after a cut.
        ([b'<', ..], _) | (_, ..=b' ' | 0x7f..) => return Some((Kind::Unknown, 2 + count)),
        ([b'?' | b'>' | b'=', ..], b'c' | b'S' | b'u' | b'y' | b'n')
        | ([b'0'..=b'9', ..], b't' | b'R' | b'n') => Kind::Answer,
        ([] | [b'0'..=b'9', ..], b'A'..=b'D' | b'F' | b'H' | b'P' | b'Q' | b'S' | b'Z')
        | ([b'0'..=b'9', ..], b'~' | b'u' | b'M') => Kind::Report,
        _ => Kind::Unknown,
    };
    Some((kind, 3 + count))
}

/// `ESC [ M` and three bytes: the button, the column and the row.
fn old_mouse_report(bytes: &[u8]) -> Option<(Kind, usize)> {
    const LENGTH: usize = 6;
    for index in 3..LENGTH {
        if *bytes.get(index)? < b' ' {
            return Some((Kind::Unknown, index));
        }
    }
    Some((Kind::Report, LENGTH))
}

/// Text that ends with `ESC \` or a bell. Any other control byte cuts it short.
fn string_answer(bytes: &[u8]) -> Option<(Kind, usize)> {
    let end = 2 + bytes[2..].iter().position(|&byte| byte < b' ')?;
    match bytes[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some((Kind::Answer, end + 2)),
        [BELL, ..] => Some((Kind::Answer, end + 1)),
        _ => Some((Kind::Unknown, end)),
    }
}
