//! Starting another board, and sharing this one.

use super::{Done, PlainGame, refused};
use crate::config::{NewPreset, Preset};
use crate::core::Spec;
use crate::formats::{SharedBoard, code};
use crate::game::{Game, Stats};
use crate::message::{Message, msg};
use crate::terminal;
use crate::text::daily::DailyStanding;
use crate::text::{logic, phrases, sharing};

impl PlainGame {
    /// The board called `name` in the config, or in the player's language.
    pub(super) fn preset(&self, name: &str) -> Result<Preset, Message> {
        self.settings.preset(name).or_else(|unknown| {
            self.settings.preset(logic::preset_shown_as(name, self.console.text).ok_or(unknown)?)
        })
    }

    pub(super) fn presets(&mut self) -> Done {
        for spec in Spec::STANDARD {
            let size = phrases::dimensions(spec);
            self.console.say(&msg!("error.at", place = phrases::level(spec), cause = size))?;
        }
        if let Some(evil) = self.settings.built_in_evil() {
            let size = logic::preset(evil.spec, evil.logic);
            self.console.say(&msg!("error.at", place = msg!("logic.evil"), cause = size))?;
        }
        for (name, &preset) in &self.settings.presets {
            let size = logic::preset(preset.spec, preset.logic);
            self.console.say(&msg!("error.at", place = name.as_str(), cause = size))?;
        }
        Ok(())
    }

    pub(super) fn begin_new(&mut self, spec: Spec) -> Done {
        self.begin(Game::undealt(self.settings.plan(spec, rand::random()), false), None)
    }

    pub(super) fn new_board(&mut self, name: &str) -> Done {
        if name.is_empty() {
            return self.begin_new(self.game().spec());
        }
        let preset = self.preset(name).map_err(refused)?;
        self.settings.chosen_preset = Some(preset);
        self.begin_new(preset.spec)
    }

    pub(super) fn custom(&mut self) -> Done {
        match self.ask_board(self.game().spec())? {
            Some(spec) => self.begin_new(spec),
            None => Ok(()),
        }
    }

    pub(super) fn daily(&mut self, name: &str) -> Done {
        let spec =
            if name.is_empty() { Spec::BEGINNER } else { self.preset(name).map_err(refused)?.spec };
        let game = Game::daily(spec, terminal::today()).ok_or_else(|| msg!("plain.no_daily"))?;
        self.begin(game, None)
    }

    /// Saves the size and grade of this board as a preset.
    pub(super) fn keep_preset(&mut self, name: &str) -> Done {
        if self.preset(name).is_ok() {
            return Err(msg!("preset.taken", name = name).into());
        }
        let kind = self.game().kind();
        let mut preset = NewPreset::named(name, kind.spec, &self.settings)?;
        preset.board = Preset::with_rules(kind.spec, kind.no_guess, kind.logic);
        self.config_paths.save_preset(&preset).map_err(refused)?;
        self.settings.presets.insert(preset.name.clone(), preset.board);
        self.console.say(&msg!("preset.saved", name = preset.name))
    }

    pub(super) fn today(&mut self) -> Done {
        let (games, today) = (self.store.summaries().map_err(refused)?, terminal::today());
        let stats = Stats::of(&games, today);
        for spec in Spec::STANDARD {
            self.console.say(&DailyStanding::new(spec, today, &games, &stats).in_full())?;
        }
        Ok(())
    }

    pub(super) fn play_shared(&mut self, text: &str) -> Done {
        if text.is_empty() {
            return self.help("play");
        }
        let board = SharedBoard::read("", text.as_bytes()).map_err(|fault| refused(fault.cause))?;
        self.begin(board.into_game(), None)
    }

    pub(super) fn share(&mut self) -> Done {
        let code = code::of_finished(self.game())?;
        self.console.say(&sharing::line(self.game(), &code, terminal::local_date()))
    }
}
