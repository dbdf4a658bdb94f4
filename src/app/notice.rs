//! Something said under a board or a list.

use crate::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Quiet,
    Plain,
    Warning,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) message: Message,
}

impl Tone {
    pub(crate) fn say(self, message: Message) -> Notice {
        Notice { tone: self, message }
    }
}
