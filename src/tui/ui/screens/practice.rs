//! The choice of what to practise.

use ratatui::layout::Rect;

use super::Draw;
use crate::message::label;
use crate::tui::app::Tone;
use crate::tui::app::screens::practice::PracticeList;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list::Rows;
use crate::tui::ui::panel::{FOOTER_LINES, Panel};
use crate::tui::ui::{list, sample};

/// Room for the longest description of a pattern, and its figures.
const SKILLS_WIDTH: u16 = 104;
/// A blank line, and the highest diagram.
const DIAGRAM_LINES: u16 = 9;

impl Draw for PracticeList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let title = cx.text.word(label!("practice.title"));
        let below = match self.lists_skills {
            true => draw_skills(canvas, self, title),
            false => list::draw(canvas, title, &self.items(), self.selected),
        };
        Footer::new(below, Hint::for_starting(cx)).saying([Tone::Plain.say(self.about())])
    }
}

/// The list, and under it a small board of the selected pattern. Gives the lines left for the footer.
fn draw_skills(canvas: &mut Canvas<'_>, page: &PracticeList, title: &str) -> Rect {
    let items = page.items();
    let rows =
        Rows { items: &items, range: 0..items.len(), selected: page.selected, is_spaced: false };
    let panel =
        Panel::new(canvas.area, (SKILLS_WIDTH, rows.height() + DIAGRAM_LINES), FOOTER_LINES)
            .draw(canvas, title);
    let lines = if panel.body.height > 2 * DIAGRAM_LINES { DIAGRAM_LINES } else { 0 };
    let above = Rect { height: panel.body.height - lines, ..panel.body };
    rows.draw(canvas, above, Rect { height: above.height, ..panel.right_side() });
    if let Some(scene) = page.scene().filter(|_| lines > 0) {
        sample::draw_scene(
            canvas,
            Rect { y: above.bottom() + 1, height: lines - 1, ..above },
            &scene,
        );
    }
    panel.footer
}
