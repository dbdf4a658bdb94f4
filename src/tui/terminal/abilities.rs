//! What the terminal can do, judged from the environment.

use std::io::{IsTerminal, stdin, stdout};

use super::environment::{is_c_locale, locale, variable};
use crate::files::config::{Depth, Display, Symbols};

/// Words in `TERM` that name a terminal with every colour, whether or not it sets `COLORTERM`.
const FULL_COLOUR: [&str; 10] = [
    "direct",
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "kitty",
    "konsole",
    "mlterm",
    "rio",
    "wezterm",
];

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
    let is_hardware =
        term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let is_gnu_screen =
        !variable("STY").is_empty() || (term.starts_with("screen") && variable("TMUX").is_empty());
    let depth = if !variable("NO_COLOR").is_empty() || is_hardware {
        Depth::None
    } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
        || term.split(['-', '.']).any(|word| FULL_COLOUR.contains(&word))
        || !variable("WT_SESSION").is_empty()
    {
        // GNU screen passes on the variables of the terminal around it, but not its colours.
        if is_gnu_screen { Depth::Palette } else { Depth::True }
    } else if term.contains("256") || term == "vte" || term.is_empty() {
        Depth::Palette
    } else {
        Depth::Basic
    };
    let symbols = if is_hardware || !allows_unicode(variable) {
        Symbols::Ascii
    } else if term == "linux" {
        Symbols::Latin
    } else {
        Symbols::Unicode
    };
    Display { depth, symbols }
}

/// Many locales are UTF-8 without saying so, and with none at all, as in a container, the terminal
/// is most likely a modern one. So only C and a named character set rule Unicode out.
fn allows_unicode(variable: &dyn Fn(&str) -> String) -> bool {
    locale("LC_CTYPE", variable).is_none_or(|name| match name.split_once('.') {
        Some((_, charset)) => charset.replace('-', "").starts_with("utf8"),
        // `@euro` is the old name of ISO-8859-15.
        None => !is_c_locale(&name) && !name.ends_with("@euro"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judged(set: &[(&str, &str)]) -> Display {
        judge(&|name| {
            set.iter().find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_lowercase()
        })
    }

    #[test]
    fn only_c_or_another_named_charset_rules_out_unicode() {
        for name in ["en_IN", "es_CU", "ca_ES@valencia", "ca_ES.UTF-8@valencia", "C.utf8", "UTF-8"]
        {
            assert_eq!(judged(&[("LANG", name)]).symbols, Symbols::Unicode, "{name}");
        }
        for name in ["C", "POSIX", "ru_RU.KOI8-R", "ca_ES.ISO-8859-15@valencia", "es_ES@euro"] {
            assert_eq!(judged(&[("LANG", name)]).symbols, Symbols::Ascii, "{name}");
        }
    }

    #[test]
    fn a_terminal_is_known_by_the_words_of_its_name() {
        for (term, depth, symbols) in [
            ("vt100", Depth::None, Symbols::Ascii),
            ("vt52", Depth::None, Symbols::Ascii),
            ("vte", Depth::Palette, Symbols::Unicode),
            ("vte-256color", Depth::Palette, Symbols::Unicode),
            ("vte-direct", Depth::True, Symbols::Unicode),
            ("mlterm", Depth::True, Symbols::Unicode),
            ("xterm-rio", Depth::True, Symbols::Unicode),
            ("contour", Depth::True, Symbols::Unicode),
            ("xterm-kitty", Depth::True, Symbols::Unicode),
            ("screen.mlterm", Depth::Palette, Symbols::Unicode),
        ] {
            let display = judged(&[("TERM", term)]);
            assert_eq!((display.depth, display.symbols), (depth, symbols), "{term}");
        }
    }

    #[test]
    fn depth_follows_the_environment() {
        let depth = |set: &[(&str, &str)]| judged(set).depth;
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
