//! Settings that are one of a few words.

use super::Depth;
use crate::deal::FirstPick;
use crate::game::PickOnFlag;
use crate::message::{Language, Message, msg, quote};

/// A value with a name for each of its cases, shared by the config, the flags and the settings.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];
    /// Other spellings that are understood but not suggested.
    const ALIASES: &'static [(&'static str, Self)] = &[];

    fn parse(word: &str) -> Result<Self, Message> {
        let folded = word.trim().to_lowercase();
        let found = Self::NAMES.iter().chain(Self::ALIASES).find(|choice| choice.0 == folded);
        found.map(|choice| choice.1).ok_or_else(|| {
            let names: Vec<_> = Self::NAMES.iter().map(|choice| choice.0).collect();
            msg!("value.not_choice", value = quote(word), choices = names.join(", "))
        })
    }
}

impl Choice for bool {
    const NAMES: &'static [(&'static str, Self)] = &[("true", true), ("false", false)];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("yes", true), ("on", true), ("1", true), ("no", false), ("off", false), ("0", false)];
}

impl Choice for FirstPick {
    const NAMES: &'static [(&'static str, Self)] =
        &[("opening", Self::Opening), ("safe", Self::Safe), ("any", Self::Any)];
}

impl Choice for PickOnFlag {
    const NAMES: &'static [(&'static str, Self)] =
        &[("confirm", Self::Confirm), ("allow", Self::Allow), ("ignore", Self::Ignore)];
}

/// `None` follows the system.
impl Choice for Option<Language> {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("auto", None),
        ("en", Some(Language::English)),
        ("ca", Some(Language::Catalan)),
        ("es", Some(Language::Spanish)),
    ];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("english", Some(Language::English)),
        ("catalan", Some(Language::Catalan)),
        ("català", Some(Language::Catalan)),
        ("spanish", Some(Language::Spanish)),
        ("español", Some(Language::Spanish)),
    ];
}

/// `None` follows the terminal.
impl Choice for Option<Depth> {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("auto", None),
        ("truecolor", Some(Depth::True)),
        ("256", Some(Depth::Palette)),
        ("16", Some(Depth::Basic)),
        ("none", Some(Depth::None)),
    ];
}
