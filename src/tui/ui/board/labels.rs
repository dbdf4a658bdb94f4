//! The row and column numbers on a board's four sides.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::{Geometry, Numbering};
use crate::files::config::{Colour, Theme};
use crate::tui::app::Viewport;
use crate::tui::ui::TileLook;
use crate::tui::ui::area::extent;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::style::ink;
use crate::tui::ui::tile::Symbol;

/// The cursor's number hides those of the columns beside it, and a number is wider than a small
/// tile. No character changes further away than this many columns.
const REACH: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, viewport: Viewport) {
    draw_numbers(canvas, geometry, viewport, 0..geometry.rows, 0..geometry.cols);
}

/// Paints what changes when the cursor moves within these `rows` and `cols`, and gives those areas.
pub(super) fn draw_again(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    viewport: Viewport,
    rows: Range<u16>,
    cols: Range<u16>,
) -> [Rect; 4] {
    let (grid, gutter, height) = (geometry.grid, geometry.gutter, geometry.numbering.height());
    let (first, end) =
        (geometry.corner(rows.start, cols.start), geometry.corner(rows.end, cols.end));
    let margin = REACH * geometry.tile.width;
    let x = first.x.saturating_sub(margin);
    let [above, below] =
        [grid.y - height, grid.bottom()].map(|y| Rect::new(x, y, end.x + margin - x, height));
    let [left, right] = [grid.x - gutter, grid.right() + 1]
        .map(|x| Rect::new(x, first.y, gutter - 1, end.y - first.y));
    for area in [above, below, left, right] {
        canvas.wipe(area);
    }
    // The wiping may have cut into the number of one more column.
    let touched = cols.start.saturating_sub(REACH + 1)..geometry.cols.min(cols.end + REACH + 1);
    draw_numbers(canvas, geometry, viewport, rows, touched);
    [above, below, left, right]
}

fn draw_numbers(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    viewport: Viewport,
    rows: Range<u16>,
    cols: Range<u16>,
) {
    let lit = match canvas.colours.accent {
        Colour::Default => ink(canvas.colours.text).bold().reversed(),
        accent => ink(accent).bold(),
    };
    let dim = ink(canvas.colours.dim);
    let (grid, middle) = (geometry.grid, geometry.tile.middle());
    let Viewport { cursor, origin, .. } = viewport;
    let tile = geometry.tile;

    for shown in rows {
        let is_lit = origin.row + shown == cursor.row;
        let (y, width) = (geometry.corner(shown, 0).y, geometry.gutter - 1);
        let sides = [grid.x - geometry.gutter, grid.right() + 1]
            .map(|x| Rect::new(x, y, width, tile.height));
        if as_pictures(canvas, geometry, sides, origin.row + shown + 1, is_lit) {
            continue;
        }
        let style = if is_lit { lit } else { dim };
        let label = (origin.row + shown + 1).to_string();
        let y = geometry.corner(shown, 0).y + middle.y;
        write(canvas, grid.x.saturating_sub(1 + extent(label.len())), y, &label, style);
        write(canvas, grid.right() + 1, y, &label, style);
    }

    for shown in cols {
        let col = origin.col + shown;
        let sides = [grid.y - 1, grid.bottom()]
            .map(|y| Rect::new(geometry.corner(0, shown).x, y, tile.width, 1));
        if as_pictures(canvas, geometry, sides, col + 1, col == cursor.col) {
            continue;
        }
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

/// A large picture tile has no middle character, so only a picture of its number lines up with it.
fn as_pictures(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    areas: [Rect; 2],
    number: u16,
    is_lit: bool,
) -> bool {
    let look = |theme: &Theme| {
        let ink = if is_lit { theme.colours.accent } else { theme.colours.dim };
        TileLook::of_symbol(
            Symbol::Label { number, columns: areas[0].width },
            ink,
            theme.colours.page,
        )
    };
    geometry.tile.height > 1
        && geometry.numbering == Numbering::Every(1)
        && areas.into_iter().all(|area| canvas.picture(area, look))
}

fn write(canvas: &mut Canvas<'_>, x: u16, y: u16, digits: &str, style: Style) {
    for (x, digit) in (x..).zip(digits.chars()) {
        canvas.put(x, y, digit, style);
    }
}
