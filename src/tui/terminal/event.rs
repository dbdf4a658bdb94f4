//! What wakes the event loop, and the means for another thread to wake it.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crate::message::Message;

#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Event {
    /// A key, a mouse report or a paste, and when it came.
    Input(crossterm::event::Event, Instant),
    /// The terminal's answer to a question, and when it came.
    Answer(Vec<u8>, Instant),
    /// The rest of a paste is slow to come, and no key acts until it has.
    StalledPaste,
    /// A paste was too long, or the player would not wait for its end.
    LostPaste,
    Resized,
    /// The job or query with this number has ended.
    JobDone(u64),
    StoreWarning(Message),
    /// A signal asks the program to stop for now.
    Suspend,
    /// The program was stopped, and the terminal may have been used meanwhile.
    Continued,
    /// A signal asks the program to end, or the terminal has gone.
    End,
}

#[derive(Clone)]
pub(super) struct EventSender {
    queue: Sender<Event>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl EventSender {
    /// `wake` makes the loop look at `queue`.
    pub(super) fn new(queue: Sender<Event>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { queue, wake: Arc::new(wake) }
    }

    /// Does nothing once the loop has ended.
    pub(super) fn send(&self, event: Event) {
        if self.queue.send(event).is_ok() {
            (self.wake)();
        }
    }
}
