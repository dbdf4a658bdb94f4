//! The grid of cells, with its scroll bars.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::canvas::{Canvas, ink};
use super::cell::{self, Look};
use super::geometry::Geometry;
use super::labels;
use crate::app::{Emphasis, Viewport};
use crate::core::{Minefield, Pos, View};
use crate::solver::Analysis;

/// A board to paint.
pub(super) struct Scene<'a> {
    pub(super) view: &'a View,
    /// The whole field, once the game is over and it may be shown.
    pub(super) ended: Option<&'a Minefield>,
    pub(super) viewport: Viewport,
    pub(super) emphasis: BTreeMap<Pos, Emphasis>,
    pub(super) odds: Option<&'a Analysis>,
}

/// Paints only what is in view, so the board's size costs nothing.
pub(super) fn draw(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    let origin = scene.viewport.origin;
    draw_cells(canvas, geometry, scene);
    labels::draw(canvas, geometry, scene.viewport);
    draw_scroll_bars(canvas, geometry, scene);
    canvas.hits.board = Some((geometry.clone(), origin));
}

pub(super) fn draw_cells(canvas: &mut Canvas<'_>, geometry: &Geometry, scene: &Scene<'_>) {
    let origin = scene.viewport.origin;
    for row in 0..geometry.rows {
        for col in 0..geometry.cols {
            if let Some(pos) = scene.view.size().checked(origin.row + row, origin.col + col) {
                let look = cell::look(scene, &canvas.app.theme, pos);
                draw_cell(canvas, geometry, geometry.corner(row, col), look);
            }
        }
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, geometry: &Geometry, corner: Position, look: Look) {
    let (width, height) = (geometry.cell_width, geometry.cell_height);
    let separator = canvas.app.theme.glyphs.separator;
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
        Some(percent) => (x - 1..)
            .zip(format!("{percent:>2}%").chars())
            .for_each(|(x, glyph)| canvas.put(x, y, glyph, look.style)),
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

/// A bar along `area`, unless all `total` lines are among those `shown` from `first`.
pub(super) fn scroll_bar(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (first, shown, total): (usize, usize, usize),
) {
    let area = area.intersection(canvas.area);
    if shown >= total || area.is_empty() {
        return;
    }
    let (orientation, track, thumb) = match area.width {
        1 => (ScrollbarOrientation::VerticalRight, "│", "┃"),
        _ => (ScrollbarOrientation::HorizontalBottom, "─", "━"),
    };
    let mut state =
        ScrollbarState::new(total - shown + 1).position(first).viewport_content_length(shown);
    Scrollbar::new(orientation)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some(track))
        .track_style(ink(canvas.colours.dim))
        .thumb_symbol(thumb)
        .thumb_style(ink(canvas.colours.accent))
        .render(area, canvas.buffer, &mut state);
}
