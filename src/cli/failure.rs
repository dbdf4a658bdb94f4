//! Why a command stopped, and the exit code for it.

use std::io;

use crate::message::Message;

#[derive(Debug)]
pub(super) enum Failure {
    Said {
        code: u8,
        message: Message,
    },
    /// The reader of our output has all that it wants.
    ClosedPipe,
}

impl Failure {
    /// Bad flags or config.
    pub(super) fn usage(message: impl Into<Message>) -> Self {
        Self::Said { code: 2, message: message.into() }
    }
}

/// A file or the terminal failed.
impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Said { code: 1, message }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Message::from(error).into(),
        }
    }
}
