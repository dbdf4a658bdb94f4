//! The form that asks for rows, columns and mines.

use super::Draw;
use crate::message::label;
use crate::tui::app::screens::form::Form;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list;

impl Draw for Form {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let below =
            list::draw(canvas, cx.text.word(label!("form.title")), &self.items(), self.selected);
        let mut hints = vec![Hint::up_down(cx, label!("hint.choose"))];
        if self.is_naming() {
            hints.push(Hint::enter(cx, label!("preset.hint")));
        } else {
            hints.push(Hint::digits(cx, label!("hint.type")));
            hints.push(Hint::enter(cx, label!("hint.next")));
        }
        hints.push(Hint::back(cx));
        Footer::new(below, hints).saying([self.notice()])
    }
}
