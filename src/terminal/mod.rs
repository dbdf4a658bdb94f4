//! The real terminal: raw mode, signals, threads, the clock, and the loop that joins them.

mod abilities;
mod calendar;
mod driver;
mod frontend;
mod idle_scoring;
mod interrupt;
mod locale;
mod modes;
mod painter;
mod pictures;
mod platform;
mod repeat_guard;
mod store_worker;
#[cfg(test)]
mod tests;
mod text_writer;

pub(crate) use abilities::{display, is_interactive};
pub(crate) use calendar::{local_date, local_day, now_ms, today, zone};
pub(crate) use interrupt::Interrupt;
pub(crate) use locale::language;
pub(crate) use store_worker::LentStore;

use std::io;
use std::sync::mpsc;
use std::time::Instant;

use crate::app::{App, Reply};
use crate::config::ConfigPaths;
use driver::Driver;
use frontend::Frontend;
use painter::Painter;

/// Everything that can wake the main thread.
#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
enum Event {
    /// A key, a mouse report or a paste, and when it came.
    Input(crossterm::event::Event, Instant),
    /// The terminal's answer to a question, and when it came.
    Answer(Vec<u8>, Instant),
    /// A paste was too long, or never ended.
    LostPaste,
    Resized,
    JobDone,
    Stored(Reply),
    /// A signal asks the program to stop for now.
    Suspend,
    /// The program was stopped, and the terminal may have been used meanwhile.
    Continued,
    /// A signal asks the program to end, or the terminal has gone.
    End,
}

/// Plays full screen until the player quits, and gives the terminal back as it was.
pub(crate) fn run(app: App, config_paths: ConfigPaths, store: LentStore) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let watch = platform::catch_signals()?;
    modes::restore_on_panic();
    let (mut frontend, mut painter) = (Frontend::new(app), Painter::new());
    // The threads start after the first frame, which they would only delay.
    painter.take_screen(&mut frontend).inspect_err(|_| modes::leave())?;
    watch(&sender);
    platform::read_terminal(sender.clone());

    let mut driver = Driver::new(frontend, painter, config_paths, store, (sender, events));
    let outcome = driver.serve();
    modes::leave();
    driver.finish();
    outcome
}
