//! The Windows console, which reports whole keys and has no signals.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crossterm::event::{poll, read};

use super::burst;
use crate::tui::terminal::event::{Event, EventSender};

pub(in crate::tui::terminal) const IGNORE_IDLE_MOTION: &[u8] = b"";

/// A frame is never cut short.
pub(in crate::tui::terminal) const END_PICTURE: &[u8] = b"";

/// There is no job control, so Ctrl+Z only pauses.
pub(in crate::tui::terminal) fn stop() -> bool {
    false
}

pub(in crate::tui::terminal) fn is_in_front() -> bool {
    true
}

/// The console passes on no marks around a paste.
pub(in crate::tui::terminal) const MARK_PASTES: &[u8] = b"";
pub(in crate::tui::terminal) const STOP_MARKING_PASTES: &[u8] = b"";

/// The console would hand over a terminal's answers as typing.
pub(in crate::tui::terminal) const PASSES_ON_ANSWERS: bool = false;

/// The console does not tell.
pub(in crate::tui::terminal) fn window_pixels() -> (u16, u16) {
    (0, 0)
}

pub(in crate::tui::terminal) struct Tty {
    events: Receiver<Event>,
    pub(in crate::tui::terminal) sender: EventSender,
}

impl Tty {
    /// Reads on a thread that is never joined: on a closed console, `read` does not return.
    pub(in crate::tui::terminal) fn open() -> io::Result<Self> {
        let (queue, events) = mpsc::channel();
        let sender = EventSender::new(queue, || {});
        let reader = sender.clone();
        std::thread::Builder::new().spawn(move || {
            let next = |wait: Duration| poll(wait)?.then(read).transpose();
            while let Ok(events) = read().and_then(|first| burst::gather(first, next)) {
                for event in events {
                    reader.send(match event {
                        crossterm::event::Event::Resize(..) => Event::Resized,
                        event => Event::Input(event, Instant::now()),
                    });
                }
            }
            reader.send(Event::End);
        })?;
        Ok(Self { events, sender })
    }

    /// `None` if `deadline` passes first.
    pub(in crate::tui::terminal) fn next_event(
        &mut self,
        deadline: Option<Instant>,
    ) -> Option<Event> {
        match deadline {
            Some(deadline) => self.events.recv_timeout(deadline - Instant::now()).ok(),
            None => self.events.recv().ok(),
        }
    }

    pub(in crate::tui::terminal) fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut console = io::stdout().lock();
        console.write_all(bytes)?;
        console.flush()
    }

    pub(in crate::tui::terminal) fn send_last(&mut self, restoring: &[u8]) -> io::Result<()> {
        self.send(restoring)
    }
}

/// Ctrl+C is left to the console, which ends the process at once.
pub(in crate::tui::terminal) fn note_interrupt(_: Arc<OnceLock<i32>>) {}

pub(in crate::tui::terminal) fn end_by(_signal: i32) {}
