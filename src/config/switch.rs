//! The settings that are one of a few words: one table for reading, showing and changing them.

use super::{Choice, Settings};
use crate::message::Message;

pub(crate) struct Switch {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    field: fn(&mut Settings) -> &mut dyn Field,
}

/// A [`Choice`] of any type.
trait Field {
    fn word(&self) -> &'static str;
    fn set(&mut self, word: &str) -> Result<(), Message>;
    fn turn(&mut self, forward: bool);
}

impl<T: Choice> Field for T {
    fn word(&self) -> &'static str {
        T::NAMES.iter().find(|choice| choice.1 == *self).map_or("", |choice| choice.0)
    }

    fn set(&mut self, word: &str) -> Result<(), Message> {
        *self = T::parse(word)?;
        Ok(())
    }

    fn turn(&mut self, forward: bool) {
        let index = T::NAMES.iter().position(|choice| choice.1 == *self).unwrap_or(0);
        *self = T::NAMES[turned(index, T::NAMES.len(), forward)].1;
    }
}

/// The index after or before `index`, going round.
pub(crate) fn turned(index: usize, len: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { len - 1 }) % len
}

/// In the order of the settings screen.
pub(crate) const SWITCHES: &[Switch] = &[
    Switch { section: "display", key: "language", field: |all| &mut all.language },
    Switch { section: "display", key: "colours", field: |all| &mut all.colours },
    Switch { section: "display", key: "mouse", field: |all| &mut all.mouse },
    Switch { section: "rules", key: "no_guess", field: |all| &mut all.no_guess },
    Switch { section: "rules", key: "first_pick", field: |all| &mut all.first_pick },
    Switch {
        section: "rules",
        key: "pick_on_flag",
        field: |all| &mut all.move_options.pick_on_flag,
    },
    Switch {
        section: "rules",
        key: "flag_from_number",
        field: |all| &mut all.move_options.flag_from_number,
    },
    Switch {
        section: "rules",
        key: "question_marks",
        field: |all| &mut all.move_options.question_marks,
    },
];

impl Switch {
    /// The value, as the config spells it.
    pub(crate) fn word(&self, settings: &Settings) -> &'static str {
        (self.field)(&mut settings.clone()).word()
    }

    pub(super) fn set(&self, settings: &mut Settings, word: &str) -> Result<(), Message> {
        (self.field)(settings).set(word)
    }

    /// Changes the value to the next, or the one before.
    pub(crate) fn turn(&self, settings: &mut Settings, forward: bool) {
        (self.field)(settings).turn(forward);
    }
}
