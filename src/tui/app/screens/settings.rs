//! The settings screen. A change shows at once, and is saved at once.

use crate::files::config::{Action, Direction, SWITCHES, Switch};
use crate::message::{label, msg};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input, Item, Notice, Tone, list};

/// A second press sooner than this is half of a double click, and confirms nothing.
const DOUBLE_CLICK_MS: u64 = 400;

/// The theme is on the first row, and each switch on one after it. Each group of rows is a page,
/// and the page in view is that of the selected row.
#[derive(Debug, Default)]
pub(crate) struct SettingsList {
    pub(crate) selected: usize,
    /// When the player was warned against turning the mouse off.
    mouse_warned_at_ms: Option<u64>,
}

impl SettingsList {
    pub(crate) fn items(&self, cx: &Context) -> Vec<Item> {
        let mut items = vec![
            Item::setting(label!("setting.theme"), cx.settings.theme.shown())
                .under(label!("settings.look")),
        ];
        for switch in SWITCHES {
            let item = Item::setting(switch.label, switch.shown(&cx.settings));
            items.push(match switch.key {
                "no_guess" => item.under(label!("settings.rules")),
                "colours" => item.under(label!("settings.terminal")),
                _ => item,
            });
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

    fn turn(&mut self, forward: bool, cx: &mut Context) {
        let warned_at_ms = self.mouse_warned_at_ms.take();
        let is_confirmed = warned_at_ms.is_some_and(|ms| cx.now_ms() >= ms + DOUBLE_CLICK_MS);
        match self.switch() {
            Some(switch) if switch.key == "mouse" && cx.settings.mouse && !is_confirmed => {
                self.mouse_warned_at_ms = warned_at_ms.or(Some(cx.now_ms()));
                cx.tell(Tone::Warning, msg!("settings.mouse_goes_off"));
            }
            Some(switch) => cx.turn_setting(switch, forward),
            None => cx.turn_theme(forward),
        }
    }
}

impl Controller for SettingsList {
    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        let selected_before = self.selected;
        let pages = Item::groups(&self.items(cx));
        let page = pages.iter().position(|page| page.contains(&self.selected)).unwrap_or(0);
        self.selected = match list::page_after(input, page, pages.len()) {
            Some(page) => pages[page].start,
            None => list::selection_after(input, self.selected, SWITCHES.len() + 1),
        };
        self.mouse_warned_at_ms.take_if(|_| self.selected != selected_before);
        match input.action() {
            Some(Action::Move(Direction::Left)) => self.turn(false, cx),
            Some(Action::Move(Direction::Right) | Action::Choose) => self.turn(true, cx),
            Some(Action::Back) => return Next::Pop,
            _ => {}
        }
        Next::Stay
    }
}
