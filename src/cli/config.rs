//! `config path`, `config show` and `config init`.

use std::io::{Write, stdout};

use super::args::ConfigCommand;
use super::{Context, Failure};
use crate::config::FileStatus;
use crate::message::msg;

pub(super) fn run(command: &ConfigCommand, context: &Context) -> Result<(), Failure> {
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
        ConfigCommand::Show => write!(stdout(), "{}", context.settings.to_toml())?,
        ConfigCommand::Init => {
            let path = context.config_paths.init()?;
            writeln!(stdout(), "{}", context.say(&msg!("config.written").in_file(&path)))?;
        }
    }
    Ok(())
}
