//! The command line: flags, commands and exit codes.

mod args;
mod board;
mod context;
mod failure;
mod play;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use args::Args;
use context::Context;
use failure::Failure;

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let mut context = Context::new(&args.global);
    match context.configure(&args.global).and_then(|()| dispatch(args, &context)) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Said { code, message }) => {
            // Standard error may be closed too, and then there is nobody to tell.
            writeln!(std::io::stderr(), "pescamines: {}", context.say(&message)).ok();
            ExitCode::from(code)
        }
    }
}

fn dispatch(args: Args, context: &Context) -> Result<(), Failure> {
    play::run(&args.play, context)
}
