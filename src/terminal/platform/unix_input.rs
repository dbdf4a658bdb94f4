//! Reads a Unix terminal through the framer, and has crossterm parse the keys.
//!
//! Crossterm parses only what it reads from standard input. So the terminal is moved to another
//! descriptor, and standard input becomes a socket to which whole keys are written.

use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event as Parsed;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

use super::framer::{CTRL_C, Framer, Piece};
use super::unix::stop_waiting_for_terminal;
use crate::terminal::{Event, pictures};

/// A report of focus. Written after each key, it shows when crossterm has given all for that key.
const END_MARK: &[u8] = b"\x1b[I";

struct Terminal {
    input: OwnedFd,
    original_mode: Termios,
    raw_mode: Termios,
}

static TERMINAL: OnceLock<Terminal> = OnceLock::new();
static IS_RAW: AtomicBool = AtomicBool::new(false);

pub(in crate::terminal) fn enter_raw_mode() -> io::Result<()> {
    IS_RAW.store(true, Ordering::SeqCst);
    if let Some(terminal) = TERMINAL.get() {
        return Ok(tcsetattr(&terminal.input, OptionalActions::Now, &terminal.raw_mode)?);
    }
    // Crossterm chooses what to read at its first poll: standard input, while that is a terminal.
    crossterm::event::poll(Duration::ZERO)?;
    let input = io::stdin().as_fd().try_clone_to_owned()?;
    let original_mode = tcgetattr(&input)?;
    crossterm::terminal::enable_raw_mode()?;
    let raw_mode = tcgetattr(&input)?;
    TERMINAL.get_or_init(|| Terminal { input, original_mode, raw_mode });
    Ok(())
}

pub(in crate::terminal) fn leave_raw_mode() {
    // After a suspension we may be in the background, where setting the mode would stop us again.
    if IS_RAW.swap(false, Ordering::SeqCst)
        && let Some(terminal) = TERMINAL.get()
    {
        tcsetattr(&terminal.input, OptionalActions::Now, &terminal.original_mode).ok();
    }
}

/// Reads on a thread that is never joined, until the terminal closes. Raw mode must be on.
pub(in crate::terminal) fn read_terminal(sender: Sender<Event>) {
    thread::spawn(move || {
        if let Some(terminal) = TERMINAL.get() {
            read_until_closed(&terminal.input, &sender).ok();
        }
        pictures::stop_awaiting_answers();
        sender.send(Event::End).ok();
    });
}

fn read_until_closed(input: &OwnedFd, sender: &Sender<Event>) -> io::Result<()> {
    let (mut parser_input, parser_end) = UnixStream::pair()?;
    parser_end.set_nonblocking(true)?;
    rustix::stdio::dup2_stdin(parser_end)?;
    let mut framer = Framer::default();
    let mut bytes = [0; 4096];
    loop {
        let pieces = if wait_for_bytes(input, framer.patience())? {
            match rustix::io::read(input, &mut bytes).map_err(io::Error::from) {
                Ok(0) => return Ok(()),
                Ok(count) => framer.push(&bytes[..count]),
                Err(error) if is_transient(&error) => continue,
                Err(error) => return Err(error),
            }
        } else {
            framer.time_out()
        };
        let arrived = Instant::now();
        for piece in pieces {
            let event = match piece {
                Piece::Key(key) => {
                    if key == [CTRL_C] {
                        stop_waiting_for_terminal();
                    }
                    parse(key, &mut parser_input)?.map(|event| Event::Input(event, arrived))
                }
                Piece::Paste(text) => Some(Event::Input(Parsed::Paste(text), arrived)),
                Piece::LostPaste => Some(Event::LostPaste),
                Piece::Answer(answer) => {
                    pictures::note_answer(&answer);
                    Some(Event::Answer(answer, arrived))
                }
            };
            if let Some(event) = event {
                sender.send(event).ok();
            }
        }
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock)
}

/// Tells whether `input` could be read before `patience` ran out.
fn wait_for_bytes(input: &OwnedFd, patience: Option<Duration>) -> io::Result<bool> {
    // This crate's `poll` works on a macOS terminal, where the system's may not.
    use filedescriptor::{Error, POLLIN, poll, pollfd};
    loop {
        match poll(&mut [pollfd { fd: input.as_raw_fd(), events: POLLIN, revents: 0 }], patience) {
            Ok(ready) => return Ok(ready > 0),
            Err(Error::Poll(error) | Error::Io(error)) if is_transient(&error) => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

/// Crossterm's event for one whole key or mouse report, if it knows that one.
fn parse(mut key: Vec<u8>, parser_input: &mut UnixStream) -> io::Result<Option<Parsed>> {
    /// No key is longer, and a much longer write could fill the socket and block.
    const LONGEST_KEY: usize = 64;
    if key.len() > LONGEST_KEY {
        return Ok(None);
    }
    key.extend(END_MARK);
    parser_input.write_all(&key)?;
    let mut parsed = None;
    loop {
        match crossterm::event::read()? {
            Parsed::FocusGained => return Ok(parsed),
            // The thread that watches signals has reported it.
            Parsed::Resize(..) => {}
            event => parsed = Some(event),
        }
    }
}
