//! The Windows console, which reports whole keys and has no signals.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use crate::terminal::Event;

pub(in crate::terminal) const IGNORE_IDLE_MOTION: &[u8] = b"";

/// A closed console ends the process by itself.
pub(in crate::terminal) fn catch_signals() -> io::Result<impl FnOnce(&Sender<Event>)> {
    Ok(|_: &Sender<Event>| {})
}

/// There is no job control, so Ctrl+Z only pauses.
pub(in crate::terminal) fn stop() -> bool {
    false
}

pub(in crate::terminal) fn is_in_front() -> bool {
    true
}

/// The console passes on no marks around a paste.
pub(in crate::terminal) const MARK_PASTES: &[u8] = b"";
pub(in crate::terminal) const STOP_MARKING_PASTES: &[u8] = b"";

/// The console would hand over a terminal's answers as typing.
pub(in crate::terminal) const PASSES_ON_ANSWERS: bool = false;

/// The console does not tell.
pub(in crate::terminal) fn window_pixels() -> (u16, u16) {
    (0, 0)
}

pub(in crate::terminal) fn enter_raw_mode() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()
}

pub(in crate::terminal) fn leave_raw_mode() {
    crossterm::terminal::disable_raw_mode().ok();
}

/// Reads on a thread that is never joined: on a closed console, `read` does not return.
pub(in crate::terminal) fn read_terminal(sender: Sender<Event>) {
    std::thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            let event = match event {
                crossterm::event::Event::Resize(..) => Event::Resized,
                event => Event::Input(event, std::time::Instant::now()),
            };
            sender.send(event).ok();
        }
        sender.send(Event::End).ok();
    });
}

/// Ctrl+C is left to the console, which ends the process at once.
pub(in crate::terminal) fn note_interrupt(_: &Arc<AtomicBool>) {}

pub(in crate::terminal) fn end_by_interrupt() {}
