//! `config path`, `config show` and `config init`.

use std::io::{Write, stdout};

use super::args::ConfigCommand;
use super::{CommandContext, Failure};
use crate::files::config::{FileStatus, to_toml};
use crate::message::msg;

pub(super) fn run(command: &ConfigCommand, context: &CommandContext) -> Result<(), Failure> {
    match command {
        ConfigCommand::Path => {
            for (path, status) in context.config_paths.candidate_files() {
                let status = match status {
                    FileStatus::Read if path.exists() => msg!("config.read"),
                    FileStatus::Read | FileStatus::Missing => msg!("config.missing"),
                    FileStatus::Foreign => msg!("config.foreign"),
                };
                writeln!(stdout(), "{}", context.say(&status.in_file(&path)))?;
            }
        }
        ConfigCommand::Show => write!(stdout(), "{}", to_toml(&context.settings))?,
        ConfigCommand::Init => {
            let path = context.config_paths.init()?;
            writeln!(stdout(), "{}", context.say(&msg!("config.written").in_file(&path)))?;
        }
    }
    Ok(())
}
