//! The menu: two columns of framed groups, or one list in a small window.

use ratatui::layout::{Margin, Rect};

use super::Draw;
use crate::message::label;
use crate::tui::app::Item;
use crate::tui::app::screens::menu::Menu;
use crate::tui::ui::area::middle;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::list::{self, Rows};
use crate::tui::ui::logo::Logo;
use crate::tui::ui::panel::{FOOTER_LINES, FRAME, draw_frame};

const LEAST_WIDTH: u16 = 78;
const MOST_WIDTH: u16 = 114;
/// From this width on, the frames have room around and inside them.
const WIDTH_FOR_PADDING: u16 = 96;

impl Draw for Menu {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, items) = (canvas.cx, self.items(canvas.cx));
        let title = cx.text.word(self.title());
        let mut hints = vec![Hint::up_down(cx, label!("hint.choose"))];
        let below = match Columns::fitting(canvas.area, &items, self.selected) {
            Some(columns) => {
                let is_setting = items.get(self.selected).is_some_and(|item| item.adjustable);
                let meaning =
                    if is_setting { label!("hint.change") } else { label!("menu.column") };
                hints.push(Hint::left_right(cx, meaning));
                columns.draw(canvas, title)
            }
            None => list::draw(canvas, title, &items, self.selected),
        };
        hints.extend([Hint::enter(cx, label!("hint.open")), Hint::back(cx)]);
        Footer::new(below, hints).saying(self.notice(cx))
    }
}

struct Columns<'a> {
    left: Vec<Rows<'a>>,
    right: Vec<Rows<'a>>,
}

fn framed_height(groups: &[Rows<'_>]) -> u16 {
    groups.iter().fold(0, |lines, rows| lines.saturating_add(rows.height()).saturating_add(FRAME))
}

impl<'a> Columns<'a> {
    /// `None` unless the window shows the whole right column. The left one, which has the
    /// player's presets, may scroll.
    fn fitting(window: Rect, items: &'a [Item], selected: usize) -> Option<Self> {
        let columns = |is_spaced| {
            let rows = |range| Rows { items, range, selected, is_spaced };
            let mut left: Vec<_> = Item::groups(items).into_iter().map(rows).collect();
            let right = left.split_off(Menu::LEFT_GROUPS.min(left.len()));
            Self { left, right }
        };
        let lines = columns(true).height().saturating_add(FOOTER_LINES);
        let columns = columns(list::has_room_for_spacing(window, lines));
        let fits = window.width >= LEAST_WIDTH
            && window.height >= framed_height(&columns.right) + FOOTER_LINES;
        (fits && !columns.right.is_empty()).then_some(columns)
    }

    fn height(&self) -> u16 {
        framed_height(&self.left).max(framed_height(&self.right))
    }

    /// Gives the lines left for the footer.
    fn draw(&self, canvas: &mut Canvas<'_>, title: &str) -> Rect {
        let height = self.height().min(canvas.area.height - FOOTER_LINES);
        let rest = Logo::draw_above(canvas, canvas.area.width - FRAME, height + FOOTER_LINES);
        let padding = u16::from(rest.width >= WIDTH_FOR_PADDING);
        let area = Rect {
            y: rest.y + (rest.height - height - FOOTER_LINES) / 2,
            height,
            ..middle(rest, MOST_WIDTH.min(rest.width - 4 * padding))
        };
        let width = area.width / 2 - padding;
        draw_column(canvas, Rect { width, ..area }, &self.left, title, padding);
        let right = Rect { x: area.right() - width, width, ..area };
        draw_column(canvas, right, &self.right, title, padding);
        Rect { y: area.bottom(), height: FOOTER_LINES, ..area }
    }
}

/// The last group takes what lines are left, so that both columns end level.
fn draw_column(
    canvas: &mut Canvas<'_>,
    area: Rect,
    groups: &[Rows<'_>],
    title: &str,
    padding: u16,
) {
    let mut y = area.y;
    for (nth, rows) in groups.iter().enumerate() {
        let is_last = nth + 1 == groups.len();
        let height = if is_last { area.bottom().saturating_sub(y) } else { rows.height() + FRAME };
        let frame = Rect { y, height, ..area };
        let heading = rows.items[rows.range.start].heading;
        draw_frame(canvas, frame, heading.map_or(title, |heading| canvas.cx.text.word(heading)));
        let body = frame.inner(Margin::new(1 + 2 * padding, 1));
        rows.draw(canvas, body, Rect { x: frame.right() - 1, width: 1, ..body });
        y = frame.bottom();
    }
}
