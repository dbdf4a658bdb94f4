//! Job control, signals and terminal modes on Unix.

use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// Turns off reports of motion with no button down. In tmux that turns the whole mouse off,
/// so the second sequence turns buttons back on.
pub(in crate::tui::terminal) const IGNORE_IDLE_MOTION: &[u8] = b"\x1b[?1003l\x1b[?1002h";

/// Bracketed paste: the terminal marks where pasted text starts and ends.
pub(in crate::tui::terminal) const MARK_PASTES: &[u8] = b"\x1b[?2004h";
pub(in crate::tui::terminal) const STOP_MARKING_PASTES: &[u8] = b"\x1b[?2004l";

/// Closes a picture that was cut short, and does nothing if there is none.
pub(in crate::tui::terminal) const END_PICTURE: &[u8] = b"\x1b\\";

pub(in crate::tui::terminal) const PASSES_ON_ANSWERS: bool = true;

/// Stops until the shell continues us, and tells whether it did. The whole process group stops,
/// as it would for a terminal's own Ctrl+Z: the shell may be waiting for a script that waits for us.
pub(in crate::tui::terminal) fn stop() -> bool {
    // Started straight from a terminal or from ssh, there is no shell to continue us.
    let has_shell = getsid(None).is_ok_and(|session| session != getpgrp());
    has_shell && kill_current_process_group(Signal::STOP).is_ok()
}

pub(in crate::tui::terminal) fn is_in_front() -> bool {
    tcgetpgrp(io::stdout()).map_or(true, |front| front == getpgrp())
}

/// The window's width and height, or zeros if the terminal has not told the system.
pub(in crate::tui::terminal) fn window_pixels() -> (u16, u16) {
    tcgetwinsize(io::stdout()).map_or((0, 0), |size| (size.ws_xpixel, size.ws_ypixel))
}

/// Puts the first signal to end in `first`. A second Ctrl+C ends the program at once, and so does
/// a long wait: it may be stuck in a write or a search.
pub(in crate::tui::terminal) fn note_interrupt(first: Arc<OnceLock<i32>>) {
    const TIME_TO_END: Duration = Duration::from_secs(4);
    let Ok(mut signals) = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT]) else { return };
    thread::spawn(move || {
        for signal in signals.forever() {
            if first.set(signal).is_ok() {
                thread::spawn(move || {
                    thread::sleep(TIME_TO_END);
                    end_by(signal);
                });
            } else if signal == SIGINT {
                end_by(signal);
            }
        }
    });
}

pub(in crate::tui::terminal) fn end_by(signal: i32) {
    signal_hook::low_level::emulate_default_handler(signal).ok();
}
