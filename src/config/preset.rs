//! Boards with a name.

use super::Settings;
use super::document::normalise_name;
use crate::core::Spec;
use crate::game::{EVIL_LOGIC, EVIL_NAME};
use crate::message::{Message, msg, quote};
use crate::solver::Rung;

/// If it gives `no_guess` or `logic`, neither is taken from `[rules]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    pub(crate) spec: Spec,
    pub(crate) no_guess: Option<bool>,
    /// It wins over `no_guess`.
    pub(crate) logic: Option<Rung>,
}

impl Preset {
    pub(crate) const EVIL: Self =
        Self { spec: Spec::EVIL, no_guess: None, logic: Some(EVIL_LOGIC) };
}

impl From<Spec> for Preset {
    fn from(spec: Spec) -> Self {
        Self { spec, no_guess: None, logic: None }
    }
}

/// One of the three boards that no config can redefine.
pub(super) fn standard_preset(name: &str) -> Option<Spec> {
    match normalise_name(name).as_str() {
        "beginner" | "easy" => Some(Spec::BEGINNER),
        "intermediate" | "medium" => Some(Spec::INTERMEDIATE),
        "expert" | "hard" => Some(Spec::EXPERT),
        _ => None,
    }
}

impl Settings {
    /// The built-in `evil`, unless the player has a preset of that name.
    pub(crate) fn built_in_evil(&self) -> Option<Preset> {
        (!self.presets.contains_key(EVIL_NAME)).then_some(Preset::EVIL)
    }

    pub(crate) fn preset(&self, name: &str) -> Result<Preset, Message> {
        let key = normalise_name(name);
        let standard = standard_preset(name).map(Preset::from);
        let evil = (key == EVIL_NAME).then_some(Preset::EVIL);
        standard.or(self.presets.get(&key).copied()).or(evil).ok_or_else(|| {
            let mut names = vec!["beginner", "intermediate", "expert"];
            names.extend(self.built_in_evil().and(Some(EVIL_NAME)));
            names.extend(self.presets.keys().map(String::as_str));
            msg!("config.unknown_preset", name = quote(name), choices = names.join(", "))
        })
    }

    /// The name of the player's preset for such a board. One that names the grade fits best.
    pub(crate) fn own_name_for(&self, spec: Spec, logic: Option<Rung>) -> Option<&str> {
        let with = |logic| {
            self.presets.iter().find(|(_, preset)| preset.spec == spec && preset.logic == logic)
        };
        with(logic).or_else(|| with(None)).map(|(name, _)| name.as_str())
    }
}
