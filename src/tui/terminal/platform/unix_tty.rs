//! A Unix terminal, read and written by the event loop's own thread.
//!
//! The thread sleeps in one `poll`, for a key, a signal, another thread's event, or room to write.
//! It never blocks in a write, so Ctrl+C is seen even in the middle of a frame.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
// This crate's `poll` works on a macOS terminal, where the system's may not.
use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;
use rustix::termios::{QueueSelector, tcflush};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::framer::{ESC, Framer, Piece};
use super::keys;
use crate::tui::terminal::event::{Event, EventSender};

const CTRL_C: Input = Input::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
/// A terminal that takes no byte for this long has stopped reading.
const LONGEST_STALL: Duration = Duration::from_secs(3);
/// Only a sixel is longer, and that may be cut anywhere.
const LONGEST_COMMAND: usize = 5000;

pub(in crate::tui::terminal) struct Tty {
    /// Keys, answers and signals that have not been taken yet.
    queue: VecDeque<Event>,
    from_threads: Receiver<Event>,
    pub(in crate::tui::terminal) sender: EventSender,
    /// Signals and `sender` wake the thread through the same pipe.
    signals: SignalDelivery<UnixStream, SignalOnly>,
    framer: Framer,
    last_read: Instant,
    /// Whether Ctrl+C or a signal has asked for the end, so that no frame is worth waiting for.
    is_ending: bool,
    /// Once a frame has been dropped, the rest of the command that it had begun.
    unfinished: Option<Vec<u8>>,
}

impl Tty {
    /// From now on, signals come as events.
    pub(in crate::tui::terminal) fn open() -> io::Result<Self> {
        let (to_loop, from_threads) = mpsc::channel();
        let (woken, waker) = UnixStream::pair()?;
        waker.set_nonblocking(true)?;
        let caught = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH];
        Ok(Self {
            signals: SignalDelivery::with_pipe(woken, waker.try_clone()?, SignalOnly, caught)?,
            sender: EventSender::new(to_loop, move || drop((&waker).write(&[0]))),
            queue: VecDeque::new(),
            from_threads,
            framer: Framer::default(),
            last_read: Instant::now(),
            is_ending: false,
            unfinished: None,
        })
    }

    /// `None` if `deadline` passes first.
    pub(in crate::tui::terminal) fn next_event(
        &mut self,
        deadline: Option<Instant>,
    ) -> Option<Event> {
        let mut is_late = false;
        loop {
            let event = self.queue.pop_front().or_else(|| self.from_threads.try_recv().ok());
            if event.is_some() || is_late {
                return event;
            }
            self.wait(deadline, false);
            is_late = deadline.is_some_and(|deadline| deadline <= Instant::now());
        }
    }

    /// Writes all of `bytes`, unless the program is asked to end while the terminal is behind.
    pub(in crate::tui::terminal) fn send(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() && self.unfinished.is_none() {
            bytes = &bytes[write_what_fits(bytes)?..];
            if !bytes.is_empty() && self.is_ending {
                let command = bytes.iter().take(LONGEST_COMMAND).take_while(|&&byte| byte != ESC);
                self.unfinished = Some(command.copied().collect());
            } else if !bytes.is_empty() {
                self.wait(None, true);
            }
        }
        Ok(())
    }

    /// Writes the bytes that restore the terminal, for as long as it goes on reading.
    pub(in crate::tui::terminal) fn send_last(&mut self, restoring: &[u8]) -> io::Result<()> {
        let mut bytes = self.unfinished.take().unwrap_or_default();
        bytes.extend(restoring);
        let mut deadline = Instant::now() + LONGEST_STALL;
        loop {
            let written = write_what_fits(&bytes)?;
            bytes.drain(..written);
            if bytes.is_empty() {
                return Ok(());
            } else if written > 0 {
                deadline = Instant::now() + LONGEST_STALL;
            } else if deadline <= Instant::now() {
                // In place of what it has not read, it finds these bytes if it ever reads again.
                tcflush(io::stdout(), QueueSelector::OFlush)?;
                write_what_fits(restoring)?;
                return Err(io::ErrorKind::TimedOut.into());
            }
            self.wait(Some(deadline), true);
        }
    }

    /// Sleeps until anything happens or `deadline` passes, and queues the events that have come.
    fn wait(&mut self, deadline: Option<Instant>, wants_to_write: bool) {
        let watch = |fd: i32, events: i16| pollfd { fd, events, revents: 0 };
        let mut watched = vec![watch(self.signals.get_read().as_raw_fd(), POLLIN)];
        // While the game is suspended, the keys are the shell's.
        let is_reading = crossterm::terminal::is_raw_mode_enabled().unwrap_or(false);
        watched.extend(is_reading.then(|| watch(io::stdin().as_raw_fd(), POLLIN)));
        watched.extend(wants_to_write.then(|| watch(io::stdout().as_raw_fd(), POLLOUT)));
        let silence_ends = self.framer.patience().map(|patience| self.last_read + patience);
        let timeout = deadline.into_iter().chain(silence_ends).min().map(whole_ms_until);
        if poll(&mut watched, timeout).is_err() {
            // A signal interrupted it, and waits in the pipe.
            return;
        }
        if is_reading && watched[1].revents != 0 {
            self.read();
        } else if silence_ends.is_some_and(|end| end <= Instant::now()) {
            let pieces = self.framer.time_out();
            self.queue_pieces(pieces);
        }
        if watched[0].revents != 0 {
            for signal in self.signals.pending() {
                self.queue_event(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    SIGWINCH => Event::Resized,
                    _ => Event::End,
                });
            }
        }
    }

    fn read(&mut self) {
        let mut bytes = [0; 4096];
        match without_blocking(io::stdin(), |input| rustix::io::read(input, &mut bytes)) {
            Err(Errno::AGAIN | Errno::INTR) => {}
            // Not every closed terminal sends a signal.
            Ok(0) | Err(_) => self.queue_event(Event::End),
            Ok(count) => {
                self.last_read = Instant::now();
                let pieces = self.framer.push(&bytes[..count]);
                self.queue_pieces(pieces);
            }
        }
    }

    fn queue_pieces(&mut self, pieces: Vec<Piece>) {
        let arrived = self.last_read;
        let events = pieces.into_iter().filter_map(|piece| match piece {
            Piece::Key(key) => Some(Event::Input(keys::parse(&key)?, arrived)),
            Piece::Paste(text) => Some(Event::Input(Input::Paste(text), arrived)),
            Piece::StalledPaste => Some(Event::StalledPaste),
            Piece::LostPaste => Some(Event::LostPaste),
            Piece::Answer(answer) => Some(Event::Answer(answer, arrived)),
        });
        events.for_each(|event| self.queue_event(event));
    }

    fn queue_event(&mut self, event: Event) {
        self.is_ending |= match &event {
            Event::Input(input, _) => *input == CTRL_C,
            event => matches!(event, Event::End),
        };
        self.queue.push_back(event);
    }
}

/// `poll` would round down, and wake too soon.
fn whole_ms_until(moment: Instant) -> Duration {
    let left = moment.saturating_duration_since(Instant::now());
    Duration::from_millis(left.as_micros().div_ceil(1000) as u64)
}

fn write_what_fits(bytes: &[u8]) -> io::Result<usize> {
    // A thread that panics keeps this lock, so that no frame lands on the shell's screen.
    match without_blocking(io::stdout().lock(), |output| rustix::io::write(output, bytes)) {
        Err(Errno::AGAIN | Errno::INTR) => Ok(0),
        written => Ok(written?),
    }
}

/// The shell shares the terminal's flags, so they are changed only for the one call.
fn without_blocking<F: AsFd>(
    file: F,
    call: impl FnOnce(&F) -> Result<usize, Errno>,
) -> Result<usize, Errno> {
    let flags = fcntl_getfl(&file)?;
    fcntl_setfl(&file, flags | OFlags::NONBLOCK)?;
    let outcome = call(&file);
    fcntl_setfl(&file, flags)?;
    outcome
}
