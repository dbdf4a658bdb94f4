//! Cuts the terminal's bytes into whole keys, pastes and answers.
//!
//! A parser of keys has no timeouts: it reads a split arrow as three keys, an answer as typing,
//! and waits for ever on a cut report. So it is given only what is known to be a whole key.

mod sequence;
#[cfg(test)]
mod tests;

use std::mem::take;
use std::time::Duration;

pub(super) use sequence::ESC;
use sequence::{CTRL_C, Kind};

/// How long a lone Esc waits to turn out to be the start of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(40);
/// How long a sequence that has begun waits for its end.
const SEQUENCE_WAIT: Duration = Duration::from_millis(250);
/// How long a paste may stall before the player is told.
const PASTE_WAIT: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 1 << 16;
const LONGEST_PASTE: usize = 4 << 20;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// One whole key or mouse report.
    Key(Vec<u8>),
    Paste(String),
    /// A paste has gone silent before its end.
    StalledPaste,
    /// A paste that was too long, or that the player gave up with Esc.
    LostPaste,
    /// The terminal's whole answer to a question.
    Answer(Vec<u8>),
}

#[derive(Debug, Default)]
struct Paste {
    text: Vec<u8>,
    is_too_long: bool,
    has_stalled: bool,
    /// A Ctrl+C or an Esc that came last. If a silence follows, it was typed and not pasted.
    last_key: Option<u8>,
}

#[derive(Debug, Default)]
pub(super) struct Framer {
    /// The start of a sequence whose end is awaited.
    pending: Vec<u8>,
    /// The start of a sequence that timed out, kept to recognise its end if that comes next.
    overdue: Vec<u8>,
    paste: Option<Paste>,
    paste_end_is_overdue: bool,
    pieces: Vec<Piece>,
}

impl Framer {
    /// Takes the bytes of one read, and gives all that is now whole.
    pub(super) fn push(&mut self, bytes: &[u8]) -> Vec<Piece> {
        let bytes = self.skip_late_paste(bytes);
        let bytes = self.skip_late_end(bytes);
        let mut buffer = take(&mut self.pending);
        buffer.extend(bytes);
        let mut rest = &buffer[..];
        while let Some(length) = self.take_first(rest) {
            rest = &rest[length..];
        }
        if rest.len() <= LONGEST_SEQUENCE {
            self.pending = rest.to_vec();
        }
        if let Some(paste) = &mut self.paste {
            paste.last_key = match bytes {
                [.., CTRL_C] => Some(CTRL_C),
                [ESC] if paste.has_stalled => Some(ESC),
                _ => None,
            };
        }
        take(&mut self.pieces)
    }

    /// After how long a silence [`Framer::time_out`] is due. `None` if no silence would matter.
    pub(super) fn patience(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(Paste { last_key: Some(ESC), .. }), _) => Some(ESC_WAIT),
            (Some(Paste { last_key: Some(_), .. }), _) => Some(SEQUENCE_WAIT),
            (Some(paste), _) => (!paste.has_stalled).then_some(PASTE_WAIT),
            (None, []) => None,
            (None, [ESC]) => Some(ESC_WAIT),
            (None, _) => Some(SEQUENCE_WAIT),
        }
    }

    /// Stops waiting for the end of a sequence. A paste is waited for until the player gives it up.
    pub(super) fn time_out(&mut self) -> Vec<Piece> {
        if let Some(paste) = &mut self.paste {
            paste.has_stalled = true;
            return vec![match paste.last_key.take() {
                Some(ESC) => {
                    (self.paste, self.paste_end_is_overdue) = (None, true);
                    self.overdue = take(&mut self.pending);
                    Piece::LostPaste
                }
                Some(key) => Piece::Key(vec![key]),
                None => Piece::StalledPaste,
            }];
        }
        self.overdue = take(&mut self.pending);
        match self.overdue[..] {
            [ESC] => vec![Piece::Key(vec![ESC])],
            // Alt with a character that could have begun an answer.
            [ESC, b'P' | b'_' | b']'] => vec![Piece::Key(self.overdue.clone())],
            _ => Vec::new(),
        }
    }

    /// Deals with the start of `bytes`, and tells how many that took; `None` if it must wait.
    fn take_first(&mut self, bytes: &[u8]) -> Option<usize> {
        if self.paste.is_some() {
            return self.take_pasted(bytes);
        }
        let (kind, length) = sequence::first(bytes)?;
        self.accept(kind, &bytes[..length]);
        Some(length)
    }

    fn accept(&mut self, kind: Kind, bytes: &[u8]) {
        match kind {
            Kind::Character | Kind::Report => self.pieces.push(Piece::Key(bytes.to_vec())),
            Kind::Esc => self.pieces.push(Piece::Key(vec![ESC])),
            Kind::Answer => self.pieces.push(Piece::Answer(bytes.to_vec())),
            Kind::PasteStart => {
                self.paste = Some(Paste::default());
                self.paste_end_is_overdue = false;
            }
            Kind::Unknown => {}
        }
    }

    fn take_pasted(&mut self, bytes: &[u8]) -> Option<usize> {
        if bytes.starts_with(PASTE_END) {
            let paste = self.paste.take()?;
            self.pieces.push(match paste.is_too_long {
                true => Piece::LostPaste,
                false => Piece::Paste(text_of(&paste.text)),
            });
            return Some(PASTE_END.len());
        }
        if PASTE_END.starts_with(bytes) {
            return None;
        }
        let paste = self.paste.as_mut()?;
        if paste.text.len() < LONGEST_PASTE {
            paste.text.push(bytes[0]);
        } else {
            paste.is_too_long = true;
        }
        Some(1)
    }

    /// Drops the rest of a paste that was given up, if it comes along with its end.
    fn skip_late_paste<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if self.paste_end_is_overdue
            && let Some(end) = bytes.windows(PASTE_END.len()).position(|part| part == PASTE_END)
            && !bytes[..end].contains(&ESC)
        {
            self.paste_end_is_overdue = false;
            return &bytes[end + PASTE_END.len()..];
        }
        bytes
    }

    /// Gives `bytes` without the end of an overdue sequence, if they begin with one.
    fn skip_late_end<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if self.overdue.is_empty() {
            return bytes;
        }
        let mut joined = take(&mut self.overdue);
        let old_length = joined.len();
        joined.extend(bytes);
        match sequence::first(&joined) {
            // A late key is dropped, as its Esc may have changed the screen that it was meant for.
            Some((Kind::Report, length)) => &bytes[length - old_length..],
            Some((kind @ (Kind::Answer | Kind::PasteStart), length)) => {
                self.accept(kind, &joined[..length]);
                &bytes[length - old_length..]
            }
            None if PASTE_START.starts_with(&joined)
                || (old_length == 1 && joined.starts_with(&[ESC, b'['])) =>
            {
                self.overdue = joined;
                &[]
            }
            _ => bytes,
        }
    }
}

/// Terminals send a pasted line break as the Enter key's carriage return.
fn text_of(pasted: &[u8]) -> String {
    String::from_utf8_lossy(pasted).replace("\r\n", "\n").replace('\r', "\n")
}
