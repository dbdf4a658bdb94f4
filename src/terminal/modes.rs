//! Takes the terminal, and gives it back.

use std::io::{self, Write};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue, style};

use super::platform;

/// The exit code of a Rust program that panicked.
const PANIC_CODE: i32 = 101;

pub(super) fn enter(mouse: bool) -> io::Result<()> {
    // A shell may have changed the mode while we were stopped, unknown to crossterm.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    let mut out = io::stdout();
    queue!(out, EnterAlternateScreen, cursor::Hide)?;
    if mouse {
        queue!(out, EnableMouseCapture)?;
        out.write_all(platform::IGNORE_IDLE_MOTION)?;
    }
    out.flush()
}

/// Failures are ignored: the terminal may be gone, and the rest should still be tried.
pub(super) fn leave() {
    let mut out = io::stdout();
    queue!(out, DisableMouseCapture).ok();
    queue!(out, EndSynchronizedUpdate, style::ResetColor, LeaveAlternateScreen, cursor::Show).ok();
    out.flush().ok();
    terminal::disable_raw_mode().ok();
}

/// A panic on any thread ends the program, which would otherwise live on deaf.
pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        std::process::exit(PANIC_CODE);
    }));
}
