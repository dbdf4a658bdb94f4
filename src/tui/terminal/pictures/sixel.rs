//! Sixel: the terminal keeps nothing, so tiles that changed are sent whole, neighbours together.
//!
//! A picture is written in bands six pixels high. A band has one pass for each colour, in which a
//! character gives the pixels of one column as six bits, and `!40` repeats a character 40 times.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use super::changes::{ImageKey, move_to};
use super::format::{CellSize, PictureFormat};
use super::palette::{PalettePicture, Rgb};
use crate::tui::ui::PictureTile;

pub(super) const MOST_TILES_PER_REPEAT: usize = 150;
const BAND_HEIGHT: usize = 6;
/// xterm cuts off a picture that is wider.
const WIDEST: usize = 1000;
const MOST_CACHED_PIXELS: usize = 2 << 20;

#[derive(Debug, Default)]
pub(super) struct Sixel {
    cache: FxHashMap<ImageKey, Rc<PalettePicture>>,
    cached_pixels: usize,
}

impl Sixel {
    pub(super) fn write(
        &mut self,
        tiles: &[PictureTile],
        format: PictureFormat,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let mut strip = Strip::default();
        for tile in tiles {
            let Some(picture) = self.picture(ImageKey::of(tile), format.cell) else { continue };
            if !strip.can_take(tile.area, &picture, format.registers) {
                std::mem::take(&mut strip).write(out)?;
            }
            strip.push(tile.area, picture);
        }
        strip.write(out)
    }

    fn picture(&mut self, key: ImageKey, cell: CellSize) -> Option<Rc<PalettePicture>> {
        if let Some(picture) = self.cache.get(&key) {
            return Some(Rc::clone(picture));
        }
        if self.cached_pixels > MOST_CACHED_PIXELS {
            *self = Self::default();
        }
        let picture = Rc::new(PalettePicture::of(&key.draw(cell)?));
        self.cached_pixels += picture.pixels.len();
        self.cache.insert(key, Rc::clone(&picture));
        Some(picture)
    }
}

/// Tiles side by side, which go as one picture.
#[derive(Default)]
struct Strip {
    area: Rect,
    width: usize,
    colours: Vec<Rgb>,
    /// Each tile's picture, and the register of each of its colours.
    tiles: Vec<(Rc<PalettePicture>, Vec<usize>)>,
}

/// The pixels of one colour in a band.
struct Pass {
    register: usize,
    /// Six bits for each column, the lowest for the top pixel.
    columns: Vec<u8>,
    pixel_count: usize,
}

impl Strip {
    fn can_take(&self, area: Rect, picture: &PalettePicture, registers: u16) -> bool {
        let added = picture.colours.iter().filter(|colour| !self.colours.contains(colour)).count();
        (area.x, area.y, area.height) == (self.area.right(), self.area.y, self.area.height)
            && self.width + picture.width <= WIDEST
            && self.colours.len() + added <= usize::from(registers)
    }

    fn push(&mut self, area: Rect, picture: Rc<PalettePicture>) {
        self.area = if self.tiles.is_empty() { area } else { self.area.union(area) };
        self.width += picture.width;
        let registers = picture.colours.iter().map(|&colour| self.register(colour)).collect();
        self.tiles.push((picture, registers));
    }

    fn register(&mut self, colour: Rgb) -> usize {
        self.colours.iter().position(|&known| known == colour).unwrap_or_else(|| {
            self.colours.push(colour);
            self.colours.len() - 1
        })
    }

    fn write(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Some((first, _)) = self.tiles.first() else { return Ok(()) };
        let height = first.pixels.len() / first.width;
        move_to(self.area, out)?;
        // `0;1` leaves unpainted pixels alone, where the last band reaches into the row below.
        write!(out, "\x1bP0;1q\"1;1;{};{height}", self.width)?;
        for (register, colour) in self.colours.iter().enumerate() {
            let [red, green, blue] = colour.map(percent);
            write!(out, "#{register};2;{red};{green};{blue}")?;
        }
        for top in (0..height).step_by(BAND_HEIGHT) {
            if top > 0 {
                out.push(b'-');
            }
            self.write_band(top, BAND_HEIGHT.min(height - top), out)?;
        }
        out.write_all(b"\x1b\\")
    }

    fn write_band(&self, top: usize, lines: usize, out: &mut Vec<u8>) -> io::Result<()> {
        let mut unfinished = vec![(1 << lines) - 1; self.width];
        for (index, pass) in self.passes(top, lines).iter().enumerate() {
            if index > 0 {
                out.push(b'$');
            }
            write!(out, "#{}", pass.register)?;
            write_pass(&pass.columns, &unfinished, out)?;
            for (left, painted) in unfinished.iter_mut().zip(&pass.columns) {
                *left &= !painted;
            }
        }
        Ok(())
    }

    /// The passes of a band, the one with the most pixels first.
    fn passes(&self, top: usize, lines: usize) -> Vec<Pass> {
        let empty = |register| Pass { register, columns: vec![0; self.width], pixel_count: 0 };
        let mut passes: Vec<Pass> = (0..self.colours.len()).map(empty).collect();
        let mut left = 0;
        for (picture, registers) in &self.tiles {
            for (bit, line) in
                picture.pixels.chunks(picture.width).skip(top).take(lines).enumerate()
            {
                for (x, &colour) in line.iter().enumerate() {
                    let pass = &mut passes[registers[usize::from(colour)]];
                    pass.columns[left + x] |= 1 << bit;
                    pass.pixel_count += 1;
                }
            }
            left += picture.width;
        }
        passes.retain(|pass| pass.pixel_count > 0);
        passes.sort_by_key(|pass| Reverse(pass.pixel_count));
        passes
    }
}

/// Paints the `needed` pixels. To make its runs longer it may paint any `unfinished` pixel too,
/// which a later pass paints over. So a tile's face is one run, whatever digit stands on it.
fn write_pass(needed: &[u8], unfinished: &[u8], out: &mut Vec<u8>) -> io::Result<()> {
    let end = needed.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
    let mut x = 0;
    while x < end {
        let start = x;
        let (mut bits, mut allowed) = (0, u8::MAX);
        while x < end && (bits | needed[x]) & !(allowed & unfinished[x]) == 0 {
            bits |= needed[x];
            allowed &= unfinished[x];
            x += 1;
        }
        let character = b'?' + bits;
        match x - start {
            short @ ..=3 => out.extend(std::iter::repeat_n(character, short)),
            long => write!(out, "!{long}{}", char::from(character))?,
        }
    }
    Ok(())
}

fn percent(channel: u8) -> u16 {
    (u16::from(channel) * 100 + 127) / 255
}
