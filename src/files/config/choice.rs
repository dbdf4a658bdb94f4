//! Settings that are one of a few words.

use super::{Depth, Graphics, Symbols, TileCap};
use crate::deal::FirstPick;
use crate::game::{Dealing, GRADE_NAMES, Guesses, PickOnFlag};
use crate::message::{Label, Language, Message, label, msg, quote};
use crate::solver::Rung;

/// A value with a name for each of its cases, shared by the config, the flags and the settings.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// Each case: how the config spells it, its value, and how the screen shows it.
    const NAMES: &'static [(&'static str, Self, Label)];
    /// Other spellings that are understood but not suggested.
    const ALIASES: &'static [(&'static str, Self)] = &[];

    /// Its place in `NAMES`.
    fn index(self) -> usize {
        Self::NAMES.iter().position(|choice| choice.1 == self).unwrap_or(0)
    }

    fn word(self) -> &'static str {
        Self::NAMES[self.index()].0
    }

    fn label(self) -> Label {
        Self::NAMES[self.index()].2
    }

    /// The next case, or the one before.
    fn turned(self, forward: bool) -> Self {
        Self::NAMES[wrapped_index(self.index(), Self::NAMES.len(), forward)].1
    }

    fn parse(word: &str) -> Result<Self, Message> {
        let lower_case = word.trim().to_lowercase();
        let names = Self::NAMES.iter().map(|&(name, value, _)| (name, value));
        for (name, value) in names.chain(Self::ALIASES.iter().copied()) {
            if name == lower_case {
                return Ok(value);
            }
        }
        let names: Vec<_> = Self::NAMES.iter().map(|&(name, ..)| name).collect();
        Err(msg!("value.not_choice", value = quote(word), choices = names.join(", ")))
    }
}

impl Choice for bool {
    const NAMES: &'static [(&'static str, Self, Label)] =
        &[("true", true, label!("choice.true")), ("false", false, label!("choice.false"))];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("yes", true), ("on", true), ("1", true), ("no", false), ("off", false), ("0", false)];
}

impl Choice for FirstPick {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("opening", Self::Opening, label!("choice.opening")),
        ("safe", Self::Safe, label!("choice.safe")),
        ("any", Self::Any, label!("choice.any")),
    ];
}

impl Choice for Rung {
    const NAMES: &'static [(&'static str, Self, Label)] = GRADE_NAMES;
}

/// `None` asks for no grade.
impl Choice for Option<Rung> {
    const NAMES: &'static [(&'static str, Self, Label)] =
        &[("any", None, label!("logic.any")), grade(0), grade(1), grade(2), grade(3)];
}

const fn grade(index: usize) -> (&'static str, Option<Rung>, Label) {
    let (word, rung, label) = GRADE_NAMES[index];
    (word, Some(rung), label)
}

/// The menu has `no_guess` and `logic` on one row.
impl Choice for Dealing {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("false", Self::Random, label!("choice.false")),
        ("any", Self::NoGuess, label!("logic.any")),
        graded(0),
        graded(1),
        graded(2),
        graded(3),
    ];
}

const fn graded(index: usize) -> (&'static str, Dealing, Label) {
    let (word, rung, label) = GRADE_NAMES[index];
    (word, Dealing::Graded(rung), label)
}

impl Choice for Guesses {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("luck", Self::Luck, label!("guesses.luck")),
        ("fair", Self::Fair, label!("guesses.fair")),
        ("strict", Self::Strict, label!("guesses.strict")),
    ];
}

impl Choice for PickOnFlag {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("confirm", Self::Confirm, label!("choice.confirm")),
        ("allow", Self::Allow, label!("choice.allow")),
        ("ignore", Self::Ignore, label!("choice.ignore")),
    ];
}

/// `None` follows the system.
impl Choice for Option<Language> {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("auto", None, label!("choice.auto")),
        ("en", Some(Language::English), label!("choice.en")),
        ("ca", Some(Language::Catalan), label!("choice.ca")),
        ("es", Some(Language::Spanish), label!("choice.es")),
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
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("auto", None, label!("choice.auto")),
        ("truecolor", Some(Depth::True), label!("choice.truecolor")),
        ("256", Some(Depth::Palette), label!("choice.256")),
        ("16", Some(Depth::Basic), label!("choice.16")),
        ("none", Some(Depth::None), label!("choice.none")),
    ];
}

/// `None` follows the terminal and the locale.
impl Choice for Option<Symbols> {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("auto", None, label!("choice.auto")),
        ("unicode", Some(Symbols::Unicode), label!("choice.unicode")),
        ("ascii", Some(Symbols::Ascii), label!("choice.ascii")),
    ];
}

impl Choice for Graphics {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("auto", Self::Auto, label!("choice.auto")),
        ("kitty", Self::Kitty, label!("choice.kitty")),
        ("sixel", Self::Sixel, label!("choice.sixel")),
        ("off", Self::Off, label!("choice.false")),
    ];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("false", Self::Off), ("no", Self::Off), ("none", Self::Off)];
}

impl Choice for TileCap {
    const NAMES: &'static [(&'static str, Self, Label)] = &[
        ("auto", Self::Auto, label!("choice.auto")),
        ("large", Self::Large, label!("choice.large")),
        ("medium", Self::Medium, label!("choice.medium")),
        ("small", Self::Small, label!("choice.small")),
    ];
}

/// The index after or before `index`, wrapping around at both ends.
pub(crate) fn wrapped_index(index: usize, len: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { len - 1 }) % len
}
