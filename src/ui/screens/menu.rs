//! The menu.

use super::Draw;
use crate::app::screens::menu::Menu;
use crate::message::label;
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};
use crate::ui::list;

impl Draw for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let below =
            list::draw(canvas, canvas.area, &self.title().into(), &self.items(cx), self.selected);
        let hints = vec![
            Hint::up_down(cx, label!("hint.choose")),
            Hint::enter(cx, label!("hint.open")),
            Hint::back(cx),
        ];
        Footer::new(below, hints)
    }
}
