//! A theme's colours as ratatui's styles.

use ratatui::style::{Color, Modifier, Style};

use crate::files::config::{Colour, Colours, Theme};

pub(super) fn colour(colour: Colour) -> Color {
    match colour {
        Colour::Default => Color::Reset,
        Colour::Indexed(index) => Color::Indexed(index),
        Colour::Rgb(r, g, b) => Color::Rgb(r, g, b),
    }
}

pub(super) fn ink(role: Colour) -> Style {
    Style::new().fg(colour(role))
}

/// For a full block. Some fonts leave seams between blocks, which the background fills.
pub(super) fn block_style(theme: &Theme, role: Colour) -> Style {
    if theme.glyphs.ascii || role == Colour::Default {
        ink(role)
    } else {
        ink(role).bg(colour(role))
    }
}

/// Text that stands out on `background`. A theme with no such colour gets `instead`.
pub(super) fn highlight(colours: &Colours, background: Colour, instead: Modifier) -> Style {
    match background {
        Colour::Default => ink(colours.text).bold().add_modifier(instead),
        // Many terminals brighten these colours when bold, which turns black to grey.
        _ if matches!(colours.on_highlight, Colour::Indexed(0..8)) => {
            ink(colours.on_highlight).bg(colour(background))
        }
        _ => ink(colours.on_highlight).bg(colour(background)).bold(),
    }
}

/// The selected row of a list or a table.
pub(super) fn selection(colours: &Colours) -> Style {
    highlight(colours, colours.cursor, Modifier::REVERSED)
}
