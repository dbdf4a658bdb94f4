//! Listing and changing the settings.

use super::{Done, PlainGame, command, refused};
use crate::config::{SWITCHES, Switch};
use crate::message::{msg, quote};
use crate::text::Catalogue;

/// The others change only the full screen.
fn matters_here(switch: &Switch) -> bool {
    match switch.section {
        "display" => matches!(switch.key, "language" | "plain_board"),
        _ => switch.key != "click_chords",
    }
}

impl PlainGame {
    /// Lists the settings, or changes the one that `text` names.
    pub(super) fn settings(&mut self, text: &str) -> Done {
        if text.is_empty() {
            for switch in SWITCHES.iter().filter(|switch| matters_here(switch)) {
                self.say_setting(switch)?;
            }
            return self.console.say(&msg!("plain.how_to_set"));
        }
        let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let key = name.to_lowercase().replace('-', "_");
        let switch = SWITCHES.iter().find(|switch| switch.key == key);
        let switch = switch.ok_or_else(|| msg!("plain.no_setting", name = quote(name)))?;
        let before = self.settings.clone();
        match command::on_or_off(self.console.text, value.trim()) {
            _ if value.is_empty() => switch.turn(&mut self.settings, true),
            Some(is_on) => {
                switch
                    .set(&mut self.settings, if is_on { "on" } else { "off" })
                    .map_err(refused)?;
            }
            None => switch.set(&mut self.settings, value).map_err(refused)?,
        }
        self.console.text = Catalogue::new(self.settings.language.unwrap_or(self.system_language));
        self.settings.prefer_changed_rules(&before);
        self.session.replan(|plan| self.settings.plan(plan.spec, plan.seed));
        self.say_setting(switch)?;
        for change in switch.changes(&before, &self.settings) {
            let saved = self.config_paths.save(&change);
            saved.map_err(|fault| msg!("settings.not_kept", cause = fault))?;
        }
        Ok(())
    }

    fn say_setting(&mut self, switch: &Switch) -> Done {
        let value = switch.shown(&self.settings);
        self.console.say(&msg!(
            "plain.setting",
            key = switch.key,
            value = value,
            name = switch.label,
            about = switch.about
        ))
    }
}
