//! The grid of cells, with its scroll bars.

mod geometry;
mod glyph;
mod labels;
mod look;
mod tile;

pub(super) use geometry::Geometry;
pub(crate) use look::{Stress, Surface, Symbol, TileLook};

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::canvas::Canvas;
use super::hit_map::CellGrid;
use super::scroll_bar::scroll_bar;
use super::style::ink;
use crate::app::{Context, Room, Scene};
use crate::core::Size;
use glyph::Look;
use tile::Tile;

/// How much of a board of `size` fits in `area`.
pub(super) fn measure(cx: &Context, area: Rect, size: Size) -> Room {
    let geometry = Geometry::new(area, size, &cx.theme);
    Room { cells: (geometry.rows, geometry.cols), ..Room::default() }
}

/// Paints only what is in view, so the board's size costs nothing. Gives where it all went.
pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>) -> Geometry {
    let geometry = Geometry::new(canvas.area, scene.view.size(), &canvas.cx.theme);
    draw_cells(canvas, &geometry, scene);
    labels::draw(canvas, &geometry, scene.viewport);
    draw_scroll_bars(canvas, &geometry, scene);
    let Geometry { grid: area, cell_width, cell_height, .. } = geometry;
    canvas.hits.board =
        Some(CellGrid { area, cell_width, cell_height, origin: scene.viewport.origin });
    geometry
}

pub(super) fn draw_cells(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    let origin = scene.viewport.origin;
    for row in 0..geometry.rows {
        for col in 0..geometry.cols {
            if let Some(pos) = scene.view.size().checked(origin.row + row, origin.col + col) {
                let (tile, corner) = (Tile::at(scene, pos), geometry.corner(row, col));
                let area = Rect::new(corner.x, corner.y, geometry.cell_width, geometry.cell_height);
                if !canvas.picture(area, |theme| TileLook::of_picture(tile, theme)) {
                    draw_cell(canvas, geometry, corner, Look::of(tile, &canvas.cx.theme));
                }
            }
        }
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, geometry: &Geometry, corner: Position, look: Look) {
    let (width, height) = (geometry.cell_width, geometry.cell_height);
    let separator = canvas.cx.theme.glyphs.separator;
    let first = u16::from(separator != ' ');
    if separator != ' ' {
        for x in [corner.x, corner.x + width] {
            canvas.put(x, corner.y, separator, ink(canvas.colours.dim));
        }
    }
    // Two lines have no middle for the glyph, so such a cell is drawn as a tile of a line and a
    // half, with as wide a gap beside it.
    let is_tile = height == 2;
    for line in 0..height {
        let (fill, style) = match line {
            0 if is_tile => {
                ('▀', ink(canvas.colours.page).bg(look.style.bg.unwrap_or(Color::Reset)))
            }
            _ => (' ', look.style),
        };
        for x in first..width - u16::from(is_tile) {
            canvas.put(corner.x + x, corner.y + line, fill, style);
        }
    }
    let offset = geometry.glyph_offset();
    let (x, y) = (corner.x + offset.x, corner.y + offset.y);
    match look.percent.filter(|_| width > 2) {
        // With its sign, a figure cannot be taken for an open number.
        Some(percent) => labels::write(canvas, x - 1, y, &format!("{percent:>2}%"), look.style),
        None => canvas.put(x, y, look.glyph, look.style),
    }
}

fn draw_scroll_bars(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    let (grid, size, origin) = (geometry.grid, scene.view.size(), scene.viewport.origin);
    let beside = Rect { x: grid.right() + geometry.gutter + 1, width: 1, ..grid };
    let below = Rect { y: grid.bottom() + geometry.numbering.height(), height: 1, ..grid };
    scroll_bar(canvas, beside, [origin.row, geometry.rows, size.rows()].map(usize::from).into());
    scroll_bar(canvas, below, [origin.col, geometry.cols, size.cols()].map(usize::from).into());
}
