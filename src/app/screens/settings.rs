//! The settings screen. A change shows at once, and is saved at once.

use crate::app::controller::{Controller, Next};
use crate::app::{Context, Input, Item, Notice, Tone, list};
use crate::config::{Action, Direction, SWITCHES, Switch};
use crate::message::label;

/// The theme is on the first row, and each switch on one after it.
#[derive(Debug, Default)]
pub(crate) struct SettingsList {
    pub(crate) selected: usize,
}

impl SettingsList {
    pub(crate) fn items(&self, cx: &Context) -> Vec<Item> {
        let mut items = vec![Item::setting(label!("setting.theme"), cx.settings.theme.shown())];
        let mut section = "display";
        for switch in SWITCHES {
            let item = Item::setting(switch.label, switch.shown(&cx.settings));
            items.push(Item { starts_group: switch.section != section, ..item });
            section = switch.section;
        }
        items
    }

    /// What the selected setting does.
    pub(crate) fn notice(&self) -> Notice {
        Tone::Quiet.say(self.switch().map_or(label!("about.theme"), |switch| switch.about).into())
    }

    /// The selected switch; `None` on the theme.
    fn switch(&self) -> Option<&'static Switch> {
        SWITCHES.get(self.selected.checked_sub(1)?)
    }

    fn turn(&self, forward: bool, cx: &mut Context) {
        match self.switch() {
            Some(switch) => cx.turn_setting(switch, forward),
            None => cx.turn_theme(forward),
        }
    }
}

impl Controller for SettingsList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        self.selected = list::selection_after(input, self.selected, SWITCHES.len() + 1);
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn(false, cx),
            Some(Action::Move(Direction::Right) | Action::Pick) => self.turn(true, cx),
            Some(Action::Menu) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
