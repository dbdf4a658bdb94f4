//! Picture tiles: which ones are on the screen, and what to send to change that.

mod changes;
mod format;
mod held_key;
mod kitty;
mod palette;
mod probe;
mod questions;
mod sixel;
#[cfg(test)]
mod tests;

pub(super) use held_key::HeldKey;
pub(super) use kitty::delete_all as delete_kitty_images;
pub(super) use probe::Probe;

use std::io;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use crate::tui::ui::{PictureTile, TileLook};
use changes::PictureChanges;
use format::{PictureFormat, Protocol};
use kitty::Kitty;
use sixel::Sixel;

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
        self.kitty.forget_images(out)?;
        *self = Self { format: self.format, ..Self::default() };
        Ok(())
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
        let has_changed = !changes.old.is_empty() || !changes.new.is_empty();
        let Some(format) = self.format.filter(|_| has_changed) else { return Ok(()) };
        tiles.clone_into(&mut self.shown);
        match format.protocol {
            Protocol::Kitty => self.kitty.write(changes, tiles, format.cell, out),
            Protocol::Sixel => self.sixel.write(&changes.new, format, out),
        }
    }
}
