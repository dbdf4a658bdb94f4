//! Every setting.

use std::collections::BTreeMap;

use super::preset::standard_preset;
use super::{Depth, Graphics, Keymap, Preset, Symbols, Theme, TileCap};
use crate::core::Spec;
use crate::deal::FirstPick;
use crate::files::config::document::normalise_name;
use crate::game::{BoardKind, DealPlan, Dealing, EVIL_NAME, Game, Guesses, MoveOptions};
use crate::message::{Language, Message, msg, quote};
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
    pub(crate) guesses: Guesses,
    /// The rules of the ranked programs, in place of the other rules here.
    pub(crate) ranked: bool,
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
    /// Whether a bar shows a game against the best of its kind.
    pub(crate) pace: bool,
    /// Whether the header shows hundredths of a second, and the clicks.
    pub(crate) counters: bool,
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
            guesses: Guesses::Luck,
            ranked: false,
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
            pace: false,
            counters: false,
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
        self.plan_on(preset.unwrap_or(spec.into()), seed)
    }

    /// A preset that names rules of its own is never ranked.
    fn plan_on(&self, preset: Preset, seed: u64) -> DealPlan {
        let plan = DealPlan::ordinary(preset.spec, seed);
        if self.ranked && preset == preset.spec.into() {
            return DealPlan { first_pick: FirstPick::Safe, ranked: true, ..plan };
        }
        let guesses = preset.guesses.unwrap_or(self.guesses);
        // The first pick is a guess that cannot be avoided.
        let is_forgiven = self.first_pick == FirstPick::Any && guesses != Guesses::Luck;
        let first_pick = if is_forgiven { FirstPick::Safe } else { self.first_pick };
        DealPlan { first_pick, dealing: preset.dealing.unwrap_or(self.dealing), guesses, ..plan }
    }

    /// The kind of a new game on `preset`.
    pub(crate) fn kind_of(&self, preset: Preset) -> BoardKind {
        let game = Game::undealt(self.plan_on(preset, 0), false);
        BoardKind { quick: self.move_options_in(&game).quick, ..game.kind() }
    }

    /// `game`, which is on a given board, under the only rule here that such a board can follow.
    pub(crate) fn with_rules(&self, mut game: Game) -> Game {
        game.origin.ranked = self.ranked;
        game
    }

    /// The rule for guesses that the player expects of a new game.
    pub(crate) fn expected_guesses(&self) -> Guesses {
        if self.ranked { Guesses::Luck } else { self.guesses }
    }

    /// Whether choosing fair guesses would have changed the rules of a game like `game`.
    pub(crate) fn could_make_fair(&self, game: &Game) -> bool {
        let keeps_mines = game.origin.start.is_some() || game.origin.known;
        self.guesses == Guesses::Luck && !self.ranked && !keeps_mines
    }

    /// What keys and clicks mean in `game`.
    pub(crate) fn move_options_in(&self, game: &Game) -> MoveOptions {
        if self.ranked || game.kind().ranked {
            self.move_options.for_ranked()
        } else {
            self.move_options
        }
    }

    /// `spec`, but for beginner under ranked rules, which is smaller.
    pub(crate) fn size_for(&self, spec: Spec) -> Spec {
        if self.ranked && spec == Spec::BEGINNER { Spec::CLASSIC_BEGINNER } else { spec }
    }

    /// The size of a new game after one of `spec`. Only a size that was asked for outlasts a change
    /// to ranked rules.
    pub(crate) fn size_after(&self, spec: Spec) -> Spec {
        let was_asked_for = self.chosen_preset.is_some_and(|preset| preset.spec == spec);
        if was_asked_for { spec } else { self.size_for(spec) }
    }

    /// Makes `preset` the board of new games, and gives its size under these rules.
    pub(crate) fn choose(&mut self, preset: Preset) -> Spec {
        let spec = self.size_for(preset.spec);
        self.chosen_preset = Some(Preset { spec, ..preset });
        spec
    }

    /// Makes new boards like a resumed game keep its grade, so that none is easier without a word.
    pub(crate) fn keep_grade_of(&mut self, kind: BoardKind) {
        if kind.dealing.grade().is_some() {
            self.chosen_preset = Some(Preset::dealt(kind.spec, kind.dealing));
        }
    }

    /// A rule of dealing that the player has changed since `before` wins over the chosen preset's.
    pub(crate) fn prefer_changed_rules(&mut self, before: &Self) {
        if (self.dealing, self.guesses, self.ranked)
            != (before.dealing, before.guesses, before.ranked)
        {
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
