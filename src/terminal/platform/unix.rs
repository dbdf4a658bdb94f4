//! Signals and job control on Unix.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Once};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::{tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use crate::terminal::Event;

/// Turns off reports of motion with no button down. In tmux that turns the whole mouse off,
/// so the second sequence turns buttons back on.
pub(in crate::terminal) const IGNORE_IDLE_MOTION: &[u8] = b"\x1b[?1003l\x1b[?1002h";

/// Bracketed paste: the terminal marks where pasted text starts and ends.
pub(in crate::terminal) const MARK_PASTES: &[u8] = b"\x1b[?2004h";
pub(in crate::terminal) const STOP_MARKING_PASTES: &[u8] = b"\x1b[?2004l";

pub(in crate::terminal) const PASSES_ON_ANSWERS: bool = true;

/// How long a program that is told to end waits for the terminal to take its output.
const LAST_OUTPUT_WAIT: Duration = Duration::from_millis(500);

/// Holds signals from now on. What it gives begins to report them, and the terminal's closing.
pub(in crate::terminal) fn catch_signals() -> io::Result<impl FnOnce(&Sender<Event>)> {
    let signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    Ok(move |sender: &Sender<Event>| watch(signals, sender))
}

fn watch(mut signals: Signals, sender: &Sender<Event>) {
    let on_signal = sender.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            on_signal.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                SIGWINCH => Event::Resized,
                _ => {
                    stop_waiting_for_terminal();
                    Event::End
                }
            })
        })
    });
    // Not every closed terminal sends a signal. Polling for nothing waits for just a hang-up.
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            on_hang_up.send(Event::End).ok();
        }
    });
}

/// Sends the output nowhere after a moment. If the terminal has stopped reading, the main thread is
/// stuck in a write, and could not otherwise save and end.
pub(super) fn stop_waiting_for_terminal() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        thread::spawn(|| {
            thread::sleep(LAST_OUTPUT_WAIT);
            if let Ok(nowhere) = open("/dev/null", OFlags::WRONLY, Mode::empty()) {
                rustix::stdio::dup2_stdout(nowhere).ok();
                // Any caught signal makes the write start again, now on the new output.
                kill_process(getpid(), Signal::WINCH).ok();
            }
        });
    });
}

/// Stops until the shell continues us, and tells whether it did. The whole process group stops,
/// as it would for a terminal's own Ctrl+Z: the shell may be waiting for a script that waits for us.
pub(in crate::terminal) fn stop() -> bool {
    // Started straight from a terminal or from ssh, there is no shell to continue us.
    let has_shell = getsid(None).is_ok_and(|session| session != getpgrp());
    has_shell && kill_current_process_group(Signal::STOP).is_ok()
}

pub(in crate::terminal) fn is_in_front() -> bool {
    tcgetpgrp(io::stdout()).map_or(true, |front| front == getpgrp())
}

/// The window's width and height, or zeros if the terminal has not told the system.
pub(in crate::terminal) fn window_pixels() -> (u16, u16) {
    tcgetwinsize(io::stdout()).map_or((0, 0), |size| (size.ws_xpixel, size.ws_ypixel))
}

/// Makes Ctrl+C set `has_come`, and end the program only if that is set already.
pub(in crate::terminal) fn note_interrupt(has_come: &Arc<AtomicBool>) {
    if signal_hook::flag::register_conditional_default(SIGINT, has_come.clone()).is_ok() {
        signal_hook::flag::register(SIGINT, has_come.clone()).ok();
    }
}

pub(in crate::terminal) fn end_by_interrupt() {
    signal_hook::low_level::emulate_default_handler(SIGINT).ok();
}
