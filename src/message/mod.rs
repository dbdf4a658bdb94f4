//! Something to tell the player, before it is put in any language.
//!
//! It lies below every module that can fail, so that they report facts and `text` words them.

mod key;
mod packed;

pub(crate) use key::MessageKey;
pub(crate) use packed::PackedTexts;

use std::path::Path;

use crate::core::{Pos, SizeError};

/// A key of the catalogues in `assets/languages`, and the values for its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) key: MessageKey,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    /// Under the name `count`, it also chooses between the `one` and `other` forms.
    Whole(i128),
    /// The same, but written as a word if it is small, so that it is not taken for a number on the board.
    Count(usize),
    /// A value, and how many decimals to show.
    Decimal(f64, usize),
    Text(String),
    Message(Message),
}

/// `msg!("key", name = value, ...)` makes a [`Message`]. A key that the catalogues lack, or names
/// that differ from its placeholders, are a compile error.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const KEY: $crate::message::MessageKey =
            $crate::message::MessageKey::checked($key, &[$(stringify!($name)),*]);
        $crate::message::Message {
            key: KEY,
            args: vec![$((stringify!($name), $crate::message::Arg::from($value))),*],
        }
    }};
}
pub(crate) use msg;

/// A message with no placeholders. It is `Copy`, and can stand in a constant table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(pub(crate) MessageKey);

/// `label!("key")` makes a [`Label`], checked as `msg!` checks.
macro_rules! label {
    ($key:literal) => {{
        const KEY: $crate::message::MessageKey = $crate::message::MessageKey::checked($key, &[]);
        $crate::message::Label(KEY)
    }};
}
pub(crate) use label;

impl From<Label> for Message {
    fn from(label: Label) -> Self {
        Self { key: label.0, args: Vec::new() }
    }
}

impl From<Label> for Arg {
    fn from(label: Label) -> Self {
        Self::Message(label.into())
    }
}

impl Message {
    /// This sentence, then another.
    pub(crate) fn then(self, next: Self) -> Self {
        msg!("join.sentences", first = self, second = next)
    }

    /// This clause, and another in the same sentence.
    pub(crate) fn and(self, next: Self) -> Self {
        msg!("join.clauses", first = self, second = next)
    }

    /// This label, with `tag` after it.
    pub(crate) fn tagged(self, tag: Self) -> Self {
        msg!("join.tags", first = self, second = tag)
    }

    /// This fault, found in the file at `path`.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        msg!("error.at", place = path, cause = self)
    }

    /// This fault, found on a line that counts from 1.
    pub(crate) fn on_line(self, line: usize) -> Fault {
        Fault { line: Some(line), cause: self }
    }
}

/// What is wrong in a file, from code that does not know the file's name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub(crate) line: Option<usize>,
    pub(crate) cause: Message,
}

impl Fault {
    pub(crate) fn in_file(self, path: &Path) -> Message {
        match self.line {
            Some(line) => {
                msg!("error.at", place = format!("{}:{line}", path.display()), cause = self.cause)
            }
            None => self.cause.in_file(path),
        }
    }
}

impl<T: Into<Message>> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl From<SizeError> for Message {
    fn from(error: SizeError) -> Self {
        let most = crate::core::Size::MAX_SIDE;
        match error {
            SizeError::Rows(rows) => msg!("size.rows", count = rows, most = most),
            SizeError::Cols(cols) => msg!("size.cols", count = cols, most = most),
            SizeError::OneCell => msg!("size.one_cell"),
            SizeError::Mines { mines: 0, size } => msg!("size.no_mines", most = size.cells() - 1),
            SizeError::Mines { mines, size } => msg!(
                "size.mines",
                mines = mines,
                cols = size.cols(),
                rows = size.rows(),
                most = size.cells() - 1
            ),
        }
    }
}

impl From<std::io::Error> for Message {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => msg!("file.not_found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("file.denied"),
            ErrorKind::IsADirectory => msg!("file.is_folder"),
            ErrorKind::AlreadyExists => msg!("file.exists"),
            ErrorKind::StorageFull => msg!("file.disk_full"),
            _ => msg!("file.failed", detail = error.to_string()),
        }
    }
}

macro_rules! whole_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Whole(number as i128)
            }
        }
    )*};
}
whole_args!(u8, u16, u32, u64, usize, i64);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// People count rows and columns from 1.
impl From<Pos> for Arg {
    fn from(pos: Pos) -> Self {
        msg!("place.long", row = pos.row + 1, col = pos.col + 1).into()
    }
}

/// A piece of the user's input, cut short enough to repeat in a message.
pub(crate) fn quote(input: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match input.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", &input[..end]),
        None => input.to_owned(),
    }
}

/// The languages that have a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Catalan,
    Spanish,
}

impl Language {
    /// The language of a locale such as `ca-ES` or `es_AR.UTF-8`, if it has a catalogue.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()?.to_lowercase().as_str() {
            "en" | "c" | "posix" => Some(Self::English),
            "ca" => Some(Self::Catalan),
            "es" => Some(Self::Spanish),
            _ => None,
        }
    }
}
