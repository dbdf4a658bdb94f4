//! Playing: what the program does when no command is named.

use std::sync::mpsc;

use super::args::{PlayArgs, RaceArgs, SourceArgs};
use super::flag::flag;
use super::plain::Beginning;
use super::source::Source;
use super::{CommandContext, Failure, plain, source};
use crate::deal::SeededRng;
use crate::files::config::Settings;
use crate::files::formats::Replay;
use crate::files::user_files::whole_number;
use crate::message::{Message, msg};
use crate::store::{LoadedGame, Store};
use crate::tui::app::screens::play::Play;
use crate::tui::app::screens::review::{Review, Subject};
use crate::tui::app::screens::watch::Watch;
use crate::tui::app::{self, App, Host, Screen};
use crate::tui::terminal::{self, LentStore};

pub(super) fn run(args: &PlayArgs, context: &CommandContext) -> Result<(), Failure> {
    let mut settings = args.board.applied_to(&context.settings)?;
    let given = args.given.game(&args.board, &settings)?;
    let saved = args.resume.as_ref().map(|id| game_to_resume(id.as_ref(), context)).transpose()?;
    if let Some(saved) = &saved {
        settings.keep_grade_of(saved.game.kind());
    }
    if args.plain {
        let beginning = match (saved, given) {
            (Some(saved), _) => Beginning::Saved(Box::new(saved)),
            (None, Some(game)) => Beginning::Game(Box::new(game)),
            (None, None) if args.board.names_a_size() => {
                Beginning::Game(Box::new(args.board.game(&settings)?))
            }
            (None, None) => Beginning::Questions,
        };
        return plain::run(&args.board, context, settings, beginning);
    }
    // A seed must give everyone the same board, whatever they last chose.
    if given.is_none()
        && !args.board.names_a_size()
        && args.board.seed.is_none()
        && let Some(last) = context.last_board()
    {
        settings.board = settings.choose(args.board.overrule(last));
    }
    let game = given.map_or_else(|| args.board.game(&settings), Ok)?;
    need_terminal(msg!("error.no_terminal"))?;
    let play = saved.map_or_else(|| Play::on(game), Play::resuming);
    let store = context.store();
    let play = if store.has_file() { play } else { play.offering_lesson() };
    full_screen_with(store, context, App::playing(app_context(context, settings), play))
}

pub(super) fn race(
    args: &RaceArgs,
    play: &PlayArgs,
    context: &CommandContext,
) -> Result<(), Failure> {
    let settings =
        Settings { ranked: context.settings.ranked || args.ranked, ..context.settings.clone() };
    let game = settings
        .with_rules(context.with_store(|store| source::race_against(&args.game.join(" "), store))?);
    if play.plain {
        return plain::run(&play.board, context, settings, Beginning::Game(Box::new(game)));
    }
    need_terminal(msg!("error.no_terminal"))?;
    full_screen(context, App::playing(app_context(context, settings), Play::on(game)))
}

fn game_to_resume(id: Option<&String>, context: &CommandContext) -> Result<LoadedGame, Failure> {
    let Some(id) = flag("--resume", id, whole_number)? else {
        return Ok(context.with_store(Store::resume)?);
    };
    let id = i64::try_from(id).unwrap_or(i64::MAX);
    let saved = context.with_store(|store| store.load(id))?;
    if saved.can_go_on() { Ok(saved) } else { Err(msg!("store.cannot_go_on", id = id).into()) }
}

pub(super) fn replay(
    args: &SourceArgs,
    is_plain: bool,
    context: &CommandContext,
) -> Result<(), Failure> {
    let mut source = Source::find(&args.game, context)?;
    if is_plain {
        return plain::replay(&source.reveal(context)?.game, context);
    }
    need_terminal(msg!("error.nothing_to_watch_on"))?;
    let subject =
        context.with_store(|store| source.look_up(store)).map_or(Subject::File, Subject::Stored);
    let Replay { game, player, .. } = source.reveal(context)?;
    let mut cx = app_context(context, context.settings.clone());
    let review = Review::playing(game, player, &mut cx).ok_or_else(|| msg!("format.no_pick"))?;
    let review = review.with_report(subject, &mut cx);
    full_screen(context, App::new(cx, review))
}

/// Shows the solver playing boards with these `seeds`.
pub(super) fn watch(
    context: &CommandContext,
    settings: Settings,
    seeds: SeededRng,
) -> Result<(), Failure> {
    need_terminal(msg!("error.nothing_to_watch_on"))?;
    let mut cx = app_context(context, settings);
    let watch = Watch::as_first_screen(seeds, &mut cx);
    full_screen(context, App::new(cx, watch))
}

/// Opens the screen that `first` makes, for lessons, drills or the analysis board.
pub(super) fn practice_screen<S: Into<Screen>>(
    context: &CommandContext,
    first: impl FnOnce(&mut app::Context) -> S,
) -> Result<(), Failure> {
    need_terminal(msg!("error.no_terminal"))?;
    let mut cx = app_context(context, context.settings.clone());
    let screen = first(&mut cx);
    full_screen(context, App::new(cx, screen))
}

fn need_terminal(otherwise: Message) -> Result<(), Failure> {
    if terminal::is_interactive() { Ok(()) } else { Err(otherwise.into()) }
}

fn app_context(context: &CommandContext, settings: Settings) -> app::Context {
    let host = Host {
        display: terminal::display(),
        is_light: false,
        language: context.system_language,
        entropy: rand::random(),
    };
    app::Context::new(settings, host)
}

fn full_screen(context: &CommandContext, app: App) -> Result<(), Failure> {
    full_screen_with(context.store(), context, app)
}

fn full_screen_with(store: Store, context: &CommandContext, app: App) -> Result<(), Failure> {
    let (report_to, reports) = mpsc::channel();
    let store = LentStore { store, last_board_file: context.last_board_file(), report_to };
    let outcome = terminal::run(app, context.config_paths.clone(), store);
    context.tell_of_closing(reports.try_recv().unwrap_or_default())?;
    Ok(outcome?)
}
