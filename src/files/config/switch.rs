//! The settings that are one of a few words: one table for reading, showing and changing them.

use super::{Choice, Settings};
use crate::game::Dealing;
use crate::message::{Label, Message, label};

pub(crate) struct Switch {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    /// Its name on the settings screen.
    pub(crate) label: Label,
    /// What it does, in a line.
    pub(crate) about: Label,
    /// Lends the value to a function that may read or change it.
    lend: fn(&mut Settings, &mut Borrower<'_>),
}

type Borrower<'a> = dyn FnMut(&mut dyn AnyChoice) + 'a;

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
        *self = self.turned(forward);
    }
}

/// In the order of the settings screen.
pub(crate) const SWITCHES: &[Switch] = &[
    Switch {
        section: "display",
        key: "language",
        label: label!("setting.language"),
        about: label!("about.language"),
        lend: |settings, to| to(&mut settings.language),
    },
    Switch {
        section: "display",
        key: "tiles",
        label: label!("setting.tiles"),
        about: label!("about.tiles"),
        lend: |settings, to| to(&mut settings.tiles),
    },
    Switch {
        section: "display",
        key: "dim_finished",
        label: label!("setting.dim_finished"),
        about: label!("about.dim_finished"),
        lend: |settings, to| to(&mut settings.dim_finished),
    },
    Switch {
        section: "display",
        key: "motion",
        label: label!("setting.motion"),
        about: label!("about.motion"),
        lend: |settings, to| to(&mut settings.motion),
    },
    Switch {
        section: "display",
        key: "pace",
        label: label!("race.pace"),
        about: label!("race.about_pace"),
        lend: |settings, to| to(&mut settings.pace),
    },
    Switch {
        section: "display",
        key: "counters",
        label: label!("race.counters"),
        about: label!("race.about_counters"),
        lend: |settings, to| to(&mut settings.counters),
    },
    Switch::NO_GUESS,
    Switch::LOGIC,
    Switch::GUESSES,
    Switch::QUICK,
    Switch::RANKED,
    Switch {
        section: "rules",
        key: "first_pick",
        label: label!("setting.first_pick"),
        about: label!("about.first_pick"),
        lend: |settings, to| to(&mut settings.first_pick),
    },
    Switch {
        section: "rules",
        key: "pick_on_flag",
        label: label!("setting.pick_on_flag"),
        about: label!("about.pick_on_flag"),
        lend: |settings, to| to(&mut settings.move_options.pick_on_flag),
    },
    Switch {
        section: "rules",
        key: "ask_twice",
        label: label!("setting.ask_twice"),
        about: label!("about.ask_twice"),
        lend: |settings, to| to(&mut settings.ask_twice),
    },
    Switch {
        section: "rules",
        key: "click_chords",
        label: label!("setting.click_chords"),
        about: label!("about.click_chords"),
        lend: |settings, to| to(&mut settings.move_options.click_chords),
    },
    Switch {
        section: "rules",
        key: "flag_from_number",
        label: label!("setting.flag_from_number"),
        about: label!("about.flag_from_number"),
        lend: |settings, to| to(&mut settings.move_options.flag_from_number),
    },
    Switch {
        section: "rules",
        key: "question_marks",
        label: label!("setting.question_marks"),
        about: label!("about.question_marks"),
        lend: |settings, to| to(&mut settings.move_options.question_marks),
    },
    Switch {
        section: "display",
        key: "colours",
        label: label!("setting.colours"),
        about: label!("about.colours"),
        lend: |settings, to| to(&mut settings.colours),
    },
    Switch {
        section: "display",
        key: "symbols",
        label: label!("setting.symbols"),
        about: label!("about.symbols"),
        lend: |settings, to| to(&mut settings.symbols),
    },
    Switch {
        section: "display",
        key: "graphics",
        label: label!("setting.graphics"),
        about: label!("about.graphics"),
        lend: |settings, to| to(&mut settings.graphics),
    },
    Switch {
        section: "display",
        key: "mouse",
        label: label!("setting.mouse"),
        about: label!("about.mouse"),
        lend: |settings, to| to(&mut settings.mouse),
    },
    Switch {
        section: "display",
        key: "plain_board",
        label: label!("plain.setting_board"),
        about: label!("plain.about_board"),
        lend: |settings, to| to(&mut settings.plain_board),
    },
];

impl Switch {
    pub(crate) const NO_GUESS: Self = Self {
        section: "rules",
        key: "no_guess",
        label: label!("setting.no_guess"),
        about: label!("about.no_guess"),
        lend: |settings, to| {
            let mut is_on = settings.dealing.is_no_guess();
            to(&mut is_on);
            settings.dealing = Dealing::new(is_on, settings.dealing.grade().filter(|_| is_on));
        },
    };

    const LOGIC: Self = Self {
        section: "rules",
        key: "logic",
        label: label!("logic.setting"),
        about: label!("logic.about"),
        lend: |settings, to| {
            let mut grade = settings.dealing.grade();
            to(&mut grade);
            settings.dealing = Dealing::new(settings.dealing.is_no_guess(), grade);
        },
    };

    /// The menu has these too.
    pub(crate) const GUESSES: Self = Self {
        section: "rules",
        key: "guesses",
        label: label!("guesses.setting"),
        about: label!("guesses.about"),
        lend: |settings, to| to(&mut settings.guesses),
    };
    pub(crate) const RANKED: Self = Self {
        section: "rules",
        key: "ranked",
        label: label!("ranked.setting"),
        about: label!("ranked.about"),
        lend: |settings, to| to(&mut settings.ranked),
    };
    pub(crate) const QUICK: Self = Self {
        section: "rules",
        key: "quick",
        label: label!("quick.setting"),
        about: label!("quick.about"),
        lend: |settings, to| to(&mut settings.move_options.quick),
    };

    /// The value, as the config spells it.
    pub(crate) fn word(&self, settings: &Settings) -> &'static str {
        self.names(settings).0
    }

    /// The value, as the screen shows it.
    pub(crate) fn shown(&self, settings: &Settings) -> Label {
        self.names(settings).1
    }

    pub(crate) fn set(&self, settings: &mut Settings, word: &str) -> Result<(), Message> {
        let mut outcome = Ok(());
        (self.lend)(settings, &mut |value| outcome = value.set(word));
        outcome
    }

    /// Changes the value to the next, or the one before.
    pub(crate) fn turn(&self, settings: &mut Settings, forward: bool) {
        (self.lend)(settings, &mut |value| value.turn(forward));
    }

    fn names(&self, settings: &Settings) -> (&'static str, Label) {
        let mut names = (self.key, self.label);
        (self.lend)(&mut settings.clone(), &mut |value| names = value.names());
        names
    }

    /// What to save after this switch has been changed. A new grade is saved with `no_guess`.
    pub(crate) fn changes(&self, before: &Settings, after: &Settings) -> Vec<Change> {
        let change = |switch: &Self| Change {
            section: switch.section,
            key: switch.key,
            word: switch.word(after).to_owned(),
        };
        if before.dealing.grade() == after.dealing.grade() {
            vec![change(self)]
        } else {
            vec![change(&Self::NO_GUESS), change(&Self::LOGIC)]
        }
    }

    pub(crate) fn is_replaced_by_ranked_rules(&self) -> bool {
        self.section == "rules" && !matches!(self.key, "ranked" | "ask_twice" | "question_marks")
    }
}

/// One setting that the player changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    pub(crate) word: String,
}
