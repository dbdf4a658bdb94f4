//! The framed box in the middle of the window, which every screen but a board is drawn in.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::area::{extent, middle};
use super::canvas::Canvas;
use super::logo::Logo;
use super::style::ink;
use crate::tui::app::Tone;

/// The lines, or the columns, that a frame's two sides take.
pub(super) const FRAME: u16 = 2;
/// Two lines for a notice, and one for the hints.
pub(super) const FOOTER_LINES: u16 = 3;
/// A blank line, and one for the hints.
pub(super) const HINT_LINES: u16 = 2;
const FOOTER_WIDTH: u16 = 80;
/// The most blank columns and lines inside a frame, on each side.
const PADDING: Margin = Margin::new(3, 1);

/// Where the parts of a panel go. A small window gives up the padding first, and then the body.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) frame: Rect,
    pub(super) body: Rect,
    pub(super) footer: Rect,
}

impl Panel {
    /// A panel around a body of `width` by `height`, with `footer_lines` under it.
    pub(super) fn new(area: Rect, (width, height): (u16, u16), footer_lines: u16) -> Self {
        let most_width = area.width.saturating_sub(FRAME);
        let most_height = area.height.saturating_sub(FRAME + footer_lines);
        let (width, height) = (width.min(most_width), height.min(most_height));
        let beside = PADDING.horizontal.min((most_width - width) / 2);
        let above = PADDING.vertical.min((most_height - height) / 2);
        let outer_height = height + 2 * above + FRAME;
        let frame = Rect {
            y: area.y + area.height.saturating_sub(outer_height + footer_lines) / 2,
            height: outer_height,
            ..middle(area, width + 2 * beside + FRAME)
        };
        let body = Rect { x: frame.x + 1 + beside, y: frame.y + 1 + above, width, height };
        let footer = middle(area, frame.width.max(FOOTER_WIDTH));
        Self { frame, body, footer: Rect { y: frame.bottom(), height: footer_lines, ..footer } }
    }

    /// The same, under the logo if the window has room to spare for it.
    pub(super) fn under_logo(canvas: &mut Canvas<'_>, size: (u16, u16), footer_lines: u16) -> Self {
        let alone = Self::new(canvas.area, size, footer_lines);
        // A logo as wide as the window would dwarf a small panel.
        let widest = canvas.area.width - canvas.area.width / 4;
        let rest = Logo::draw_above(canvas, widest, alone.frame.height + footer_lines);
        Self::new(rest, size, footer_lines)
    }

    pub(super) fn draw(self, canvas: &mut Canvas<'_>, title: &str) -> Self {
        draw_frame(canvas, self.frame, title);
        self
    }

    /// The side of the frame beside the body, where a scroll bar goes.
    pub(super) fn right_side(self) -> Rect {
        Rect { x: self.frame.right() - 1, width: 1, ..self.body }
    }
}

pub(super) fn draw_frame(canvas: &mut Canvas<'_>, area: Rect, title: &str) {
    let title = Span::styled(format!(" {title} "), canvas.tone(Tone::Warning));
    // A title that is too long keeps its beginning.
    let fits = extent(title.width()) <= area.width.saturating_sub(FRAME);
    let title = if fits { Line::from(title).centered() } else { Line::from(title) };
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(ink(canvas.colours.dim))
        .title(title);
    canvas.paint(area, block);
}

/// A panel that holds only `lines`, with a line for hints under it after a blank one.
pub(super) fn draw_lines(canvas: &mut Canvas<'_>, title: &str, lines: Vec<Line<'_>>) -> Panel {
    let width = extent(lines.iter().map(Line::width).max().unwrap_or(0));
    let size = (width.max(40), extent(lines.len()));
    let panel = Panel::under_logo(canvas, size, HINT_LINES).draw(canvas, title);
    canvas.lines(panel.body, lines);
    panel
}
