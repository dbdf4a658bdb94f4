//! The faded tiles past the sides of a drill where the board goes on. A real edge keeps its numbers.

use ratatui::layout::Rect;

use super::geometry::Geometry;
use crate::files::config::{Colour, Direction, Theme};
use crate::learn::drill::Sides;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::style::ink;
use crate::tui::ui::tile::{Symbol, TileLook};

pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, cut: Sides) {
    let (grid, tile, high) = (geometry.grid, geometry.tile, geometry.numbering.height());
    let wide = (tile.width / 2).min(grid.x).max(geometry.gutter);
    let (left, top) = (grid.x.saturating_sub(wide), grid.y.saturating_sub(high));
    let strips = [
        (cut.top, Direction::Up, Rect { y: top, height: high, ..grid }),
        (cut.bottom, Direction::Down, Rect { y: grid.bottom(), height: high, ..grid }),
        (cut.left, Direction::Left, Rect { x: left, width: wide, ..grid }),
        (cut.right, Direction::Right, Rect { x: grid.right(), width: wide, ..grid }),
    ];
    for (_, side, strip) in strips.into_iter().filter(|strip| strip.0) {
        canvas.wipe(strip);
        let is_level = matches!(side, Direction::Up | Direction::Down);
        for nth in 0..if is_level { geometry.cols } else { geometry.rows } {
            let area = match is_level {
                true => Rect { x: geometry.corner(0, nth).x, width: tile.width, ..strip },
                false => Rect { y: geometry.corner(nth, 0).y, height: tile.height, ..strip },
            };
            let look = |Theme { colours, .. }: &Theme| {
                TileLook::of_symbol(Symbol::Beyond(side), colours.unopened[0], colours.page)
            };
            if !canvas.picture(area, look) {
                draw_as_text(canvas, geometry, area, side, usize::from(nth % 2));
            }
        }
    }
}

/// The near half of a tile, in the faint colour of one that was never opened.
fn draw_as_text(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    area: Rect,
    side: Direction,
    chequer: usize,
) {
    let (has_gaps, colours) = (geometry.tile.has_gaps, canvas.colours);
    let faint = colours.unopened[if has_gaps { 0 } else { chequer }];
    let has_no_colour = faint.is_basic() || canvas.cx.theme.glyphs.ascii;
    for at in area.positions() {
        let is_last_column = at.x == area.right() - 1;
        let glyph = match side {
            _ if is_last_column && (has_gaps || has_no_colour || side == Direction::Right) => {
                continue;
            }
            Direction::Left if at.x == area.x && !has_gaps => continue,
            _ if has_no_colour => '░',
            Direction::Down if !has_gaps => '▀',
            Direction::Up | Direction::Down => '▄',
            _ if has_gaps && at.y == area.y => '▄',
            _ => '█',
        };
        let role: Colour = if has_no_colour { colours.dim } else { faint };
        canvas.put(at.x, at.y, glyph, ink(role));
    }
}
