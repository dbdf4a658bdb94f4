//! The menu.

use super::Draw;
use crate::files::config::Action;
use crate::message::label;
use crate::tui::app::screens::menu::Menu;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list;

impl Draw for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, items) = (canvas.cx, self.items(canvas.cx));
        let below = list::draw(canvas, cx.text.word(self.title()), &items, self.selected);
        let mut hints = vec![Hint::up_down(cx, label!("hint.choose"))];
        hints.push(match items.get(self.selected).is_some_and(|item| item.adjustable) {
            true => Hint::left_right(cx, label!("hint.change")),
            false => Hint::enter(cx, label!("hint.open")),
        });
        if self.is_first_page() {
            hints.extend([Action::Help, Action::Quit].map(|action| Hint::of(cx, action)));
        }
        hints.push(Hint::back(cx));
        Footer::new(below, hints).saying(self.notice(cx))
    }
}
