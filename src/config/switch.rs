//! The settings that are one of a few words: one table for reading, showing and changing them.

use super::{Choice, Settings};
use crate::message::{Label, Message, label};

pub(crate) struct Switch {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    /// Its name on the settings screen.
    pub(crate) label: Label,
    /// What it does, in a line.
    pub(crate) about: Label,
    field: fn(&mut Settings) -> &mut dyn AnyChoice,
}

/// A [`Choice`] of any type.
trait AnyChoice {
    /// The value, as the config spells it and as the screen shows it.
    fn names(&self) -> (&'static str, Label);
    fn set(&mut self, word: &str) -> Result<(), Message>;
    fn turn(&mut self, forward: bool);
}

impl<T: Choice> AnyChoice for T {
    fn names(&self) -> (&'static str, Label) {
        let (word, _, label) = T::NAMES[index_of(*self)];
        (word, label)
    }

    fn set(&mut self, word: &str) -> Result<(), Message> {
        *self = T::parse(word)?;
        Ok(())
    }

    fn turn(&mut self, forward: bool) {
        *self = T::NAMES[wrapped_index(index_of(*self), T::NAMES.len(), forward)].1;
    }
}

fn index_of<T: Choice>(value: T) -> usize {
    T::NAMES.iter().position(|choice| choice.1 == value).unwrap_or(0)
}

/// The index after or before `index`, wrapping around at both ends.
pub(crate) fn wrapped_index(index: usize, len: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { len - 1 }) % len
}

/// In the order of the settings screen.
pub(crate) const SWITCHES: &[Switch] = &[
    Switch {
        section: "display",
        key: "language",
        label: label!("setting.language"),
        about: label!("about.language"),
        field: |settings| &mut settings.language,
    },
    Switch {
        section: "display",
        key: "colours",
        label: label!("setting.colours"),
        about: label!("about.colours"),
        field: |settings| &mut settings.colours,
    },
    Switch {
        section: "display",
        key: "mouse",
        label: label!("setting.mouse"),
        about: label!("about.mouse"),
        field: |settings| &mut settings.mouse,
    },
    Switch {
        section: "display",
        key: "symbols",
        label: label!("setting.symbols"),
        about: label!("about.symbols"),
        field: |settings| &mut settings.symbols,
    },
    Switch {
        section: "display",
        key: "graphics",
        label: label!("setting.graphics"),
        about: label!("about.graphics"),
        field: |settings| &mut settings.graphics,
    },
    Switch {
        section: "display",
        key: "tiles",
        label: label!("setting.tiles"),
        about: label!("about.tiles"),
        field: |settings| &mut settings.tiles,
    },
    Switch {
        section: "display",
        key: "dim_finished",
        label: label!("setting.dim_finished"),
        about: label!("about.dim_finished"),
        field: |settings| &mut settings.dim_finished,
    },
    Switch {
        section: "display",
        key: "motion",
        label: label!("setting.motion"),
        about: label!("about.motion"),
        field: |settings| &mut settings.motion,
    },
    Switch {
        section: "display",
        key: "plain_board",
        label: label!("plain.setting_board"),
        about: label!("plain.about_board"),
        field: |settings| &mut settings.plain_board,
    },
    Switch::NO_GUESS,
    Switch::QUICK,
    Switch {
        section: "rules",
        key: "first_pick",
        label: label!("setting.first_pick"),
        about: label!("about.first_pick"),
        field: |settings| &mut settings.first_pick,
    },
    Switch {
        section: "rules",
        key: "pick_on_flag",
        label: label!("setting.pick_on_flag"),
        about: label!("about.pick_on_flag"),
        field: |settings| &mut settings.move_options.pick_on_flag,
    },
    Switch {
        section: "rules",
        key: "ask_twice",
        label: label!("setting.ask_twice"),
        about: label!("about.ask_twice"),
        field: |settings| &mut settings.ask_twice,
    },
    Switch {
        section: "rules",
        key: "flag_from_number",
        label: label!("setting.flag_from_number"),
        about: label!("about.flag_from_number"),
        field: |settings| &mut settings.move_options.flag_from_number,
    },
    Switch {
        section: "rules",
        key: "question_marks",
        label: label!("setting.question_marks"),
        about: label!("about.question_marks"),
        field: |settings| &mut settings.move_options.question_marks,
    },
];

impl Switch {
    /// The menu has this one too.
    pub(crate) const NO_GUESS: Self = Self {
        section: "rules",
        key: "no_guess",
        label: label!("setting.no_guess"),
        about: label!("about.no_guess"),
        field: |settings| &mut settings.no_guess,
    };

    /// The menu has this one too.
    pub(crate) const QUICK: Self = Self {
        section: "rules",
        key: "quick",
        label: label!("quick.setting"),
        about: label!("quick.about"),
        field: |settings| &mut settings.move_options.quick,
    };

    /// The value, as the config spells it.
    pub(crate) fn word(&self, settings: &Settings) -> &'static str {
        (self.field)(&mut settings.clone()).names().0
    }

    /// The value, as the screen shows it.
    pub(crate) fn shown(&self, settings: &Settings) -> Label {
        (self.field)(&mut settings.clone()).names().1
    }

    pub(crate) fn set(&self, settings: &mut Settings, word: &str) -> Result<(), Message> {
        (self.field)(settings).set(word)
    }

    /// Changes the value to the next, or the one before.
    pub(crate) fn turn(&self, settings: &mut Settings, forward: bool) {
        (self.field)(settings).turn(forward);
    }
}
