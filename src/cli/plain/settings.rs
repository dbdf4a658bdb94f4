//! Listing and changing the settings and the presets.

use super::command;
use super::console::{Console, Done, refused};
use crate::cli::CommandContext;
use crate::core::Spec;
use crate::files::config::{ConfigPaths, NewPreset, Preset, SWITCHES, Settings, Switch};
use crate::game::{BoardKind, Guesses};
use crate::message::{Language, Message, msg, quote};
use crate::text::{Catalogue, logic, phrases};

/// The others change only the full screen.
fn matters_here(switch: &Switch) -> bool {
    match switch.section {
        "display" => matches!(switch.key, "language" | "plain_board"),
        _ => switch.key != "click_chords",
    }
}

pub(super) struct PlainSettings {
    pub(super) values: Settings,
    config_paths: ConfigPaths,
    system_language: Language,
}

impl PlainSettings {
    pub(super) fn new(values: Settings, context: &CommandContext) -> Self {
        Self {
            values,
            config_paths: context.config_paths.clone(),
            system_language: context.system_language,
        }
    }

    pub(super) fn list_presets(&mut self, console: &mut Console) -> Done {
        for spec in Spec::STANDARD {
            let size = phrases::dimensions(self.values.size_for(spec));
            console.say(&msg!("join.labelled", label = phrases::level(spec), value = size))?;
        }
        if let Some(evil) = self.values.built_in_evil() {
            let size = logic::preset(evil.spec, evil.grade());
            console.say(&msg!("join.labelled", label = msg!("logic.evil"), value = size))?;
        }
        for (name, &preset) in &self.values.presets {
            let size = logic::preset(preset.spec, preset.grade());
            console.say(&msg!("join.labelled", label = name.as_str(), value = size))?;
        }
        Ok(())
    }

    /// Saves the size and grade of `kind` as a preset.
    pub(super) fn keep_preset(
        &mut self,
        console: &mut Console,
        kind: BoardKind,
        name: &str,
    ) -> Done {
        if self.preset(console.text, name).is_ok() {
            return Err(msg!("preset.taken", name = name).into());
        }
        let mut preset = NewPreset::named(name, kind.spec, &self.values)?;
        let guesses = Some(kind.guesses).filter(|&guesses| guesses != Guesses::Luck);
        preset.board = Preset { guesses, ..Preset::dealt(kind.spec, kind.dealing) };
        self.config_paths.save_preset(&preset).map_err(refused)?;
        self.values.presets.insert(preset.name.clone(), preset.board);
        console.say(&msg!("preset.saved", name = preset.name))
    }

    /// Lists the settings, or changes the one that `text` names.
    pub(super) fn list_or_change(&mut self, console: &mut Console, text: &str) -> Done {
        if text.is_empty() {
            for switch in SWITCHES.iter().filter(|switch| matters_here(switch)) {
                self.say_setting(console, switch)?;
            }
            return console.say(&msg!("plain.how_to_set"));
        }
        let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let key = name.to_lowercase().replace('-', "_");
        let switch = SWITCHES.iter().find(|switch| switch.key == key);
        let switch = switch.ok_or_else(|| msg!("plain.no_setting", name = quote(name)))?;
        let before = self.values.clone();
        match command::on_or_off(console.text, value.trim()) {
            _ if value.is_empty() => switch.turn(&mut self.values, true),
            Some(is_on) => {
                switch.set(&mut self.values, if is_on { "on" } else { "off" }).map_err(refused)?;
            }
            None => switch.set(&mut self.values, value).map_err(refused)?,
        }
        console.text = Catalogue::new(self.values.language.unwrap_or(self.system_language));
        self.values.prefer_changed_rules(&before);
        self.say_setting(console, switch)?;
        if self.values.ranked && switch.is_replaced_by_ranked_rules() {
            console.say(&msg!("ranked.replaces"))?;
        }
        for change in switch.changes(&before, &self.values) {
            let saved = self.config_paths.save(&change);
            saved.map_err(|fault| msg!("settings.not_kept", cause = fault))?;
        }
        Ok(())
    }

    fn say_setting(&mut self, console: &mut Console, switch: &Switch) -> Done {
        let value = switch.shown(&self.values);
        console.say(&msg!(
            "plain.setting",
            key = switch.key,
            value = value,
            name = switch.label,
            about = switch.about
        ))
    }

    /// The board called `name` in the config, or in the player's language.
    pub(super) fn preset(&self, text: Catalogue, name: &str) -> Result<Preset, Message> {
        self.values.preset(name).or_else(|unknown| {
            self.values.preset(logic::preset_shown_as(name, text).ok_or(unknown)?)
        })
    }
}
