//! `man` and `completions`, made from the flag definitions.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::{Failure, output};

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
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    commands(&definition, definition.get_name(), &mut out)?;
    let examples = definition.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(out, ".SH EXAMPLES\n.nf\n{}\n.fi", examples.replace('-', "\\-"))?;
    Ok(out.flush()?)
}

fn commands(parent: &Command, path: &str, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SS \"{path}\"\n{about}.")?;
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        // Section headings (`.SH`) are left out, as they would end this subsection.
        let options = String::from_utf8_lossy(&options);
        for line in options.lines() {
            if !line.starts_with(".SH") {
                writeln!(out, "{line}")?;
            }
        }
        commands(command, &path, out)?;
    }
    Ok(())
}
