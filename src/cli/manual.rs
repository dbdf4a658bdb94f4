//! `man` and `completions`, made from the flag definitions and the table of bindings.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::{Failure, output};
use crate::files::config::{BINDINGS, HelpTopic, hint_for};
use crate::message::{Language, label};
use crate::text::Catalogue;
use crate::text::terms::TERMS;

const FILES: [(&str, &str); 4] = [
    (
        "~/.config/pescamines/config.toml",
        "Your settings. They are under $XDG_CONFIG_HOME if that is set.",
    ),
    ("~/.config/pescamines/themes/NAME.toml", "A theme of your own."),
    ("./config.toml", "Read after your own settings, if it is about this game."),
    (
        "~/.local/share/pescamines/games.db",
        "Your games. They are under $XDG_DATA_HOME if that is set.",
    ),
];

const EXIT_CODES: [(&str, &str); 3] = [
    ("0", "Done, whether the game was won or lost."),
    (
        "1",
        "A file or the terminal failed, a position is impossible, no board without guesses was found, \
           a board is too large for clicks, or a game could not be saved.",
    ),
    ("2", "Bad flags or config."),
];

pub(super) fn completions(shell: Shell) -> Result<(), Failure> {
    // Made in memory, as the generator panics on a closed pipe.
    let mut script = Vec::new();
    let mut definition = Args::command();
    let name = definition.get_name().to_owned();
    clap_complete::generate(shell, &mut definition, name, &mut script);
    let mut out = output::stdout();
    Ok(out.write_all(&script).and_then(|()| out.flush())?)
}

/// One page holds every command, so that there is just one file to install.
pub(super) fn man() -> Result<(), Failure> {
    let definition = Args::command().disable_help_subcommand(true);
    let mut out = output::stdout();
    let page = Man::new(definition.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_description_section(&mut out)?;
    how_to_play(&mut out)?;
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    commands(&definition, definition.get_name(), &mut out)?;
    for (heading, entries) in [("FILES", &FILES[..]), ("EXIT STATUS", &EXIT_CODES)] {
        writeln!(out, ".SH {heading}")?;
        for (name, meaning) in entries {
            entry(name, meaning, &mut out)?;
        }
    }
    let examples = definition.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(
        out,
        ".SH EXAMPLES\n.nf\n{}\n.fi",
        escaped(examples.trim_start_matches("Examples:\n"))
    )?;
    Ok(out.flush()?)
}

/// The rules, terms and keys, in the words of the help screen.
fn how_to_play(out: &mut impl Write) -> io::Result<()> {
    let text = Catalogue::new(Language::English);
    writeln!(out, ".SH RULES\n{}", escaped(text.word(label!("help.rules"))))?;
    for &(term, meaning) in TERMS {
        entry(text.word(term), text.word(meaning), out)?;
    }
    writeln!(
        out,
        ".SH KEYS\nTo change a key, use its name in brackets under [keys] in the config."
    )?;
    for binding in BINDINGS {
        let mut lines = HelpTopic::Game.columns().into_iter().flatten();
        let line = lines.find(|line| line.0.contains(&binding.action));
        let action = text.word(line.map_or(hint_for(binding.action), |line| line.1));
        entry(&binding.default_keys.join(", "), &format!("{action} ({})", binding.name), out)?;
    }
    writeln!(out, ".PP\n{}", escaped(text.word(label!("help.mouse"))))
}

/// A name in bold, with its meaning indented.
fn entry(name: &str, meaning: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".TP\n\\fB{}\\fR\n{}", escaped(name), escaped(meaning))
}

/// A bare hyphen would be printed as a dash, which no shell takes.
fn escaped(text: &str) -> String {
    text.replace('-', "\\-")
}

fn commands(parent: &Command, path: &str, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let mut command = command.clone().disable_help_flag(true).disable_help_subcommand(true);
        // Until now it has neither flags nor commands of its own.
        command.build();
        let path = format!("{path} {}", command.get_name());
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SS \"{path}\"\n{about}.")?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        // Section headings (`.SH`) are left out, as they would end this subsection.
        let options = String::from_utf8_lossy(&options);
        for line in options.lines() {
            if !line.starts_with(".SH") {
                writeln!(out, "{line}")?;
            }
        }
        commands(&command, &path, out)?;
    }
    Ok(())
}
