//! A key, and how it is spelled in the config.

use std::fmt;

use crate::message::{Message, msg, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyName {
    /// A character, with Shift already in it.
    Char(char),
    Function(u8),
    /// One of [`NAMES`].
    Named(&'static str),
}

const NAMES: [&str; 15] = [
    "space",
    "enter",
    "esc",
    "tab",
    "backspace",
    "delete",
    "insert",
    "left",
    "right",
    "up",
    "down",
    "home",
    "end",
    "pageup",
    "pagedown",
];

const ALIASES: [(&str, &str); 8] = [
    (" ", "space"),
    ("spacebar", "space"),
    ("return", "enter"),
    ("escape", "esc"),
    ("del", "delete"),
    ("pgup", "pageup"),
    ("pgdn", "pagedown"),
    ("pgdown", "pagedown"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub(crate) name: KeyName,
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
    pub(crate) shift: bool,
}

impl Key {
    /// Always quits.
    pub(crate) const INTERRUPT: Self = Self { ctrl: true, ..Self::plain(KeyName::Char('c')) };
    /// Always suspends.
    pub(crate) const SUSPEND: Self = Self { ctrl: true, ..Self::plain(KeyName::Char('z')) };

    pub(crate) const fn plain(name: KeyName) -> Self {
        Self { name, ctrl: false, alt: false, shift: false }
    }

    /// The same key with Caps Lock off.
    pub(super) fn lower_case(self) -> Self {
        match self.name {
            KeyName::Char(c) => {
                Self { name: KeyName::Char(c.to_lowercase().next().unwrap_or(c)), ..self }
            }
            _ => self,
        }
    }

    pub(crate) fn parse(spelling: &str) -> Result<Self, Message> {
        let unknown = || msg!("keys.unknown", key = quote(spelling));
        let mut key = Self::plain(KeyName::Named("space"));
        let mut rest = if spelling == " " { spelling } else { spelling.trim() };
        while let Some((modifier, after)) = rest.split_once(['+', '-']).filter(|_| rest.len() > 1) {
            match modifier.trim().to_lowercase().as_str() {
                "ctrl" | "control" => key.ctrl = true,
                "alt" => key.alt = true,
                "shift" => key.shift = true,
                _ => break,
            }
            rest = after.trim();
        }
        let mut characters = rest.chars();
        key.name = match (characters.next(), characters.next()) {
            (Some(c), None) if c != ' ' && !c.is_control() => KeyName::Char(c),
            _ => name_of(&rest.to_lowercase().replace(['_', '-'], "")).ok_or_else(unknown)?,
        };
        if key.ctrl {
            key = key.lower_case();
        }
        if let (KeyName::Char(c), true) = (key.name, key.shift) {
            // Terminals send the character that Shift makes, which only letters let us know.
            let capital =
                c.to_uppercase().next().filter(|c| c.is_uppercase()).ok_or_else(unknown)?;
            key = Self { name: KeyName::Char(capital), shift: false, ..key };
        }
        Ok(key)
    }

    /// The modifiers, as they are written before the key's name.
    pub(crate) fn prefix(self) -> String {
        let held = [(self.ctrl, "ctrl+"), (self.alt, "alt+"), (self.shift, "shift+")];
        held.into_iter().filter_map(|(down, name)| down.then_some(name)).collect()
    }
}

fn name_of(word: &str) -> Option<KeyName> {
    let word = ALIASES.iter().find(|alias| alias.0 == word).map_or(word, |alias| alias.1);
    let function = || word.strip_prefix('f')?.parse().ok().filter(|n| (1..=24).contains(n));
    NAMES
        .into_iter()
        .find(|&name| name == word)
        .map(KeyName::Named)
        .or(function().map(KeyName::Function))
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.prefix())?;
        match self.name {
            KeyName::Char(c) if c.is_uppercase() => write!(out, "shift+{}", c.to_lowercase()),
            KeyName::Char(c) => write!(out, "{c}"),
            KeyName::Function(number) => write!(out, "f{number}"),
            KeyName::Named(name) => out.write_str(name),
        }
    }
}
