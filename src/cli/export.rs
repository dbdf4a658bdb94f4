//! `export`: a game as EVF, or its board as MBF, text or a code.

use std::io::{IsTerminal, Write, stdout};

use clap::ValueEnum;

use super::args::{ExportArgs, ExportFormat};
use super::source::Source;
use super::{CommandContext, Failure};
use crate::files::formats::{self, Board, Replay, code, mbf};
use crate::files::user_files::whole_file;
use crate::message::{Message, msg};

pub(super) fn run(args: &ExportArgs, context: &CommandContext) -> Result<(), Failure> {
    let format = format(args).ok_or_else(|| Failure::usage(msg!("export.no_format")))?;
    let source = Source::find(&args.source.game, context)?;
    let bytes = encode(&source.replay, format)?;
    let Some(path) = args.output.as_ref().filter(|path| path.to_str() != Some("-")) else {
        if matches!(format, ExportFormat::Evf | ExportFormat::Mbf) && stdout().is_terminal() {
            return Err(Failure::usage(msg!("export.binary")));
        }
        source.reveal(context)?;
        return Ok(stdout().write_all(&bytes).and_then(|()| stdout().flush())?);
    };
    if path.exists() && !args.force {
        return Err(msg!("export.exists").in_file(path).into());
    }
    source.reveal(context)?;
    let write = if args.force { whole_file::replace } else { whole_file::create };
    Ok(write(path, &bytes).map_err(|error| Message::from(error).in_file(path))?)
}

fn format(args: &ExportArgs) -> Option<ExportFormat> {
    let implied = || ExportFormat::from_str(&formats::extension(args.output.as_ref()?), true).ok();
    args.format.or_else(implied)
}

fn encode(replay: &Replay, format: ExportFormat) -> Result<Vec<u8>, Message> {
    let board = Board::of(&replay.game).ok_or_else(|| msg!("format.no_pick"))?;
    match format {
        ExportFormat::Evf => formats::write_evf(replay),
        ExportFormat::Mbf => mbf::write(&board.layout),
        ExportFormat::Text => Ok(board.layout.to_string().into()),
        ExportFormat::Code => Ok((code::write(&board)? + "\n").into()),
    }
}
