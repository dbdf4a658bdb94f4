//! Picture tiles: which ones are on the screen, and what to send to change that.

mod held_key;
mod kitty;
mod palette;
mod probe;
mod questions;
mod sixel;

pub(super) use held_key::HeldKey;
pub(super) use kitty::delete_all as delete_kitty_images;
pub(super) use probe::Probe;
pub(super) use questions::wait_for_answers;
// Only the Unix reader sees the terminal's answers.
#[cfg_attr(not(unix), allow(unused_imports))]
pub(super) use questions::{note_answer, stop_awaiting_answers};

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use crate::ui::{PictureTile, TileLook, picture};
use kitty::Kitty;
use sixel::Sixel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Protocol {
    Kitty,
    Sixel,
}

/// The size of one character, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct CellSize {
    width: u16,
    height: u16,
}

impl CellSize {
    /// `None` for a size that no font has.
    fn new(width: u16, height: u16) -> Option<Self> {
        ((4..=80).contains(&width) && (8..=160).contains(&height)).then_some(Self { width, height })
    }
}

/// How a terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PictureFormat {
    protocol: Protocol,
    cell: CellSize,
    /// How many colours one sixel may have.
    registers: u16,
}

/// All that decides a tile's pixels, given the size of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ImageKey {
    look: TileLook,
    cols: u16,
    rows: u16,
}

impl ImageKey {
    fn of(tile: &PictureTile) -> Self {
        Self { look: tile.look, cols: tile.area.width, rows: tile.area.height }
    }

    fn draw(&self, cell: CellSize) -> Option<Pixmap> {
        let width = u32::from(self.cols) * u32::from(cell.width);
        picture::draw(&self.look, width, u32::from(self.rows) * u32::from(cell.height))
    }
}

/// The difference between the pictures on the screen and those of a new frame.
#[derive(Debug, Default)]
pub(super) struct PictureChanges {
    /// Those that go, or give way to another look.
    old: Vec<PictureTile>,
    /// Those to draw, row by row.
    new: Vec<PictureTile>,
    /// The places that no picture of the same size takes over.
    vacated: Vec<Rect>,
}

impl PictureChanges {
    pub(super) fn is_empty(&self) -> bool {
        self.old.is_empty() && self.new.is_empty()
    }
}

#[derive(Debug, Default)]
pub(super) struct PictureWriter {
    format: Option<PictureFormat>,
    shown: Vec<PictureTile>,
    kitty: Kitty,
    sixel: Sixel,
}

impl PictureWriter {
    /// Tells whether `format` is a new one, for which the screen must be cleared.
    pub(super) fn set_format(&mut self, format: Option<PictureFormat>) -> bool {
        std::mem::replace(&mut self.format, format) != format
    }

    pub(super) fn is_on(&self) -> bool {
        self.format.is_some()
    }

    /// Forgets every picture. The caller clears the screen, which takes the sixels away.
    pub(super) fn reset(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        *self = Self { format: self.format, ..Self::default() };
        kitty::delete_all(out)
    }

    pub(super) fn changes(&self, tiles: &[PictureTile]) -> PictureChanges {
        let mut changes = PictureChanges::default();
        if self.shown == tiles {
            return changes;
        }
        let mut left: FxHashMap<Rect, TileLook> =
            self.shown.iter().map(|tile| (tile.area, tile.look)).collect();
        for &tile in tiles {
            let before = left.remove(&tile.area);
            if before != Some(tile.look) {
                changes.old.extend(before.map(|look| PictureTile { look, ..tile }));
                changes.new.push(tile);
            }
        }
        for (area, look) in left {
            changes.old.push(PictureTile { area, look });
            changes.vacated.push(area);
        }
        changes
    }

    /// Whether a terminal would take longer over `changes` than a key takes to repeat.
    pub(super) fn is_slow(&self, changes: &PictureChanges) -> bool {
        match self.format.map(|format| format.protocol) {
            Some(Protocol::Kitty) => changes.new.len() > kitty::MOST_TILES_PER_REPEAT,
            Some(Protocol::Sixel) => changes.new.len() > sixel::MOST_TILES_PER_REPEAT,
            None => false,
        }
    }

    /// Only text takes a sixel away, so the characters under one that goes must be sent again.
    pub(super) fn mark_vacated(&self, changes: &PictureChanges, shown_text: &mut Buffer) {
        if self.format.is_some_and(|format| format.protocol == Protocol::Sixel) {
            for position in changes.vacated.iter().flat_map(|area| area.positions()) {
                if let Some(cell) = shown_text.cell_mut(position) {
                    cell.set_symbol("");
                }
            }
        }
    }

    /// Writes the `changes` that lead to `tiles`. It must follow the frame's text.
    pub(super) fn write(
        &mut self,
        changes: &PictureChanges,
        tiles: &[PictureTile],
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let Some(format) = self.format.filter(|_| !changes.is_empty()) else { return Ok(()) };
        tiles.clone_into(&mut self.shown);
        match format.protocol {
            Protocol::Kitty => self.kitty.write(changes, tiles, format.cell, out),
            Protocol::Sixel => self.sixel.write(&changes.new, format, out),
        }
    }
}

fn move_to(area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1)
}
