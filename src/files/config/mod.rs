//! Settings, themes and key bindings: read from users' files and checked once, at the edge.

mod action;
mod bindings;
mod choice;
mod colour;
mod display;
mod document;
mod files;
mod glyphs;
mod help_lines;
mod key;
mod keymap;
mod last_board;
mod new_preset;
mod preset;
mod reading;
mod roles;
mod settings;
mod switch;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod tiles;
mod writing;

pub(crate) use action::{Action, Direction};
pub(crate) use bindings::{BINDINGS, hint_for};
pub(crate) use choice::{Choice, wrapped_index};
pub(crate) use colour::Colour;
pub(crate) use display::{Depth, Display, Symbols};
pub(crate) use files::{ConfigPaths, FileStatus};
pub(crate) use glyphs::Glyphs;
pub(crate) use help_lines::{HelpLine, HelpTopic};
pub(crate) use key::{Key, KeyName};
pub(crate) use keymap::Keymap;
pub(crate) use last_board::LastBoard;
pub(crate) use new_preset::NewPreset;
pub(crate) use preset::Preset;
pub(crate) use roles::Colours;
pub(crate) use settings::Settings;
pub(crate) use switch::{Change, SWITCHES, Switch};
pub(crate) use theme::Theme;
pub(crate) use tiles::{Graphics, TileCap};
pub(crate) use writing::to_toml;
