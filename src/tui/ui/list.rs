//! A list to choose from.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{extent, row};
use super::canvas::Canvas;
use super::panel::{FOOTER_LINES, FRAME, Panel};
use super::scroll_bar::scroll_bar;
use super::style::{ink, selection};
use super::wrap::wrap;
use crate::files::config::{Action, Colour, Direction};
use crate::tui::app::{Item, Target};

pub(super) const WIDTH: u16 = 58;
/// The room between the two arrows of a setting, where the label leaves that much.
const VALUE_WIDTH: usize = 14;
/// Shorter labels get this much, so that the arrows line up in a narrow window too.
const LABEL_WIDTH: usize = 14;
/// A setting's two arrows, and a space on each side of each.
const ARROWS_WIDTH: usize = 6;
/// From this height of window on, a list that has the room leaves a line between its rows.
const HEIGHT_FOR_SPACING: u16 = 30;

/// Some rows of a list.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    pub(super) items: &'a [Item],
    pub(super) range: Range<usize>,
    /// An index into `items`, which may be outside `range`.
    pub(super) selected: usize,
    /// Whether there is a blank line above and below every row.
    pub(super) is_spaced: bool,
}

/// Whether to space a list that would then take `lines` of `window`, with all around it.
pub(super) fn has_room_for_spacing(window: Rect, lines: u16) -> bool {
    window.height >= HEIGHT_FOR_SPACING.max(lines)
}

impl Rows<'_> {
    pub(super) fn height(&self) -> u16 {
        extent(self.lines().len())
    }

    /// The item on each line.
    fn lines(&self) -> Vec<Option<usize>> {
        let mut lines = Vec::new();
        for index in self.range.clone() {
            if self.is_spaced || (self.items[index].starts_group && index > self.range.start) {
                lines.push(None);
            }
            lines.push(Some(index));
        }
        if self.is_spaced {
            lines.push(None);
        }
        lines
    }

    /// Draws the rows around the selected one, and a scroll bar on `side` if some are left out.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, body: Rect, side: Rect) {
        let lines = self.lines();
        let shown = lines.len().min(body.height.into());
        let selected_line = lines.iter().position(|&line| line == Some(self.selected)).unwrap_or(0);
        let first = selected_line.saturating_sub(shown / 2).min(lines.len() - shown);
        for (offset, line) in (0..body.height).zip(&lines[first..]) {
            if let &Some(index) = line {
                let (area, is_selected) = (row(body, offset), index == self.selected);
                draw_item(canvas, area, &self.items[index], index, is_selected);
                if is_selected && self.is_spaced {
                    thicken_highlight(canvas, area);
                }
            }
        }
        scroll_bar(canvas, side, (first, shown, lines.len()));
    }
}

/// A whole list in a panel. Gives the lines left for the footer.
pub(super) fn draw(canvas: &mut Canvas<'_>, title: &str, items: &[Item], selected: usize) -> Rect {
    let mut rows = Rows { items, range: 0..items.len(), selected, is_spaced: true };
    let lines = rows.height().saturating_add(FRAME + FOOTER_LINES);
    rows.is_spaced = has_room_for_spacing(canvas.area, lines);
    let panel = Panel::under_logo(canvas, (WIDTH, rows.height()), FOOTER_LINES).draw(canvas, title);
    rows.draw(canvas, panel.body, panel.right_side());
    panel.footer
}

/// The words of `text` that fit in `width`, with a sign if any are left out.
fn shortened(text: &str, width: u16) -> String {
    match &wrap(text, width.saturating_sub(1).max(1))[..] {
        [first, _, ..] => format!("{first}…"),
        _ => text.to_owned(),
    }
}

/// Adds half a line above and below the selected row, which makes it a button.
fn thicken_highlight(canvas: &mut Canvas<'_>, area: Rect) {
    if canvas.colours.cursor == Colour::Default || canvas.cx.theme.glyphs.ascii {
        return;
    }
    for x in area.left()..area.right() {
        canvas.put(x, area.y - 1, '▄', ink(canvas.colours.cursor));
        canvas.put(x, area.y + 1, '▀', ink(canvas.colours.cursor));
    }
}

fn draw_item(canvas: &mut Canvas<'_>, area: Rect, item: &Item, index: usize, selected: bool) {
    let (colours, text) = (canvas.colours, &canvas.cx.text);
    let lit = selection(colours);
    let style = |role| if selected { lit } else { ink(role) };
    canvas.buffer.set_style(area, style(colours.text));
    let label = Span::styled(
        format!("{} {}", if selected { '▸' } else { ' ' }, text.show(&item.label)),
        style(colours.text),
    );
    let value = item.value.as_ref().map(|value| text.show(value)).unwrap_or_default();
    let room =
        usize::from(area.width).saturating_sub(label.width().max(LABEL_WIDTH) + ARROWS_WIDTH);
    let between = VALUE_WIDTH.min(room);
    let value = match item.adjustable {
        true => Span::styled(format!(" ‹ {value:^between$} › "), style(colours.text)),
        false => Span::styled(format!("{value} "), style(colours.dim)),
    };
    let (has_room, width) =
        (extent(label.width() + value.width()) < area.width, extent(value.width()).min(area.width));
    match &item.code {
        Some(code) => {
            let code = Span::styled(format!(" {}", text.show(code)), style(colours.dim));
            let room = area.width.saturating_sub(extent(code.width()) + width + 1);
            let label = Span::styled(shortened(&label.content, room), label.style);
            canvas.paint(area, Line::from(vec![label, code]));
        }
        None => canvas.paint(area, label),
    }
    if has_room || item.adjustable || item.code.is_some() {
        canvas.paint(area, Line::from(value).right_aligned());
    }
    canvas.hit(area, Target::Row(index, (!item.is_typed).then_some(Action::Choose)));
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
