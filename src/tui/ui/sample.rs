//! A few cells in the player's theme, for the screens that show what a board looks like.

use ratatui::layout::Rect;

use super::area::middle;
use super::board::{self, Geometry};
use super::canvas::Canvas;
use crate::core::{Cell, Pos, Spec, View};
use crate::tui::app::{Scene, Viewport};

/// The most lines that a window spends on what is around a board.
const LINES_AROUND: u16 = 10;

/// Draws `rows` in the middle of `area`, with the largest tiles that fit. `#` is a covered cell,
/// `F` a flag, and a digit an open cell.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, rows: &[&str], cursor: Pos) {
    let Ok(spec) = Spec::BEGINNER.with(Some(rows[0].len() as u64), Some(rows.len() as u64), None)
    else {
        return;
    };
    let view = View::from_fn(spec, |pos| {
        match rows[usize::from(pos.row)].as_bytes()[usize::from(pos.col)] {
            b'#' => Cell::BARE,
            b'F' => Cell::FLAG,
            digit => Cell::Open(digit - b'0'),
        }
    });
    let scene = Scene {
        dims_finished: canvas.cx.settings.dim_finished,
        ..Scene::new(&view, Viewport::new(spec.size(), cursor))
    };
    draw_scene(canvas, area, &scene);
}

/// Draws `scene` in the middle of `area` with no numbers around it, if it fits.
pub(super) fn draw_scene(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    // Tiles are sized for a window, so lower and lower ones are tried.
    for height in (LINES_AROUND - 1..=area.height + LINES_AROUND).rev() {
        let window = Rect { height, ..canvas.area };
        let mut geometry = Geometry::new(window, scene.view.size(), &canvas.cx.theme);
        let grid = geometry.grid;
        if geometry.rows == scene.view.size().rows()
            && grid.height <= area.height
            && grid.width <= area.width
        {
            let y = area.y + (area.height - grid.height) / 2;
            geometry.grid = Rect { y, height: grid.height, ..middle(area, grid.width) };
            return board::draw_cells(canvas, &geometry, scene);
        }
    }
}
