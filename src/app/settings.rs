//! The settings screen. A change shows at once, and is saved at once.

use super::work::Asked;
use super::{App, Effect, Input, Item, Notice, Screen, Tone, list};
use crate::config::{Action, Change, Direction, SWITCHES, Theme, turned};
use crate::message::msg;

/// The key of the setting on `row`. The theme comes first, and then each switch.
fn key_on(row: usize) -> &'static str {
    row.checked_sub(1).and_then(|index| SWITCHES.get(index)).map_or("theme", |switch| switch.key)
}

impl App {
    pub(crate) fn settings_items(&self) -> Vec<Item> {
        let mut items = vec![Item::setting(msg!("setting.theme"), self.settings.theme.shown())];
        let mut section = "display";
        for switch in SWITCHES {
            let starts_group = std::mem::replace(&mut section, switch.section) != switch.section;
            items.push(Item {
                starts_group,
                ..Item::setting(switch.label.into(), switch.shown(&self.settings))
            });
        }
        items
    }

    /// What the setting on `row` does.
    pub(crate) fn settings_notice(&self, row: usize) -> Notice {
        Tone::Quiet.say(
            row.checked_sub(1).map_or(msg!("about.theme"), |index| SWITCHES[index].about.into()),
        )
    }

    pub(super) fn on_settings(&mut self, input: Input) {
        let (Some(Screen::Settings { selected }), Input::Action(action)) =
            (self.screens.last_mut(), input)
        else {
            return;
        };
        let row = list::moved(*selected, SWITCHES.len() + 1, action).unwrap_or(*selected);
        *selected = row;
        match action {
            Action::Move(Direction::Left) => self.turn_setting(key_on(row), false),
            Action::Move(Direction::Right) | Action::Pick => self.turn_setting(key_on(row), true),
            Action::Menu => self.back(),
            _ => {}
        }
    }

    pub(super) fn turn_setting(&mut self, key: &'static str, forward: bool) {
        let change = match SWITCHES.iter().find(|switch| switch.key == key) {
            Some(switch) => {
                switch.turn(&mut self.settings, forward);
                Change {
                    section: switch.section,
                    key,
                    word: switch.word(&self.settings).to_owned(),
                }
            }
            None => {
                self.turn_theme(forward);
                Change { section: "display", key, word: self.settings.theme.name.clone() }
            }
        };
        (self.text, self.theme) = self.host.presentation(&self.settings);
        self.play.game.revise(|plan| self.settings.plan(plan.spec, plan.seed));
        self.play.dealing = Asked::No;
        self.effects.push(Effect::SaveSetting(change));
    }

    /// Goes round the built-in themes, and the player's own if they came with one.
    fn turn_theme(&mut self, forward: bool) {
        let mut themes: Vec<Theme> = Theme::NAMES.into_iter().filter_map(Theme::built_in).collect();
        if !Theme::NAMES.contains(&self.settings.theme.name.as_str()) {
            self.own_theme = Some(self.settings.theme.clone());
        }
        themes.extend(self.own_theme.clone());
        let index =
            themes.iter().position(|theme| theme.name == self.settings.theme.name).unwrap_or(0);
        self.settings.theme = themes.swap_remove(turned(index, themes.len(), forward));
    }
}
