//! What the terminal can do, judged from the environment.

use std::io::{IsTerminal, stdin, stdout};

use super::locale;
use crate::config::{Depth, Display, Symbols};

/// An environment variable in lower case; empty if it is not set.
pub(super) fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether there is a terminal that can be taken full screen.
pub(crate) fn is_interactive() -> bool {
    stdin().is_terminal() && stdout().is_terminal() && variable("TERM") != "dumb"
}

/// Whether tmux or screen stands between the game and the terminal.
pub(super) fn is_multiplexed() -> bool {
    let term = variable("TERM");
    ["TMUX", "STY"].into_iter().any(|name| !variable(name).is_empty())
        || ["tmux", "screen"].into_iter().any(|name| term.starts_with(name))
}

pub(crate) fn display() -> Display {
    judge(&variable)
}

fn judge(variable: &dyn Fn(&str) -> String) -> Display {
    let term = variable("TERM");
    let is_hardware = term.starts_with("vt");
    let is_gnu_screen =
        !variable("STY").is_empty() || (term.starts_with("screen") && variable("TMUX").is_empty());
    let depth = if !variable("NO_COLOR").is_empty() || is_hardware {
        Depth::None
    } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.ends_with("direct")
        || !variable("WT_SESSION").is_empty()
    {
        // GNU screen passes on the variables of the terminal around it, but not its colours.
        if is_gnu_screen { Depth::Palette } else { Depth::True }
    } else if ["256", "kitty", "alacritty", "foot", "wezterm", "ghostty"]
        .iter()
        .any(|sign| term.contains(sign))
        || term.is_empty()
    {
        Depth::Palette
    } else {
        Depth::Basic
    };
    let symbols = if is_hardware || !locale::allows_unicode(variable) {
        Symbols::Ascii
    } else if term == "linux" {
        Symbols::Latin
    } else {
        Symbols::Unicode
    };
    Display { depth, symbols }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_follows_the_environment() {
        let depth = |set: &[(&str, &str)]| {
            judge(&|name| set.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).into())
                .depth
        };
        assert_eq!(depth(&[("TERM", "xterm")]), Depth::Basic);
        assert_eq!(depth(&[("TERM", "tmux-256color"), ("COLORTERM", "yes")]), Depth::Palette);
        assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), Depth::True);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), Depth::None);
        let rgb = ("COLORTERM", "truecolor");
        assert_eq!(depth(&[rgb, ("TERM", "screen.xterm-256color")]), Depth::Palette);
        assert_eq!(depth(&[rgb, ("TERM", "xterm"), ("STY", "1.pts-0")]), Depth::Palette);
        assert_eq!(depth(&[rgb, ("TERM", "screen"), ("TMUX", "socket")]), Depth::True);
    }
}
