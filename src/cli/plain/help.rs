//! Help, built from the table of commands.

use super::command::{self, COMMANDS};
use super::{Done, PlainGame};
use crate::message::msg;

impl PlainGame {
    pub(super) fn help(&mut self, name: &str) -> Done {
        let terms = [msg!("plain.terms"), msg!("plain.scores")];
        if name.starts_with(char::is_alphabetic)
            && let Some((command, _)) = command::find(self.console.text, name)
        {
            return self.console.say(&command.help.into());
        }
        if name.is_empty() {
            self.console.say(&msg!("plain.rules"))?;
            for group in COMMANDS.chunk_by(|a, b| a.topic == b.topic) {
                self.console.say(&group[0].topic.heading().into())?;
                self.console.say_all(group.iter().map(|command| command.help.into()))?;
            }
        }
        self.console.say_all(terms)
    }

    /// Says what the scores mean, the first time that any are given.
    pub(super) fn explain_scores(&mut self) -> Done {
        if std::mem::replace(&mut self.has_explained_scores, true) {
            return Ok(());
        }
        self.console.say(&msg!("plain.scores"))
    }
}
