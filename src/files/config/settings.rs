//! Every setting.

use std::collections::BTreeMap;

use super::preset::standard_preset;
use super::{Depth, Graphics, Keymap, Preset, Symbols, Theme, TileCap};
use crate::core::Spec;
use crate::deal::FirstPick;
use crate::files::config::document::normalise_name;
use crate::game::Dealing;
use crate::game::EVIL_NAME;
use crate::game::Origin;
use crate::game::{BoardKind, DealPlan, MoveOptions};
use crate::message::quote;
use crate::message::{Language, Message, msg};
use crate::solver::Rung;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) board: Spec,
    /// The user's own presets.
    pub(crate) presets: BTreeMap<String, Preset>,
    /// The preset that was last chosen in this run. New boards of its size follow its rules.
    pub(crate) chosen_preset: Option<Preset>,
    pub(crate) first_pick: FirstPick,
    pub(crate) dealing: Dealing,
    pub(crate) move_options: MoveOptions,
    /// Whether a key that would cost the game its record takes a second press.
    pub(crate) ask_twice: bool,
    pub(crate) theme: Theme,
    pub(crate) language: Option<Language>,
    pub(crate) colours: Option<Depth>,
    pub(crate) symbols: Option<Symbols>,
    pub(crate) graphics: Graphics,
    pub(crate) tiles: TileCap,
    pub(crate) dim_finished: bool,
    pub(crate) motion: bool,
    /// Whether plain mode prints the board after each move.
    pub(crate) plain_board: bool,
    pub(crate) mouse: bool,
    pub(crate) keymap: Keymap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Spec::BEGINNER,
            presets: BTreeMap::new(),
            chosen_preset: None,
            first_pick: FirstPick::default(),
            dealing: Dealing::Random,
            move_options: MoveOptions::default(),
            ask_twice: true,
            theme: Theme::default(),
            language: None,
            colours: None,
            symbols: None,
            graphics: Graphics::Auto,
            tiles: TileCap::Auto,
            dim_finished: false,
            motion: true,
            plain_board: true,
            mouse: true,
            keymap: Keymap::default(),
        }
    }
}

impl Settings {
    /// How a board of `spec` is dealt under these rules.
    pub(crate) fn plan(&self, spec: Spec, seed: u64) -> DealPlan {
        let preset = self.chosen_preset.filter(|preset| preset.spec == spec);
        let dealing = preset.and_then(|preset| preset.dealing).unwrap_or(self.dealing);
        DealPlan { spec, seed, first_pick: self.first_pick, dealing }
    }

    /// The kind of a new game on `preset`.
    pub(crate) fn kind_of(&self, preset: Preset) -> BoardKind {
        let origin =
            Origin { dealing: preset.dealing.unwrap_or(self.dealing), ..Origin::default() };
        BoardKind::new(preset.spec, origin, self.move_options.quick)
    }

    /// Makes new boards like a resumed game keep its grade, so that none is easier without a word.
    pub(crate) fn keep_grade_of(&mut self, kind: BoardKind) {
        if kind.dealing.grade().is_some() {
            self.chosen_preset = Some(Preset::dealt(kind.spec, kind.dealing));
        }
    }

    /// A rule of dealing that the player has changed since `before` wins over the chosen preset's.
    pub(crate) fn prefer_changed_rules(&mut self, before: &Self) {
        if self.dealing != before.dealing {
            self.chosen_preset = None;
        }
    }

    /// The built-in `evil`, unless the player has a preset of that name.
    pub(crate) fn built_in_evil(&self) -> Option<Preset> {
        (!self.presets.contains_key(EVIL_NAME)).then_some(Preset::EVIL)
    }

    pub(crate) fn preset(&self, name: &str) -> Result<Preset, Message> {
        let key = normalise_name(name);
        let standard = standard_preset(name).map(Preset::from);
        let evil = (key == EVIL_NAME).then_some(Preset::EVIL);
        standard.or(self.presets.get(&key).copied()).or(evil).ok_or_else(|| {
            msg!(
                "config.unknown_preset",
                name = quote(name),
                choices = self.preset_names().join(", ")
            )
        })
    }

    pub(crate) fn preset_names(&self) -> Vec<&str> {
        let mut names = vec!["beginner", "intermediate", "expert"];
        names.extend(self.built_in_evil().and(Some(EVIL_NAME)));
        names.extend(self.presets.keys().map(String::as_str));
        names
    }

    /// The name of the player's preset for such a board. One that names the grade fits best.
    pub(crate) fn own_name_for(&self, spec: Spec, logic: Option<Rung>) -> Option<&str> {
        let with = |logic| {
            self.presets.iter().find(|(_, preset)| preset.spec == spec && preset.grade() == logic)
        };
        with(logic).or_else(|| with(None)).map(|(name, _)| name.as_str())
    }
}
