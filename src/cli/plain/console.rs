//! Lines in and out.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::cli::{Failure, output};
use crate::files::user_files;
use crate::message::{Message, msg};
use crate::text::Catalogue;
use crate::tui::terminal::Interrupt;

/// Input that goes on for longer without a line end is not a move.
const LINE_LIMIT_MIB: u64 = 1;
const TICK: Duration = Duration::from_secs(1);

/// How a command ended. The message of an error is said, and play goes on.
pub(super) type Done = Result<(), Failure>;

/// Makes a sentence of a cause that is worded for the command line.
pub(super) fn refused(cause: Message) -> Failure {
    msg!("plain.refused", cause = cause).into()
}

pub(super) struct Console {
    pub(super) text: Catalogue,
    pub(super) interrupt: Interrupt,
    out: BufWriter<StdoutLock<'static>>,
    lines: Receiver<Result<String, Message>>,
    /// Whether a person types the lines, and not a script.
    pub(super) is_typed: bool,
    /// Whether the Enter after an answer shows in the output, and so ends the question's line.
    echoes: bool,
    last_line: String,
    last_command: String,
    /// Whether the command being carried out is the same as the one before it.
    is_repeat: bool,
    has_explained_scores: bool,
}

impl Console {
    pub(super) fn new(text: Catalogue) -> Self {
        // A thread reads, so that the clock can tick while we wait.
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)).ok()
        });
        let is_typed = io::stdin().is_terminal();
        Self {
            text,
            interrupt: Interrupt::default(),
            out: output::stdout(),
            lines,
            is_typed,
            echoes: is_typed && io::stdout().is_terminal(),
            last_line: String::new(),
            last_command: String::new(),
            is_repeat: false,
            has_explained_scores: false,
        }
    }

    pub(super) fn say(&mut self, message: &Message) -> Done {
        self.last_line = self.text.say(message);
        Ok(writeln!(self.out, "{}", self.last_line.trim_end())?)
    }

    pub(super) fn say_all(&mut self, messages: impl IntoIterator<Item = Message>) -> Done {
        messages.into_iter().try_for_each(|message| self.say(&message))
    }

    /// Says `message`, unless it is the last line already.
    pub(super) fn end_with(&mut self, message: &Message) -> Done {
        if self.last_line == self.text.say(message) { Ok(()) } else { self.say(message) }
    }

    /// Takes note that `line` is about to be carried out.
    pub(super) fn note_command(&mut self, line: &str) {
        self.is_repeat = line == self.last_command;
        self.last_command = line.to_owned();
    }

    /// Whether the line being carried out repeats the one before. If not, gives `warning`.
    pub(super) fn is_confirmed(&mut self, warning: Message) -> Result<bool, Failure> {
        if !self.is_repeat {
            self.say(&warning.then(msg!("plain.repeat")))?;
        }
        Ok(self.is_repeat)
    }

    /// Says what the scores mean, the first time that any are given.
    pub(super) fn explain_scores(&mut self) -> Done {
        if std::mem::replace(&mut self.has_explained_scores, true) {
            return Ok(());
        }
        self.say(&msg!("plain.scores"))
    }

    pub(super) fn print(&mut self, text: &str) -> Done {
        self.last_line.clear();
        Ok(self.out.write_all(text.as_bytes())?)
    }

    pub(super) fn flush(&mut self) -> Done {
        Ok(self.out.flush()?)
    }

    /// The next line, if it comes in a moment. Nothing is printed.
    pub(super) fn line_if_sent(&mut self) -> Result<Option<String>, Failure> {
        self.flush()?;
        let line = self.lines.recv_timeout(TICK).ok().and_then(Result::ok);
        Ok(line.filter(|_| !self.interrupt.has_come()))
    }

    /// The answer to `question`, or `None` at the end of input or at a signal. `tick` is told of the
    /// milliseconds that pass, each second and when the answer comes.
    pub(super) fn ask(
        &mut self,
        question: &Message,
        mut tick: impl FnMut(u64),
    ) -> Result<Option<String>, Failure> {
        self.print(&format!(
            "{}{}",
            self.text.say(question),
            if self.echoes { ' ' } else { '\n' }
        ))?;
        self.flush()?;
        let (asked, mut told_ms) = (Instant::now(), 0);
        while !self.interrupt.has_come() {
            let answer = self.lines.recv_timeout(TICK);
            let waited_ms = asked.elapsed().as_millis() as u64;
            tick(waited_ms - std::mem::replace(&mut told_ms, waited_ms));
            match answer {
                Ok(line) => return Ok(Some(line?)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.print(if self.echoes { "\n" } else { "" })?;
        self.flush()?;
        Ok(None)
    }
}

fn read_line() -> Option<Result<String, Message>> {
    let mut bytes = Vec::new();
    let limit = LINE_LIMIT_MIB << 20;
    match io::stdin().lock().take(limit).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => None,
        Ok(count) if count as u64 == limit => {
            Some(Err(msg!("plain.endless", limit = LINE_LIMIT_MIB)))
        }
        Ok(_) => {
            // A script in UTF-16 is split in mid-character, so its zeros and its mark are dropped.
            bytes.retain(|byte| !matches!(byte, 0 | 0xfe | 0xff));
            Some(Ok(user_files::decode(&bytes).trim().to_owned()))
        }
    }
}
