//! Playing: what the program does when no command is named.

use super::args::{PlayArgs, SourceArgs};
use super::source::Source;
use super::{Context, Failure, plain};
use crate::app::{App, Host};
use crate::config::Settings;
use crate::formats::Replay;
use crate::game::Game;
use crate::message::{Message, msg};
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
    need_terminal(msg!("error.no_terminal"))?;
    full_screen(context, settings, game, |app| {
        saved.into_iter().for_each(|saved| app.resume(saved))
    })
}

pub(super) fn replay(args: &SourceArgs, context: &Context) -> Result<(), Failure> {
    let source = Source::find(&args.game, context)?;
    need_terminal(msg!("error.nothing_to_watch_on"))?;
    let Replay { game, player, .. } = source.reveal(context)?;
    watch(context, Settings { board: game.spec(), ..context.settings.clone() }, |app| {
        app.replay(game, player)
    })
}

/// Takes the screen for what `open` shows, and not for a game.
pub(super) fn watch(
    context: &Context,
    settings: Settings,
    open: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    need_terminal(msg!("error.nothing_to_watch_on"))?;
    let behind = Game::undealt(settings.plan(settings.board, rand::random()), false);
    full_screen(context, settings, behind, |app| {
        open(app);
        app.only_watch();
    })
}

fn need_terminal(otherwise: Message) -> Result<(), Failure> {
    if terminal::is_interactive() { Ok(()) } else { Err(otherwise.into()) }
}

/// Takes the screen with `game` on the board, once `open` has chosen what is in front.
fn full_screen(
    context: &Context,
    settings: Settings,
    game: Game,
    open: impl FnOnce(&mut App),
) -> Result<(), Failure> {
    let host = Host {
        display: terminal::display(),
        language: context.system_language,
        entropy: rand::random(),
    };
    let mut app = App::new(settings, host, game);
    open(&mut app);
    Ok(terminal::run(app, context.config_paths.clone(), context.store())?)
}
