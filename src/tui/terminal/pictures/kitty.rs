//! Kitty's graphics protocol: an image is sent once, and then placed wherever a tile has its look.
//!
//! Neither text nor another image takes a placement away, so each is deleted by its number.
//! Every command has `q=2`, which tells the terminal not to answer it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Rect;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use super::changes::{ImageKey, PictureChanges, move_to};
use super::format::CellSize;
use crate::tui::ui::{PictureTile, TileLook};

pub(super) const MOST_TILES_PER_REPEAT: usize = 1000;
/// Past this many images, the terminal is told to forget them all. No one frame needs as many.
const MOST_IMAGES: usize = 600;
/// The most data that the protocol allows in one command.
const CHUNK: usize = 4096;
const COMPRESSION_LEVEL: u8 = 6;

/// The highest number that an image has had. It is global for the sake of a panic.
static HIGHEST_IMAGE: AtomicU32 = AtomicU32::new(0);

/// Deletes every image that the terminal may hold, even if a frame that deleted some was dropped.
pub(in crate::tui::terminal) fn delete_all(out: &mut Vec<u8>) -> io::Result<()> {
    delete_up_to(HIGHEST_IMAGE.swap(0, Ordering::SeqCst), out)
}

/// Deletes images with their placements.
fn delete_up_to(highest: u32, out: &mut Vec<u8>) -> io::Result<()> {
    for image in 1..=highest {
        write!(out, "\x1b_Ga=d,d=I,i={image},q=2\x1b\\")?;
    }
    Ok(())
}

#[derive(Debug, Default)]
pub(super) struct Kitty {
    images: FxHashMap<ImageKey, u32>,
}

impl Kitty {
    pub(super) fn forget_images(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        delete_up_to(std::mem::take(&mut self.images).len() as u32, out)
    }

    pub(super) fn write(
        &mut self,
        changes: &PictureChanges,
        all: &[PictureTile],
        cell: CellSize,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let mut to_place = &changes.new[..];
        if self.images.len() > MOST_IMAGES {
            self.forget_images(out)?;
            to_place = all;
        } else if changes.new.len() == all.len() {
            // No placement stays, and one command deletes them all.
            out.extend(b"\x1b_Ga=d,d=a,q=2\x1b\\");
        } else {
            for tile in &changes.old {
                if let Some(image) = self.images.get(&ImageKey::of(tile)) {
                    write!(out, "\x1b_Ga=d,d=i,i={image},p={},q=2\x1b\\", placement(tile.area))?;
                }
            }
        }
        let cursor = all.iter().find_map(|tile| tile.look.cursor);
        for tile in to_place {
            self.place(tile, cell, out)?;
            // Each look goes with the cursor on it too, so that moving there later sends no image.
            let look = TileLook { cursor, ..tile.look };
            self.image(ImageKey { look, ..ImageKey::of(tile) }, cell, out)?;
        }
        Ok(())
    }

    /// The number of an image, which is sent if the terminal lacks it.
    fn image(
        &mut self,
        key: ImageKey,
        cell: CellSize,
        out: &mut Vec<u8>,
    ) -> io::Result<Option<u32>> {
        if let Some(&image) = self.images.get(&key) {
            return Ok(Some(image));
        }
        let Some(pixmap) = key.draw(cell) else { return Ok(None) };
        let image = self.images.len() as u32 + 1;
        HIGHEST_IMAGE.fetch_max(image, Ordering::SeqCst);
        send(image, &pixmap, out)?;
        self.images.insert(key, image);
        Ok(Some(image))
    }

    fn place(&mut self, tile: &PictureTile, cell: CellSize, out: &mut Vec<u8>) -> io::Result<()> {
        let key = ImageKey::of(tile);
        let Some(image) = self.image(key, cell, out)? else { return Ok(()) };
        move_to(tile.area, out)?;
        // With its columns and rows given, the image fits its tile whatever the font's size.
        let (number, cols, rows) = (placement(tile.area), key.cols, key.rows);
        write!(out, "\x1b_Ga=p,i={image},p={number},c={cols},r={rows},C=1,q=2\x1b\\")
    }
}

/// A number above 0 that no other place on the screen has. A frame is at most 1000 columns wide.
fn placement(area: Rect) -> u32 {
    u32::from(area.y) * 1000 + u32::from(area.x) + 1
}

fn send(image: u32, pixmap: &Pixmap, out: &mut Vec<u8>) -> io::Result<()> {
    let rgb: Vec<u8> = pixmap
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    let data = BASE64_STANDARD.encode(compress_to_vec_zlib(&rgb, COMPRESSION_LEVEL));
    let (width, height) = (pixmap.width(), pixmap.height());
    for (index, chunk) in data.as_bytes().chunks(CHUNK).enumerate() {
        out.extend(b"\x1b_G");
        if index == 0 {
            write!(out, "a=t,f=24,o=z,s={width},v={height},i={image},")?;
        }
        let has_more = (index + 1) * CHUNK < data.len();
        write!(out, "q=2,m={};", u8::from(has_more))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
    }
    Ok(())
}
