//! Lines in and out.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::command::Vocabulary;
use crate::cli::{Failure, output};
use crate::message::{Message, msg};
use crate::text::Catalogue;
use crate::user_files;

/// Input that goes on for longer without a line end is not a move.
const LINE_LIMIT_MIB: u64 = 1;
const TICK: Duration = Duration::from_secs(1);

pub(super) struct Console {
    text: Catalogue,
    pub(super) vocabulary: Vocabulary,
    out: BufWriter<StdoutLock<'static>>,
    lines: Receiver<Result<String, Message>>,
    /// Whether a person types, and their Enter ends the line of a question.
    is_typed: bool,
}

impl Console {
    pub(super) fn new(text: Catalogue) -> Self {
        // A thread reads, so that the clock can tick while we wait.
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)).ok()
        });
        let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { text, vocabulary: Vocabulary::new(&text), out: output::stdout(), lines, is_typed }
    }

    pub(super) fn say(&mut self, message: &Message) -> Result<(), Failure> {
        Ok(writeln!(self.out, "{}", self.text.say(message))?)
    }

    pub(super) fn print(&mut self, text: &str) -> Result<(), Failure> {
        Ok(self.out.write_all(text.as_bytes())?)
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.out.flush()?)
    }

    /// The line after the end of a game. A person is asked `question`. A script gets a moment to
    /// send one, and nothing is printed: the result stays its last line.
    pub(super) fn line_after_game(
        &mut self,
        question: &Message,
    ) -> Result<Option<String>, Failure> {
        if self.is_typed {
            return self.ask(question, |_| {});
        }
        self.flush()?;
        Ok(self.lines.recv_timeout(TICK).ok().and_then(Result::ok))
    }

    /// The answer to `question`, or `None` at the end of input. `tick` is told of the
    /// milliseconds that pass, each second and when the answer comes.
    pub(super) fn ask(
        &mut self,
        question: &Message,
        mut tick: impl FnMut(u64),
    ) -> Result<Option<String>, Failure> {
        write!(self.out, "{}{}", self.text.say(question), if self.is_typed { ' ' } else { '\n' })?;
        self.flush()?;
        let (asked, mut told_ms) = (Instant::now(), 0);
        loop {
            let answer = self.lines.recv_timeout(TICK);
            let waited_ms = asked.elapsed().as_millis() as u64;
            tick(waited_ms - std::mem::replace(&mut told_ms, waited_ms));
            match answer {
                Ok(line) => return Ok(Some(line?)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.print(if self.is_typed { "\n" } else { "" })?;
                    self.flush()?;
                    return Ok(None);
                }
            }
        }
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
