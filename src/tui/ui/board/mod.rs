//! The grid of cells, with its scroll bars.

mod block_art;
mod cut_sides;
mod geometry;
mod labels;
mod text_board;
mod text_tile;

pub(super) use geometry::Geometry;

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::hit_map::CellGrid;
use super::scroll_bar::scroll_bar;
use super::tile::{Tile, TileLook};
use crate::core::{Pos, Size};
use crate::learn::drill::Sides;
use crate::tui::app::{Context, Room, Scene, Viewport};
use text_board::TextBoard;

pub(super) fn lay_out(cx: &Context, area: Rect, size: Size) -> Geometry {
    Geometry::capped(area, size, &cx.theme, cx.settings.tiles)
}

/// How much of a board of `size` fits in `area`.
pub(super) fn measure(cx: &Context, area: Rect, size: Size) -> Room {
    let geometry = lay_out(cx, area, size);
    Room { cells: (geometry.rows, geometry.cols), ..Room::default() }
}

/// Paints only what is in view, so the board's size costs nothing. Gives where it all went.
pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene<'_>) -> Geometry {
    draw_part(canvas, canvas.area, scene, Sides::default())
}

/// The same in `area`, for a part of a board that goes on past its `cut` sides.
pub(super) fn draw_part(
    canvas: &mut Canvas<'_>,
    area: Rect,
    scene: &Scene<'_>,
    cut: Sides,
) -> Geometry {
    let geometry = lay_out(canvas.cx, area, scene.view.size());
    draw_cells(canvas, &geometry, scene);
    labels::draw(canvas, &geometry, scene.viewport);
    cut_sides::draw(canvas, &geometry, cut);
    draw_scroll_bars(canvas, &geometry, scene);
    let (area, cell_width, cell_height) =
        (geometry.grid, geometry.tile.width, geometry.tile.height);
    canvas.hits.board =
        Some(CellGrid { area, cell_width, cell_height, origin: scene.viewport.origin });
    geometry
}

/// Paints again what changes when the cursor comes `from` another cell in view, and gives those areas.
pub(super) fn draw_move(canvas: &mut Canvas<'_>, scene: &Scene<'_>, from: Pos) -> Vec<Rect> {
    let geometry = lay_out(canvas.cx, canvas.area, scene.view.size());
    let Viewport { cursor, origin, .. } = scene.viewport;
    let rows = from.row.min(cursor.row) - origin.row..from.row.max(cursor.row) - origin.row + 1;
    let cols = from.col.min(cursor.col) - origin.col..from.col.max(cursor.col) - origin.col + 1;
    let corner = geometry.corner(rows.start, cols.start);
    let end = geometry.corner(rows.end, cols.end);
    let tiles = Rect::new(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
    canvas.wipe(tiles);
    draw_tiles(canvas, &geometry, scene, rows.clone(), cols.clone());
    let numbers = labels::draw_again(canvas, &geometry, scene.viewport, rows, cols);
    numbers.into_iter().chain([tiles]).map(|area| area.intersection(canvas.area)).collect()
}

pub(super) fn draw_cells(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    draw_tiles(canvas, geometry, scene, 0..geometry.rows, 0..geometry.cols);
}

/// Each tile is a picture if the terminal can show one there, and otherwise text.
fn draw_tiles(
    canvas: &mut Canvas<'_>,
    geometry: &Geometry,
    scene: &Scene<'_>,
    rows: Range<u16>,
    cols: Range<u16>,
) {
    let (origin, shape, theme) = (scene.viewport.origin, geometry.tile, &canvas.cx.theme);
    let mut board = TextBoard::new(shape, theme);
    for row in rows {
        for col in cols.clone() {
            if let Some(pos) = scene.view.size().checked(origin.row + row, origin.col + col) {
                let (tile, corner) = (Tile::at(scene, pos), geometry.corner(row, col));
                let area = Rect::new(corner.x, corner.y, shape.width, shape.height);
                if !canvas.picture(area, |theme| TileLook::of_picture(tile, theme)) {
                    board.add(corner, tile);
                }
            }
        }
    }
    canvas.paint(canvas.area, board);
}

fn draw_scroll_bars(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    let (grid, size, origin) = (geometry.grid, scene.view.size(), scene.viewport.origin);
    let beside = Rect { x: grid.right() + geometry.gutter + 1, width: 1, ..grid };
    let below = Rect { y: grid.bottom() + geometry.numbering.height(), height: 1, ..grid };
    scroll_bar(canvas, beside, [origin.row, geometry.rows, size.rows()].map(usize::from).into());
    scroll_bar(canvas, below, [origin.col, geometry.cols, size.cols()].map(usize::from).into());
}
