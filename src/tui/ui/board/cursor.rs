//! The cursor on a text tile: a bar on each side, which leaves its colour and symbol in view.
//!
//! A ring would be several times as many bytes to move.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::geometry::TileShape;
use crate::files::config::Theme;
use crate::tui::ui::style::{highlight, ink};
use crate::tui::ui::tile::{Symbol, TileLook};

/// Marks the tile at `corner`, if its `look` has the cursor. The tile to its left is drawn first.
pub(super) fn draw(
    buffer: &mut Buffer,
    corner: Position,
    shape: TileShape,
    look: TileLook,
    theme: &Theme,
) {
    let Some(cursor) = look.cursor else { return };
    let area = Rect::new(corner.x, corner.y, shape.width, shape.height);
    let is_full = matches!(look.symbol, Symbol::Percent(_)) && shape.height == 1;
    if shape.is_separated || is_full {
        let first = if is_full && shape.width == 2 { 0 } else { shape.face().x };
        let face = Rect { x: area.x + first, width: area.width - first, ..area };
        buffer.set_style(face, highlight(&theme.colours, cursor, Modifier::REVERSED));
        return;
    }
    // These tiles end in a free column, so the left bar goes in that of their neighbour.
    let left = area.x.saturating_sub(u16::from(shape.has_gaps || shape.width == 2));
    // Sharing the lit numbers' style saves bytes, but bold bars of several lines have seams.
    let style = if shape.has_gaps { ink(cursor) } else { ink(cursor).bold() };
    for y in area.top()..area.bottom() {
        let bars = if theme.glyphs.ascii {
            ['[', ']']
        } else if shape.has_gaps && y == area.top() {
            ['▗', '▖']
        } else {
            ['▐', '▌']
        };
        for (x, bar) in [left, area.right() - 1].into_iter().zip(bars) {
            // A neighbour's figure of the odds may stand there.
            if let Some(cell) = buffer.cell_mut((x, y))
                && cell.symbol() == " "
            {
                cell.set_char(bar).set_style(style);
            }
        }
    }
}
