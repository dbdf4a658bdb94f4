//! The widget that paints a board's text tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::geometry::TileShape;
use super::text_tile::TextTile;
use crate::files::config::Theme;
use crate::tui::ui::style::ink;
use crate::tui::ui::tile::{Tile, TileLook};

pub(super) struct TextBoard<'a> {
    shape: TileShape,
    theme: &'a Theme,
    /// Each different tile on the board, and its characters.
    kinds: Vec<(Tile, TextTile)>,
    /// Each tile's corner on the screen, and its index in `kinds`.
    places: Vec<(Position, usize)>,
}

impl<'a> TextBoard<'a> {
    pub(super) fn new(shape: TileShape, theme: &'a Theme) -> Self {
        Self { shape, theme, kinds: Vec::new(), places: Vec::new() }
    }

    /// The tiles of a row are added from left to right.
    pub(super) fn add(&mut self, corner: Position, mut tile: Tile) {
        if self.shape.has_gaps {
            tile.chequer = 0;
        }
        let known = self.kinds.iter().position(|kind| kind.0 == tile);
        self.places.push((corner, known.unwrap_or(self.kinds.len())));
        if known.is_none() {
            let look = TileLook::new(tile, &self.theme.colours);
            self.kinds.push((tile, TextTile::new(look, self.shape, self.theme)));
        }
    }

    /// On both sides of the tile at `corner`, except where a figure of the odds needs the room.
    fn draw_separators(&self, buffer: &mut Buffer, corner: Position) {
        for x in [corner.x, corner.x + self.shape.width] {
            if let Some(cell) = buffer.cell_mut((x, corner.y))
                && cell.symbol() == " "
            {
                cell.set_char(self.theme.glyphs.separator).set_style(ink(self.theme.colours.dim));
            }
        }
    }
}

impl Widget for TextBoard<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        for &(corner, kind) in &self.places {
            self.kinds[kind].1.copy_to(buffer, corner);
            if self.shape.is_separated {
                self.draw_separators(buffer, corner);
            }
        }
    }
}
