//! A bar that shows which part of a board or a list is in view.

use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::canvas::Canvas;
use super::style::ink;

/// A bar along `area`, unless all `total` lines are among those `shown` from `first`.
pub(super) fn scroll_bar(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (first, shown, total): (usize, usize, usize),
) {
    let area = area.intersection(canvas.area);
    if shown >= total || area.is_empty() {
        return;
    }
    let (orientation, track, thumb) = match area.width {
        1 => (ScrollbarOrientation::VerticalRight, "│", "┃"),
        _ => (ScrollbarOrientation::HorizontalBottom, "─", "━"),
    };
    let mut state =
        ScrollbarState::new(total - shown + 1).position(first).viewport_content_length(shown);
    Scrollbar::new(orientation)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some(track))
        .track_style(ink(canvas.colours.dim))
        .thumb_symbol(thumb)
        .thumb_style(ink(canvas.colours.accent))
        .render(area, canvas.buffer, &mut state);
}
