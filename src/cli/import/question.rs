//! Questions on the terminal. They go to standard error, so that the results can be piped.

use std::io::{self, IsTerminal, Write};

use crate::cli::CommandContext;
use crate::message::{Label, Message};

pub(super) fn can_ask() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// The answer in small letters. It is empty if the input has ended or is not text.
pub(super) fn ask(lines: &[Message], context: &CommandContext) -> String {
    let lines: Vec<String> = lines.iter().map(|line| context.say(line)).collect();
    write!(io::stderr(), "{} ", lines.join("\n")).ok();
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).ok();
    answer.trim().to_lowercase()
}

/// Whether `answer` is one of the words, set apart by spaces, of the message `words`.
pub(super) fn is_one_of(answer: &str, words: Label, context: &CommandContext) -> bool {
    context.text().word(words).split(' ').any(|word| word == answer)
}
