//! The row and column numbers on a board's four sides.

use ratatui::style::Style;

use super::geometry::{Geometry, Numbering};
use crate::app::Viewport;
use crate::config::Colour;
use crate::ui::area::extent;
use crate::ui::canvas::Canvas;
use crate::ui::style::ink;

pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, viewport: Viewport) {
    let lit = match canvas.colours.accent {
        Colour::Default => ink(canvas.colours.text).bold().reversed(),
        accent => ink(accent).bold(),
    };
    let dim = ink(canvas.colours.dim);
    let (grid, middle) = (geometry.grid, geometry.tile.middle());
    let Viewport { cursor, origin, .. } = viewport;

    for shown in 0..geometry.rows {
        let style = if origin.row + shown == cursor.row { lit } else { dim };
        let label = (origin.row + shown + 1).to_string();
        let y = geometry.corner(shown, 0).y + middle.y;
        write(canvas, grid.x.saturating_sub(1 + extent(label.len())), y, &label, style);
        write(canvas, grid.right() + 1, y, &label, style);
    }

    for shown in 0..geometry.cols {
        let col = origin.col + shown;
        let style = if col == cursor.col { lit } else { dim };
        let label = (col + 1).to_string();
        let x = geometry.corner(0, shown).x + middle.x;
        match geometry.numbering {
            Numbering::Stacked => {
                // The units are on the second line, so that each line reads as a ruler.
                for (line, digit) in (2 - extent(label.len())..).zip(label.chars()) {
                    canvas.put(x, grid.y.saturating_sub(2) + line, digit, style);
                    canvas.put(x, grid.bottom() + line, digit, style);
                }
            }
            Numbering::Every(step) => {
                let has_room = col.is_multiple_of(step) && col.abs_diff(cursor.col) >= step;
                if has_room || col == cursor.col {
                    let overhang = extent(label.len()) - u16::from(geometry.tile.width == 2);
                    let x = x.saturating_sub(overhang / 2);
                    write(canvas, x, grid.y.saturating_sub(1), &label, style);
                    write(canvas, x, grid.bottom(), &label, style);
                }
            }
        }
    }
}

fn write(canvas: &mut Canvas<'_>, x: u16, y: u16, digits: &str, style: Style) {
    for (x, digit) in (x..).zip(digits.chars()) {
        canvas.put(x, y, digit, style);
    }
}
