//! Why a command stopped, and the exit code for it.

use std::io;

use crate::message::Message;

const EXIT_FAILED: u8 = 1;
const EXIT_USAGE: u8 = 2;

#[derive(Debug)]
pub(super) enum Failure {
    Error {
        code: u8,
        message: Message,
    },
    /// The program that reads our output has closed the pipe, as `head` does. This is not an error.
    ClosedPipe,
}

impl Failure {
    /// Bad flags or config.
    pub(super) fn usage(message: impl Into<Message>) -> Self {
        Self::Error { code: EXIT_USAGE, message: message.into() }
    }
}

/// A file or the terminal failed.
impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Error { code: EXIT_FAILED, message }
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
