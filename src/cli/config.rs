//! `config path`, `config show` and `config init`.

use std::io::{Write, stdout};

use super::args::ConfigCommand;
use super::{Context, Failure};
use crate::config::Standing;
use crate::message::msg;

pub(super) fn run(command: &ConfigCommand, context: &Context) -> Result<(), Failure> {
    match command {
        ConfigCommand::Path => {
            for (path, standing) in context.places.survey() {
                let standing = match standing {
                    Standing::Read if path.exists() => msg!("config.read"),
                    Standing::Read | Standing::Missing => msg!("config.missing"),
                    Standing::Foreign => msg!("config.foreign"),
                };
                writeln!(stdout(), "{}", context.say(&standing.in_file(&path)))?;
            }
        }
        ConfigCommand::Show => write!(stdout(), "{}", context.settings.to_toml())?,
        ConfigCommand::Init => {
            let path = context.places.init()?;
            writeln!(stdout(), "{}", context.say(&msg!("config.written").in_file(&path)))?;
        }
    }
    Ok(())
}
