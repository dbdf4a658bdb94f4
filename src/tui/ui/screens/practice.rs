//! The choice of what to practise.

use super::Draw;
use crate::message::label;
use crate::tui::app::Tone;
use crate::tui::app::screens::practice::PracticeList;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list;

/// Room for the longest description of a pattern, and its figures.
const SKILLS_WIDTH: u16 = 104;

impl Draw for PracticeList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let title = cx.text.word(label!("practice.title"));
        let width = if self.lists_skills { SKILLS_WIDTH } else { list::WIDTH };
        let below = list::draw_as_wide_as(canvas, width, title, &self.items(), self.selected);
        Footer::new(below, Hint::for_starting(cx)).saying([Tone::Plain.say(self.about())])
    }
}
