//! Arithmetic on parts of the window.

use ratatui::layout::Rect;

/// A width or a count of lines, for a screen.
pub(super) fn extent(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Row `offset` of `area`; nothing, if it has no such row.
pub(super) fn row(area: Rect, offset: u16) -> Rect {
    Rect { y: area.y.saturating_add(offset), height: u16::from(offset < area.height), ..area }
}

/// At most `width` columns from the middle of `area`.
pub(super) fn middle(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}
