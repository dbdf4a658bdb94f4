//! The faint tiles past the sides of a drill where the board goes on. A real edge keeps its numbers.

use ratatui::layout::{Position, Rect};

use super::geometry::Geometry;
use crate::learn::drill::Sides;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::style::ink;

const FAINT: char = '░';

pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, cut: Sides) {
    let (grid, high) = (geometry.grid, geometry.numbering.height());
    let wide = geometry.tile.width.min(grid.x).max(geometry.gutter);
    let (left, top) = (grid.x.saturating_sub(wide), grid.y.saturating_sub(high));
    // Where two cut sides meet, the corner is filled too.
    let x = if cut.left { left } else { grid.x };
    let width = grid.right() + if cut.right { wide } else { 0 } - x;
    let strips = [
        (cut.top, Rect::new(x, top, width, high)),
        (cut.bottom, Rect::new(x, grid.bottom(), width, high)),
        (cut.left, Rect { x: left, width: wide, ..grid }),
        (cut.right, Rect { x: grid.right(), width: wide, ..grid }),
    ];
    for (_, strip) in strips.into_iter().filter(|strip| strip.0) {
        canvas.wipe(strip);
        for at in strip.positions().filter(|&at| is_on_tile(geometry, at)) {
            canvas.put(at.x, at.y, FAINT, ink(canvas.colours.dim));
        }
    }
}

/// Whether `at` would be on a tile if the grid went on. The gaps keep it from looking like a frame.
fn is_on_tile(geometry: &Geometry, at: Position) -> bool {
    let (grid, tile) = (geometry.grid, geometry.tile);
    let within =
        |at: u16, from: u16, size: u16| (i32::from(at) - i32::from(from)).rem_euclid(size.into());
    // The classic grid ends with one more bar, so the tiles to its right start afresh.
    let first_x = if at.x < grid.right() { grid.x } else { grid.right() };
    let is_column_gap = within(at.x, first_x, tile.width) + 1 == i32::from(tile.width);
    let is_row_gap =
        tile.has_gaps && at.y < grid.bottom() && within(at.y, grid.y, tile.height) == 0;
    !is_column_gap && !is_row_gap
}
