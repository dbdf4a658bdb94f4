//! The settings screen. A change shows at once, and is saved at once.

use crate::files::config::{Action, Direction, SWITCHES, Switch, wrapped_index};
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
            let is_first_rule = switch.section == "rules" && Item::groups(&items).len() == 1;
            items.push(if is_first_rule { item.under(label!("settings.rules")) } else { item });
        }
        items
    }

    /// The first row of the next page, or of the one before.
    fn row_on_next_page(&self, forward: bool, cx: &Context) -> usize {
        let pages = Item::groups(&self.items(cx));
        let page = pages.iter().position(|page| page.contains(&self.selected)).unwrap_or(0);
        pages[wrapped_index(page, pages.len(), forward)].start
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
        self.selected = match input.action() {
            Some(Action::NextPage) => self.row_on_next_page(true, cx),
            Some(Action::PreviousPage) => self.row_on_next_page(false, cx),
            _ => list::selection_after(input, self.selected, SWITCHES.len() + 1),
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
