//! What both protocols are given to send: the tiles that changed, and the image of each.

use std::io::{self, Write};

use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::format::CellSize;
use crate::tui::ui::{PictureTile, TileLook, picture};

/// All that decides a tile's pixels, given the size of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ImageKey {
    pub(super) look: TileLook,
    pub(super) cols: u16,
    pub(super) rows: u16,
}

impl ImageKey {
    pub(super) fn of(tile: &PictureTile) -> Self {
        Self { look: tile.look, cols: tile.area.width, rows: tile.area.height }
    }

    pub(super) fn draw(&self, cell: CellSize) -> Option<Pixmap> {
        let width = u32::from(self.cols) * u32::from(cell.width);
        picture::draw(&self.look, width, u32::from(self.rows) * u32::from(cell.height))
    }
}

/// The difference between the pictures on the screen and those of a new frame.
#[derive(Debug, Default)]
pub(in crate::tui::terminal) struct PictureChanges {
    /// Those that go, or give way to another look.
    pub(super) old: Vec<PictureTile>,
    /// Those to draw, row by row.
    pub(super) new: Vec<PictureTile>,
    /// The places that no picture of the same size takes over.
    pub(super) vacated: Vec<Rect>,
}

pub(super) fn move_to(area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1)
}
