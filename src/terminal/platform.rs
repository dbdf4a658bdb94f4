//! All that differs between Unix and Windows.

#[cfg(not(unix))]
pub(super) use other::*;
#[cfg(unix)]
pub(super) use unix::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use crate::terminal::Event;

    /// Turns off reports of motion with no button down. In tmux that turns the whole mouse off,
    /// so the second sequence turns buttons back on.
    pub(crate) const IGNORE_IDLE_MOTION: &[u8] = b"\x1b[?1003l\x1b[?1002h";

    /// Holds signals from now on. What it gives begins to report them, and the terminal's closing.
    pub(in crate::terminal) fn catch_signals() -> io::Result<impl FnOnce(&Sender<Event>)> {
        let signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
        Ok(move |sender: &Sender<Event>| watch(signals, sender))
    }

    fn watch(mut signals: Signals, sender: &Sender<Event>) {
        let on_signal = sender.clone();
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                on_signal.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    _ => Event::End,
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

    /// Stops until the shell continues us, and tells whether it did. The whole process group stops,
    /// as it would for a terminal's own Ctrl+Z: the shell may be waiting for a script that waits for us.
    pub(crate) fn stop() -> bool {
        // Started straight from a terminal or from ssh, there is no shell to continue us.
        let has_shell = getsid(None).is_ok_and(|session| session != getpgrp());
        has_shell && kill_current_process_group(Signal::STOP).is_ok()
    }

    pub(crate) fn is_in_front() -> bool {
        tcgetpgrp(io::stdout()).map_or(true, |front| front == getpgrp())
    }
}

#[cfg(not(unix))]
mod other {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::terminal::Event;

    pub(crate) const IGNORE_IDLE_MOTION: &[u8] = b"";

    /// A closed console ends the process by itself.
    pub(in crate::terminal) fn catch_signals() -> io::Result<impl FnOnce(&Sender<Event>)> {
        Ok(|_: &Sender<Event>| {})
    }

    /// There is no job control, so Ctrl+Z only pauses.
    pub(crate) fn stop() -> bool {
        false
    }

    pub(crate) fn is_in_front() -> bool {
        true
    }
}
