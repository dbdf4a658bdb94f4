//! The settings screen: a tab for each page, its rows, and a sample of a board in the theme.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;

use super::Draw;
use crate::core::Pos;
use crate::files::config::Action;
use crate::message::label;
use crate::tui::app::screens::settings::SettingsList;
use crate::tui::app::{Item, Target, Tone};
use crate::tui::ui::area::{extent, middle, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list::{self, Rows};
use crate::tui::ui::panel::{FOOTER_LINES, FRAME, Panel};
use crate::tui::ui::sample;
use crate::tui::ui::style::ink;

/// Every digit, flags and covered cells. It need not be a position that could occur.
const SAMPLE: [&str; 3] = ["0001F2########", "00012345678F##", "0000001F######"];
/// The names of the pages, and a rule under them.
const TAB_LINES: u16 = 2;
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
        let around = TAB_LINES + FRAME + FOOTER_LINES;
        let spaced_lines = height(&pages(true)) + around + SIZES[1].1;
        let pages = pages(list::has_room_for_spacing(window, spaced_lines));
        let spare = window.height.saturating_sub(height(&pages) + around);
        let fits = |&(width, lines): &(u16, u16)| lines <= spare && width + 16 <= window.width;
        let (width, sample_lines) =
            SIZES.into_iter().find(fits).unwrap_or((list::WIDTH, spare.min(SIZES[2].1)));

        let size = (width, TAB_LINES + height(&pages) + sample_lines);
        let title = cx.text.word(label!("menu.settings"));
        let panel = Panel::new(window, size, FOOTER_LINES).draw(canvas, title);
        let body = panel.body;
        draw_tabs(canvas, body, &pages);
        let rows =
            Rect { y: body.y + TAB_LINES, height: body.height - TAB_LINES - sample_lines, ..body };
        if let Some(page) = pages.iter().find(|page| page.range.contains(&self.selected)) {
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

fn draw_tabs(canvas: &mut Canvas<'_>, area: Rect, pages: &[Rows<'_>]) {
    let width = area.width / extent(pages.len());
    let rule = |glyph: &str, width: u16| glyph.repeat(width.into());
    canvas.paint(row(area, 1), Span::styled(rule("─", area.width), ink(canvas.colours.dim)));
    for (nth, page) in (0..).zip(pages) {
        let tab = Rect { x: area.x + nth * width, width, height: TAB_LINES, ..area };
        let heading = page.items[page.range.start].heading;
        let name = heading.map_or("", |heading| canvas.cx.text.word(heading));
        let mut style = canvas.tone(Tone::Quiet);
        if page.range.contains(&page.selected) {
            style = canvas.tone(Tone::Warning);
            let underline = style.remove_modifier(Modifier::BOLD);
            canvas.paint(row(tab, 1), Span::styled(rule("━", width), underline));
        }
        let name = Span::styled(name, style);
        canvas.paint(middle(row(tab, 0), extent(name.width())), name);
        canvas.hit(tab, Target::Row(page.range.start, None));
    }
}
