//! The settings that are one of a few words: one table for reading, showing and changing them.

use super::{Change, Choice, Settings};
use crate::message::{Label, Message, label};
use crate::solver::Rung;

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
        (self.word(), self.label())
    }

    fn set(&mut self, word: &str) -> Result<(), Message> {
        *self = T::parse(word)?;
        Ok(())
    }

    fn turn(&mut self, forward: bool) {
        *self = T::NAMES[wrapped_index(self.index(), T::NAMES.len(), forward)].1;
    }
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
    Switch::LOGIC,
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
        key: "click_chords",
        label: label!("setting.click_chords"),
        about: label!("about.click_chords"),
        field: |settings| &mut settings.move_options.click_chords,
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
    pub(crate) const NO_GUESS: Self = Self {
        section: "rules",
        key: "no_guess",
        label: label!("setting.no_guess"),
        about: label!("about.no_guess"),
        field: |settings| &mut settings.no_guess,
    };

    const LOGIC: Self = Self {
        section: "rules",
        key: "logic",
        label: label!("logic.setting"),
        about: label!("logic.about"),
        field: |settings| &mut settings.logic,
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
        (self.field)(settings).set(word)?;
        self.keep_rules_consistent(settings);
        Ok(())
    }

    /// Changes the value to the next, or the one before.
    pub(crate) fn turn(&self, settings: &mut Settings, forward: bool) {
        (self.field)(settings).turn(forward);
        self.keep_rules_consistent(settings);
    }

    /// Only a no-guess board has a grade. Of the two settings, the one just changed decides.
    fn keep_rules_consistent(&self, settings: &mut Settings) {
        if self.key == Self::LOGIC.key {
            settings.no_guess |= settings.logic.is_some();
        } else if !settings.no_guess {
            settings.logic = None;
        }
    }

    /// What to save after this switch has been changed. A new grade is saved with `no_guess`.
    pub(crate) fn changes(&self, before: &Settings, after: &Settings) -> Vec<Change> {
        let change = |switch: &Self| Change {
            section: switch.section,
            key: switch.key,
            word: switch.word(after).to_owned(),
        };
        if before.logic == after.logic {
            vec![change(self)]
        } else {
            vec![change(&Self::NO_GUESS), change(&Self::LOGIC)]
        }
    }
}

/// The menu has `no_guess` and `logic` on one row: off, any logic, and then each grade.
impl Settings {
    pub(crate) fn no_guess_shown(&self) -> Label {
        if self.no_guess { self.logic.label() } else { false.label() }
    }

    pub(crate) fn turn_no_guess(&mut self, forward: bool) {
        let grades = <Option<Rung>>::NAMES;
        let place = if self.no_guess { 1 + self.logic.index() } else { 0 };
        let grade = wrapped_index(place, 1 + grades.len(), forward).checked_sub(1);
        self.no_guess = grade.is_some();
        self.logic = grade.and_then(|index| grades[index].1);
    }
}
