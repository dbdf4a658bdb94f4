//! The row and column numbers on a board's four sides.

use ratatui::style::Style;

use super::geometry::{Geometry, Numbering};
use crate::app::Viewport;
use crate::ui::area::extent;
use crate::ui::canvas::Canvas;
use crate::ui::style::ink;

/// The distance between the columns that sparse numbering names.
const SPARSE_STEP: u16 = 5;

pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, viewport: Viewport) {
    let (dim, lit) = (ink(canvas.colours.dim), ink(canvas.colours.text).bold().reversed());
    let (grid, offset) = (geometry.grid, geometry.glyph_offset());
    let Viewport { cursor, origin, .. } = viewport;

    for shown in 0..geometry.rows {
        let style = if origin.row + shown == cursor.row { lit } else { dim };
        let label = (origin.row + shown + 1).to_string();
        let y = geometry.corner(shown, 0).y + offset.y;
        // A tile ends in a free column of its own.
        let right = grid.right() + u16::from(geometry.cell_height != 2);
        write(canvas, grid.x.saturating_sub(1 + extent(label.len())), y, &label, style);
        write(canvas, right, y, &label, style);
    }

    for shown in 0..geometry.cols {
        let col = origin.col + shown;
        let style = if col == cursor.col { lit } else { dim };
        let label = (col + 1).to_string();
        let x = geometry.corner(0, shown).x + offset.x;
        let is_named = col == cursor.col
            || ((col + 1).is_multiple_of(SPARSE_STEP) && col.abs_diff(cursor.col) > 2);
        match geometry.numbering {
            Numbering::Stacked => {
                // The units are on the second line, so that each line reads as a ruler.
                for (line, digit) in (2 - extent(label.len())..).zip(label.chars()) {
                    canvas.put(x, grid.y.saturating_sub(2) + line, digit, style);
                    canvas.put(x, grid.bottom() + line, digit, style);
                }
            }
            Numbering::Sparse if !is_named => {}
            _ => {
                let x = x.saturating_sub(
                    extent(label.len() - usize::from(geometry.cell_width == 2)) / 2,
                );
                write(canvas, x, grid.y.saturating_sub(1), &label, style);
                write(canvas, x, grid.bottom(), &label, style);
            }
        }
    }
}

pub(super) fn write(canvas: &mut Canvas<'_>, x: u16, y: u16, digits: &str, style: Style) {
    for (x, digit) in (x..).zip(digits.chars()) {
        canvas.put(x, y, digit, style);
    }
}
