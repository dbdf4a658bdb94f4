//! The real terminal: raw mode, signals, threads, the clock, and the loop that joins them.

mod abilities;
mod calendar;
mod driver;
mod environment;
mod event;
mod interrupt;
mod language;
mod modes;
mod painter;
mod pictures;
mod platform;
mod repeat_guard;
mod store_worker;
mod text_writer;

pub(crate) use abilities::{display, is_interactive};
pub(crate) use calendar::{calendar, local_day, now_ms, today, zone};
pub(crate) use interrupt::Interrupt;
pub(crate) use language::language;
pub(crate) use store_worker::LentStore;

use std::io;

use crate::files::config::ConfigPaths;
use crate::tui::app::App;
use crate::tui::frontend::Frontend;
use driver::Driver;
use painter::Painter;
use platform::Tty;

/// Plays full screen until the player quits, and gives the terminal back as it was.
pub(crate) fn run(app: App, config_paths: ConfigPaths, store: LentStore) -> io::Result<()> {
    let mut tty = Tty::open()?;
    modes::restore_on_panic();
    let (mut frontend, mut painter) = (Frontend::new(app), Painter::new());
    // The store's thread starts after the first frame, which it would only delay.
    let first_frame = painter
        .take_screen(&mut frontend, &mut tty)
        .and_then(|()| painter.ask(&frontend, &mut tty));
    let mut driver = Driver::new(frontend, painter, tty, config_paths, store);
    let outcome = first_frame.and_then(|()| driver.serve());
    driver.finish();
    outcome
}
