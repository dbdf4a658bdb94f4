//! Settings, themes and key bindings: read from users' files and checked once, at the edge.

mod action;
mod choice;
mod colour;
mod document;
mod files;
mod key;
mod keymap;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod theme;

pub(crate) use action::{Action, Direction};
pub(crate) use choice::Choice;
pub(crate) use colour::{Colour, Depth};
pub(crate) use files::Places;
pub(crate) use key::{Key, KeyName};
pub(crate) use keymap::Keymap;
pub(crate) use settings::{Settings, standard_preset};
pub(crate) use theme::{Colours, Display, Glyphs, Theme};
