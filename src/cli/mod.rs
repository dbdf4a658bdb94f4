//! The command line: flags, commands and exit codes.

mod analyse;
mod args;
mod argument;
mod autoplay;
mod board;
mod clicks;
mod config;
mod context;
mod deal;
mod drill;
mod drill_json;
mod export;
mod failure;
mod flag;
mod games;
mod grid;
mod import;
mod kind_json;
mod manual;
mod output;
mod plain;
mod play;
mod position;
mod progress;
mod progress_bar;
mod review;
mod scores_json;
mod solve;
mod source;
mod stats;
mod usage_error;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches};

use crate::message::{Message, msg};
use crate::tui::app::screens::lessons::LessonList;
use args::{Args, Command, ConfigCommand, GlobalArgs};
use context::CommandContext;
use failure::Failure;

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    let parsed = parse();
    let global = match &parsed {
        Ok(args) => args.global.clone(),
        Err(_) => GlobalArgs { lang: usage_error::language_asked(), ..GlobalArgs::default() },
    };
    let mut context = CommandContext::new(&global);
    let configured = context.configure(&global);
    match parsed.map_err(Failure::usage).and_then(|args| dispatch(&args, &context, configured)) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Error { code, message }) => {
            context.warn(&message);
            ExitCode::from(code)
        }
    }
}

fn parse() -> Result<Args, Message> {
    let explain = |error: clap::Error| match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.exit(),
        _ => usage_error::explain(&error),
    };
    let matches = Args::command().try_get_matches().map_err(explain)?;
    // Refuse a flag such as `--expert` before a command, where it would be silently ignored.
    if let Some(command) = matches.subcommand_name() {
        let definition = Args::command();
        let is_given = |flag: &&clap::Arg| {
            matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        if let Some(flag) =
            definition.get_arguments().filter(|flag| !flag.is_global_set()).find(is_given)
        {
            return Err(msg!(
                "usage.before_command",
                flag = flag.get_long().unwrap_or("difficulty"),
                command = command
            ));
        }
    }
    let mut args = Args::from_arg_matches(&matches).map_err(explain)?;
    args.play.board.difficulty = args.play.board.difficulty.or(args.play.preset_name.clone());
    Ok(args)
}

fn dispatch(
    args: &Args,
    context: &CommandContext,
    configured: Result<(), Failure>,
) -> Result<(), Failure> {
    // These need no settings, so they work even when the config is broken.
    match args.command {
        Some(Command::Config(ConfigCommand::Path | ConfigCommand::Init)) => {}
        Some(Command::Completions { .. } | Command::Man) => {}
        _ => configured?,
    }
    if let Some(name) =
        args.play.preset_name.as_ref().filter(|name| context.settings.preset(name).is_err())
    {
        return Err(Failure::usage(usage_error::unknown_word(name, &context.settings)));
    }
    let is_plain = args.play.plain;
    match &args.command {
        None => play::run(&args.play, context),
        Some(Command::Deal(args)) => deal::run(args, context),
        Some(Command::Solve(args)) => solve::run(args, context),
        Some(Command::Analyse(args)) => analyse::run(args, is_plain, context),
        Some(Command::Review(args)) => review::run(args, context),
        Some(Command::Clicks(args)) => clicks::run(args, context),
        Some(Command::Replay(args)) => play::replay(args, is_plain, context),
        Some(Command::Race(race)) => play::race(race, &args.play, context),
        Some(Command::Export(args)) => export::run(args, context),
        Some(Command::Import(args)) => import::run(args, context),
        Some(Command::Autoplay(args)) => autoplay::run(args, is_plain, context),
        Some(Command::Games(args)) => games::run(args, context),
        Some(Command::Stats { json }) => stats::run(*json, context),
        Some(Command::Progress(args)) => progress::run(args, context),
        Some(Command::Learn) if is_plain => plain::run(
            &args.play.board,
            context,
            context.settings.clone(),
            plain::Beginning::Lessons,
        ),
        Some(Command::Learn) => play::practice_screen(context, LessonList::new),
        Some(Command::Drill(drill)) => drill::run(drill, &args.play.board, is_plain, context),
        Some(Command::Config(command)) => config::run(command, context),
        Some(Command::Completions { shell }) => manual::completions(*shell),
        Some(Command::Man) => manual::man(),
    }
}
