//! Help, built from the table of commands.

use super::command::{self, COMMANDS};
use super::console::{Console, Done};
use crate::message::msg;

pub(super) fn help(console: &mut Console, name: &str) -> Done {
    let terms = [msg!("plain.terms"), msg!("plain.scores")];
    if name.starts_with(char::is_alphabetic)
        && let Some((command, _)) = command::find(console.text, name)
    {
        return console.say(&command.help.into());
    }
    if name.is_empty() {
        console.say(&msg!("plain.rules"))?;
        for commands in COMMANDS.chunk_by(|a, b| a.group == b.group) {
            console.say(&commands[0].group.heading().into())?;
            console.say_all(commands.iter().map(|command| command.help.into()))?;
        }
    }
    console.say_all(terms)
}
