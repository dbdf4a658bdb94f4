//! Asking for rows, columns and mines.

use super::console::Console;
use crate::cli::Failure;
use crate::core::{Size, SizeError, Spec};
use crate::message::{Message, msg};
use crate::user_files::whole_number;

/// The board that the player asks for, or `None` if they leave first.
pub(super) fn ask_board(console: &mut Console, usual: Spec) -> Result<Option<Spec>, Failure> {
    let size = usual.size();
    let Some(rows) = ask(console, msg!("form.rows"), size.rows().into(), |rows| {
        Size::new(1, rows).and(Ok(rows))
    })?
    else {
        return Ok(None);
    };
    let resized = |cols| usual.with(Some(cols), Some(rows), None);
    let Some(spec) = ask(console, msg!("form.cols"), size.cols().into(), resized)? else {
        return Ok(None);
    };
    ask(console, msg!("form.mines"), spec.mines() as u64, |mines| Spec::new(spec.size(), mines))
}

/// Asks until `check` takes the answer. An empty line means `usual`.
fn ask<T>(
    console: &mut Console,
    what: Message,
    usual: u64,
    check: impl Fn(u64) -> Result<T, SizeError>,
) -> Result<Option<T>, Failure> {
    let question = msg!("plain.question", what = what, usual = usual);
    while let Some(answer) = console.ask(&question, |_| {})? {
        if console.vocabulary.means_quit(&answer) {
            break;
        }
        let number = if answer.is_empty() { Ok(usual) } else { whole_number(&answer) };
        match number.and_then(|number| Ok(check(number)?)) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => console.say(&msg!("plain.try_again", cause = fault))?,
        }
    }
    Ok(None)
}
