//! Asking for rows, columns and mines.

use super::command;
use super::console::Console;
use super::settings::PlainSettings;
use crate::cli::Failure;
use crate::core::{Size, SizeError, Spec};
use crate::files::config::Preset;
use crate::files::user_files::whole_number;
use crate::message::{Message, msg};

/// Why the questions stopped before the last one.
pub(super) enum Stop {
    /// The answer was the name of a board.
    Named(Preset),
    /// The answer was a command, or input ended.
    Other(Option<String>),
    Failed(Failure),
}

/// `tick` is told of the milliseconds that pass.
pub(super) fn ask_figures(
    console: &mut Console,
    settings: &PlainSettings,
    tick: &mut dyn FnMut(u64),
    usual: Spec,
) -> Result<Spec, Stop> {
    let size = usual.size();
    let check_rows = |rows| Size::new(1, rows).and(Ok(rows));
    let rows =
        ask_figure(console, settings, tick, msg!("form.rows"), size.rows().into(), check_rows)?;
    let resized = |cols| usual.with(Some(cols), Some(rows), None);
    let spec = ask_figure(console, settings, tick, msg!("form.cols"), size.cols().into(), resized)?;
    let with_mines = |mines| Spec::new(spec.size(), mines);
    ask_figure(console, settings, tick, msg!("form.mines"), spec.mines() as u64, with_mines)
}

/// Asks until `check` takes the answer. An empty line means `usual`.
fn ask_figure<T>(
    console: &mut Console,
    settings: &PlainSettings,
    tick: &mut dyn FnMut(u64),
    what: Message,
    usual: u64,
    check: impl Fn(u64) -> Result<T, SizeError>,
) -> Result<T, Stop> {
    let question = msg!("plain.question", what = what, usual = usual);
    while let Some(answer) = console.ask(&question, &mut *tick).map_err(Stop::Failed)? {
        let number = if answer.is_empty() { Ok(usual) } else { whole_number(&answer) };
        if number.is_err() {
            if let Ok(preset) = settings.preset(console.text, &answer) {
                return Err(Stop::Named(preset));
            }
            if command::is_command_but_no_move(console.text, &answer) {
                return Err(Stop::Other(Some(answer)));
            }
        }
        match number.and_then(|number| Ok(check(number)?)) {
            Ok(value) => return Ok(value),
            Err(fault) => {
                console.say(&msg!("plain.try_again", cause = fault)).map_err(Stop::Failed)?;
            }
        }
    }
    Err(Stop::Other(None))
}
