//! Playing: what the program does when no command is named.

use super::args::PlayArgs;
use super::{Context, Failure, plain};
use crate::app::{App, Host};

use crate::message::msg;
use crate::terminal;

pub(super) fn run(args: &PlayArgs, context: &Context) -> Result<(), Failure> {
    let settings = args.board.over(&context.settings)?;
    let given = args.given.game(&args.board, &settings)?;
    if args.plain {
        return plain::run(args, context, settings, given);
    }
    let game = given.map_or_else(|| args.board.game(&settings), Ok)?;
    if !terminal::is_interactive() {
        return Err(msg!("error.no_terminal").into());
    }
    let host = Host {
        display: terminal::display(),
        language: context.system_language,
        entropy: rand::random(),
    };
    Ok(terminal::run(App::new(settings, host, game), context.places.clone())?)
}
