//! Questions to the terminal, and its answers.
//!
//! Each batch ends by asking for the device's attributes. Every terminal answers that, and in order,
//! so that answer shows that no other is still to come. Until then the terminal is not given back,
//! or the shell would get the answers as typing.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::CellSize;

pub(super) const NAME: &str = "\x1b[>q";
pub(super) const KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(super) const REGISTERS: &str = "\x1b[?1;1;0S";
pub(super) const CELL_SIZE: &str = "\x1b[16t";
const ATTRIBUTES: &str = "\x1b[c";
const SIXEL_ATTRIBUTE: &str = "4";

/// An answer that takes longer is late, and is neither used nor waited for.
const PATIENCE: Duration = Duration::from_secs(2);

/// Until when answers are awaited, if any are. It is global for the sake of a panic.
static AWAITED_UNTIL: Mutex<Option<Instant>> = Mutex::new(None);
static ANSWERED: Condvar = Condvar::new();

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// In lower case, with its version.
    Name(String),
    KittyGraphics,
    Registers(u16),
    CellSize(CellSize),
    Attributes {
        has_sixel: bool,
    },
}

impl Answer {
    /// `None` for a refusal, for nonsense, and for the answer to another program's question.
    pub(super) fn parse(bytes: &[u8]) -> Option<Self> {
        let text = std::str::from_utf8(bytes).ok()?.strip_prefix('\x1b')?;
        let between = |start: &str, end: &str| text.strip_prefix(start)?.strip_suffix(end);
        if let Some(name) = between("P>|", "\x1b\\") {
            Some(Self::Name(name.to_lowercase()))
        } else if let Some(list) = between("[?", "c") {
            // The first number is the model.
            let has_sixel = list.split(';').skip(1).any(|number| number == SIXEL_ATTRIBUTE);
            Some(Self::Attributes { has_sixel })
        } else if let Some(count) = between("[?1;0;", "S") {
            Some(Self::Registers(count.parse().ok()?))
        } else if let Some(size) = between("[6;", "t") {
            let (height, width) = size.split_once(';')?;
            CellSize::new(width.parse().ok()?, height.parse().ok()?).map(Self::CellSize)
        } else {
            (text == "_Gi=31;OK\x1b\\").then_some(Self::KittyGraphics)
        }
    }
}

/// Sends a batch of questions, and gives the time after which their answers are late.
pub(super) fn ask(questions: &str) -> io::Result<Instant> {
    let deadline = Instant::now() + PATIENCE;
    let mut terminal = io::stdout().lock();
    *awaited_until() = Some(deadline);
    write!(terminal, "{questions}{ATTRIBUTES}")?;
    terminal.flush()?;
    Ok(deadline)
}

/// For the thread that reads the terminal to call with every answer.
#[cfg_attr(not(unix), allow(dead_code))]
pub(in crate::terminal) fn note_answer(bytes: &[u8]) {
    if matches!(Answer::parse(bytes), Some(Answer::Attributes { .. })) {
        stop_awaiting_answers();
    }
}

pub(in crate::terminal) fn stop_awaiting_answers() {
    *awaited_until() = None;
    ANSWERED.notify_all();
}

/// Returns once every answer has been read, or is late.
pub(in crate::terminal) fn wait_for_answers() {
    let awaited = awaited_until();
    if let Some(deadline) = *awaited {
        let left = deadline.saturating_duration_since(Instant::now());
        drop(ANSWERED.wait_timeout_while(awaited, left, |awaited| awaited.is_some()));
    }
}

fn awaited_until() -> MutexGuard<'static, Option<Instant>> {
    AWAITED_UNTIL.lock().unwrap_or_else(PoisonError::into_inner)
}
