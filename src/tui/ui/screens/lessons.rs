//! The list of lessons.

use super::Draw;
use crate::message::{label, msg};
use crate::tui::app::Tone;
use crate::tui::app::screens::lessons::LessonList;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list;

impl Draw for LessonList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let title = cx.text.word(label!("lessons_page.title"));
        let below = list::draw(canvas, title, &self.items(), self.selected);
        let about = match self.log.next_lesson() {
            Some(_) => msg!("lessons_page.about"),
            None => msg!("lessons_page.all_done"),
        };
        Footer::new(below, Hint::for_starting(cx)).saying([Tone::Quiet.say(about)])
    }
}
