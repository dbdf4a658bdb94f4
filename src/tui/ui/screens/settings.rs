//! The settings screen: a tab for each page, its rows, and a sample of a board in the theme.

use ratatui::layout::Rect;

use super::Draw;
use crate::core::Pos;
use crate::files::config::Action;
use crate::message::label;
use crate::tui::app::Item;
use crate::tui::app::screens::settings::SettingsList;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list::{self, Rows};
use crate::tui::ui::panel::{FOOTER_LINES, FRAME, Panel};
use crate::tui::ui::{sample, tabs};

/// Every digit, flags and covered cells. It need not be a position that could occur.
const SAMPLE: [&str; 3] = ["0001F2########", "00012345678F##", "0000001F######"];
/// The width of the body and the lines of the sample, from a large window to a small one.
const SIZES: [(u16, u16); 3] = [(86, 10), (72, 7), (60, 4)];

impl Draw for SettingsList {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, window, items) = (canvas.cx, canvas.area, self.items(canvas.cx));
        let pages = |is_spaced| -> Vec<Rows<'_>> {
            let rows = |range| Rows { items: &items, range, selected: self.selected, is_spaced };
            Item::groups(&items).into_iter().map(rows).collect()
        };
        // The panel is as high on every page, so that the tabs stay under the mouse.
        let height = |pages: &[Rows<'_>]| pages.iter().map(Rows::height).max().unwrap_or(0);
        let around = tabs::LINES + FRAME + FOOTER_LINES;
        let spaced_lines = height(&pages(true)) + around + SIZES[1].1;
        let pages = pages(list::has_room_for_spacing(window, spaced_lines));
        let spare = window.height.saturating_sub(height(&pages) + around);
        let fits = |&(width, lines): &(u16, u16)| lines <= spare && width + 16 <= window.width;
        let (width, sample_lines) =
            SIZES.into_iter().find(fits).unwrap_or((list::WIDTH, spare.min(SIZES[2].1)));

        let size = (width, tabs::LINES + height(&pages) + sample_lines);
        let title = cx.text.word(label!("menu.settings"));
        let panel = Panel::new(window, size, FOOTER_LINES).draw(canvas, title);
        let body = panel.body;
        let names = Vec::from_iter(items.iter().filter_map(|item| item.heading));
        let current =
            pages.iter().position(|page| page.range.contains(&self.selected)).unwrap_or(0);
        tabs::draw(canvas, body, &names, current);
        let rows = Rect {
            y: body.y + tabs::LINES,
            height: body.height - tabs::LINES - sample_lines,
            ..body
        };
        if let Some(page) = pages.get(current) {
            page.draw(canvas, rows, Rect { x: panel.right_side().x, width: 1, ..rows });
        }
        let below = Rect { y: rows.bottom() + 1, height: sample_lines.saturating_sub(1), ..body };
        sample::draw(canvas, below, &SAMPLE, Pos::new(0, 8));

        let hints = vec![
            Hint::up_down(cx, label!("hint.choose")),
            Hint::of(cx, Action::NextPage),
            Hint::left_right(cx, label!("hint.change")),
            Hint::back(cx),
        ];
        Footer::new(panel.footer, hints).saying([self.notice()])
    }
}
