//! A list to choose from.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::area::{extent, middle, row};
use super::canvas::Canvas;
use super::scroll_bar::scroll_bar;
use super::style::{highlight, ink};
use crate::app::{Item, Target, Tone};
use crate::config::{Action, Direction};
use crate::message::Message;

const WIDTH: u16 = 52;
/// The least room between the two arrows of a setting.
const VALUE_WIDTH: usize = 14;
const FOOTER_LINES: u16 = 3;

/// A title and the items around the selected one. Gives the lines left for the footer.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Message,
    items: &[Item],
    selected: usize,
) -> Rect {
    let mut lines: Vec<Option<usize>> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        lines.extend(item.starts_group.then_some(None));
        lines.push(Some(index));
    }
    let shown = extent(lines.len()).min(area.height.saturating_sub(3 + FOOTER_LINES));
    let selected_line = lines.iter().position(|&line| line == Some(selected)).unwrap_or(0);
    let first =
        selected_line.saturating_sub(usize::from(shown) / 2).min(lines.len() - usize::from(shown));
    let top = area.y + area.height.saturating_sub(shown + 3 + FOOTER_LINES) / 2;

    let title = Line::from(canvas.span(Tone::Warning, title)).centered();
    canvas.paint(Rect { y: top, height: 1, ..area }, title);
    let body = Rect { y: top + 2, height: shown, ..middle(area, WIDTH.min(area.width - 2)) };
    for (offset, line) in (0..shown).zip(&lines[first..]) {
        if let &Some(index) = line {
            draw_item(canvas, row(body, offset), &items[index], index, index == selected);
        }
    }
    let bar = Rect { x: body.right(), width: 1, ..body };
    scroll_bar(canvas, bar, (first, shown.into(), lines.len()));
    Rect { y: body.bottom() + 1, height: FOOTER_LINES, ..middle(area, 80) }
}

fn draw_item(canvas: &mut Canvas<'_>, area: Rect, item: &Item, index: usize, selected: bool) {
    let (colours, text) = (canvas.colours, &canvas.cx.text);
    let lit = highlight(colours, colours.cursor, Modifier::REVERSED);
    let style = |role| if selected { lit } else { ink(role) };
    canvas.buffer.set_style(area, style(colours.text));
    let label = Span::styled(
        format!("{} {}", if selected { '▸' } else { ' ' }, text.show(&item.label)),
        style(colours.text),
    );
    let value = item.value.as_ref().map(|value| text.show(value)).unwrap_or_default();
    let value = match item.adjustable {
        true => Span::styled(format!(" ‹ {value:^VALUE_WIDTH$} › "), style(colours.text)),
        false => Span::styled(format!("{value} "), style(colours.dim)),
    };
    let (has_room, width) =
        (extent(label.width() + value.width()) < area.width, extent(value.width()).min(area.width));
    canvas.paint(area, label);
    if has_room || item.adjustable {
        canvas.paint(area, Line::from(value).right_aligned());
    }
    canvas.hit(area, Target::Row(index, (!item.is_typed).then_some(Action::Pick)));
    if item.adjustable {
        for (x, direction) in
            [(area.right() - width, Direction::Left), (area.right() - 3, Direction::Right)]
        {
            canvas.hit(
                Rect { x, width: 3, ..area },
                Target::Row(index, Some(Action::Move(direction))),
            );
        }
    }
}
