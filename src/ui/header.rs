//! The line above a board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, extent, ink, middle};
use crate::core::{Spec, View};
use crate::message::{Message, msg};
use crate::text::phrases;

/// The least room between two parts.
const GAP: usize = 3;

/// Three parts across `area`, which grows to hold them. The title goes first when it cannot.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    left: Line<'_>,
    title: Line<'_>,
    right: Line<'_>,
) {
    let needed = extent(left.width() + title.width() + right.width() + 2 * GAP);
    let area = Rect { y: area.y, height: 1, ..middle(canvas.area, needed.max(area.width)) };
    if needed <= area.width {
        let centred = middle(area, extent(title.width()));
        let latest = area.right() - extent(right.width() + GAP) - centred.width;
        let x = centred.x.max(area.x + extent(left.width() + GAP)).min(latest);
        canvas.paint(Rect { x, ..centred }, title);
    }
    if extent(left.width() + right.width()) < area.width {
        canvas.paint(area, left);
    }
    canvas.paint(area, right.right_aligned());
}

pub(super) fn mines_left(canvas: &Canvas<'_>, left: i64) -> Line<'static> {
    let flag = Span::styled(format!("{} ", canvas.app.theme.glyphs.flag), ink(canvas.colours.bad));
    Line::from(vec![flag, Span::styled(left.to_string(), ink(canvas.colours.text).bold())])
}

pub(super) fn clock(canvas: &Canvas<'_>, ms: u64) -> Line<'static> {
    Span::styled(phrases::clock(ms), ink(canvas.colours.text).bold()).into()
}

/// The board's name and size.
pub(super) fn title(canvas: &Canvas<'_>, view: &View) -> Message {
    let is_this = |preset: &(&String, &Spec)| *preset.1 == view.spec();
    let own_name =
        canvas.app.settings.presets.iter().find(is_this).map(|preset| preset.0.as_str().into());
    let name = own_name.unwrap_or_else(|| crate::message::Arg::from(phrases::level(view.spec())));
    msg!("play.title", name = name, cols = view.size().cols(), rows = view.size().rows())
}
