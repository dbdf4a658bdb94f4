//! Playing: what the program does when no command is named.

use super::args::{PlayArgs, SourceArgs};
use super::source::Source;
use super::{Context, Failure, plain};
use crate::app::{App, Host};

use crate::config::Settings;
use crate::formats::Replay;
use crate::game::Game;
use crate::message::msg;
use crate::store::Store;
use crate::terminal;

pub(super) fn run(args: &PlayArgs, context: &Context) -> Result<(), Failure> {
    let settings = args.board.over(&context.settings)?;
    let given = args.given.game(&args.board, &settings)?;
    let saved = args.resume.then(|| context.with_store(Store::resume)).transpose()?;
    if args.plain {
        return plain::run(args, context, settings, given, saved);
    }
    let game = given.map_or_else(|| args.board.game(&settings), Ok)?;
    full_screen(context, settings, game, |app| {
        saved.into_iter().for_each(|saved| app.resume(saved))
    })
}

pub(super) fn replay(args: &SourceArgs, context: &Context) -> Result<(), Failure> {
    let source = Source::find(&args.game, context)?;
    need_terminal()?;
    let Replay { game, player, .. } = source.reveal(context)?;
    let behind = Game::undealt(context.settings.recipe(game.spec(), rand::random()), false);
    full_screen(context, context.settings.clone(), behind, |app| app.replay(game, player))
}

fn need_terminal() -> Result<(), Failure> {
    if terminal::is_interactive() { Ok(()) } else { Err(msg!("error.no_terminal").into()) }
}

/// Takes the screen with `game` on the board, once `open` has chosen what is in front.
pub(super) fn full_screen(
    context: &Context,
    settings: Settings,
    game: Game,
    open: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    need_terminal()?;
    let host = Host {
        display: terminal::display(),
        language: context.system_language,
        entropy: rand::random(),
    };
    let mut app = App::new(settings, host, game);
    open(&mut app);
    Ok(terminal::run(app, context.places.clone(), context.store())?)
}
