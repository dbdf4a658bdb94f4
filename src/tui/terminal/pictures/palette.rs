//! A tile's picture in a few colours, since every colour of a sixel costs a pass over it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

pub(super) type Rgb = [u8; 3];

/// No sixel terminal has fewer registers than this.
pub(super) const MOST_COLOURS: u16 = 16;
/// A shade on a smoothed edge gets a colour of its own only if it is this far from all the others.
const EDGE_STEP: u32 = 56;

#[derive(Debug)]
pub(super) struct PalettePicture {
    pub(super) width: usize,
    pub(super) colours: Vec<Rgb>,
    /// Indices into `colours`, row by row.
    pub(super) pixels: Vec<u8>,
}

impl PalettePicture {
    pub(super) fn of(pixmap: &Pixmap) -> Self {
        let width = pixmap.width() as usize;
        let shades =
            || pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        let mut counts: FxHashMap<Rgb, usize> = FxHashMap::default();
        for shade in shades() {
            *counts.entry(shade).or_default() += 1;
        }
        let mut commonest_first: Vec<(Rgb, usize)> = counts.into_iter().collect();
        commonest_first.sort_by_key(|&(shade, count)| (Reverse(count), shade));

        let mut colours: Vec<Rgb> = Vec::new();
        for &(shade, count) in &commonest_first {
            let is_surface = count >= width / 2;
            let is_distinct = colours.iter().all(|&kept| distance(kept, shade) >= EDGE_STEP.pow(2));
            if (is_surface || is_distinct) && colours.len() < usize::from(MOST_COLOURS) {
                colours.push(shade);
            }
        }
        let indices: FxHashMap<Rgb, u8> =
            commonest_first.iter().map(|&(shade, _)| (shade, nearest(&colours, shade))).collect();
        Self { width, pixels: shades().map(|shade| indices[&shade]).collect(), colours }
    }
}

fn nearest(colours: &[Rgb], shade: Rgb) -> u8 {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], shade)).unwrap_or(0) as u8
}

/// The square of the distance between two colours.
fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
