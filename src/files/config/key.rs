//! A key, and how it is spelled in the config.

use std::fmt;

use crate::message::{Arg, Label, Message, label, msg, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyName {
    /// A character, with Shift already in it.
    Char(char),
    Function(u8),
    Space,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The keys that have a name: how the config spells it, and how the screen shows it.
const NAMES: [(KeyName, &str, Label); 15] = [
    (KeyName::Space, "space", label!("key.space")),
    (KeyName::Enter, "enter", label!("key.enter")),
    (KeyName::Esc, "esc", label!("key.esc")),
    (KeyName::Tab, "tab", label!("key.tab")),
    (KeyName::Backspace, "backspace", label!("key.backspace")),
    (KeyName::Delete, "delete", label!("key.delete")),
    (KeyName::Insert, "insert", label!("key.insert")),
    (KeyName::Left, "left", label!("key.left")),
    (KeyName::Right, "right", label!("key.right")),
    (KeyName::Up, "up", label!("key.up")),
    (KeyName::Down, "down", label!("key.down")),
    (KeyName::Home, "home", label!("key.home")),
    (KeyName::End, "end", label!("key.end")),
    (KeyName::PageUp, "pageup", label!("key.pageup")),
    (KeyName::PageDown, "pagedown", label!("key.pagedown")),
];

impl KeyName {
    /// The key as the screen shows it.
    pub(crate) fn shown(self) -> Arg {
        match self {
            Self::Char(character) => character.to_string().into(),
            Self::Function(number) => format!("F{number}").into(),
            named => named.in_table().map_or("".into(), |(_, _, label)| label.into()),
        }
    }

    fn in_table(self) -> Option<(Self, &'static str, Label)> {
        NAMES.into_iter().find(|&(name, ..)| name == self)
    }
}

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
    pub(crate) fn lower_case(self) -> Self {
        match self.name {
            KeyName::Char(c) => {
                Self { name: KeyName::Char(c.to_lowercase().next().unwrap_or(c)), ..self }
            }
            _ => self,
        }
    }

    pub(crate) fn parse(spelling: &str) -> Result<Self, Message> {
        let unknown = || msg!("keys.unknown", key = quote(spelling));
        let mut key = Self::plain(KeyName::Space);
        let mut rest = if spelling == " " { spelling } else { spelling.trim() };
        while rest.len() > 1
            && let Some((modifier, after)) = rest.split_once(['+', '-'])
        {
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
        if key.shift
            && let KeyName::Char(c) = key.name
        {
            // Terminals send the shifted character, not Shift and the key. For anything but a
            // letter that character depends on the keyboard, so it is refused.
            let capital =
                c.to_uppercase().next().filter(|c| c.is_uppercase()).ok_or_else(unknown)?;
            key = Self { name: KeyName::Char(capital), shift: false, ..key };
        }
        Ok(key)
    }

    /// The modifiers that are held: how the config spells each, and how the screen shows it.
    pub(crate) fn modifiers(self) -> impl Iterator<Item = (&'static str, Label)> {
        let all = [
            (self.ctrl, "ctrl", label!("key.ctrl")),
            (self.alt, "alt", label!("key.alt")),
            (self.shift, "shift", label!("key.shift")),
        ];
        all.into_iter().filter_map(|(held, spelling, label)| held.then_some((spelling, label)))
    }
}

fn name_of(word: &str) -> Option<KeyName> {
    let word = ALIASES.iter().find(|alias| alias.0 == word).map_or(word, |alias| alias.1);
    let function = || word.strip_prefix('f')?.parse().ok().filter(|n| (1..=24).contains(n));
    NAMES
        .into_iter()
        .find(|&(_, spelling, _)| spelling == word)
        .map(|(name, ..)| name)
        .or(function().map(KeyName::Function))
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (spelling, _) in self.modifiers() {
            write!(out, "{spelling}+")?;
        }
        match self.name {
            KeyName::Char(c) if c.is_uppercase() => write!(out, "shift+{}", c.to_lowercase()),
            KeyName::Char(c) => write!(out, "{c}"),
            KeyName::Function(number) => write!(out, "f{number}"),
            named => out.write_str(named.in_table().map_or("", |(_, spelling, _)| spelling)),
        }
    }
}
