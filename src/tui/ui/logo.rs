//! The game's name in block letters.

use ratatui::layout::Rect;

use super::area::{extent, middle};
use super::canvas::Canvas;
use super::style::{block_style, ink};

/// A character a dot: `o` in the colour of text, `#` in the accent, `*` in the flag's red.
const DOTS: [&str; 5] = [
    "ooo  oooo  ooo  ooo  oo  #   # ### #   # ####  ###  o**  ",
    "o  o o    o    o    o  o ## ##  #  ##  # #    #     o****",
    "ooo  ooo   oo  o    oooo # # #  #  # # # ###   ##   o**  ",
    "o    o       o o    o  o #   #  #  #  ## #       #  o    ",
    "o    oooo ooo   ooo o  o #   # ### #   # #### ###  ooo   ",
];

/// The logo at one size.
#[derive(Clone, Copy)]
pub(super) struct Logo {
    /// The side of a dot, in columns and in half lines.
    scale: u16,
}

impl Logo {
    /// Draws the largest logo within `widest` that leaves `lines` under it, and gives those lines.
    /// With no room for one, it gives the whole window.
    pub(super) fn draw_above(canvas: &mut Canvas<'_>, widest: u16, lines: u16) -> Rect {
        let area = canvas.area;
        // The small one is made of half blocks, which ASCII lacks.
        let scales: &[u16] = if canvas.cx.theme.glyphs.ascii { &[2] } else { &[2, 1] };
        for &scale in scales {
            let logo = Self { scale };
            let gap = scale - 1;
            let height = logo.height() + gap + lines;
            if logo.width() <= widest.min(area.width) && height < area.height {
                let y = area.y + (area.height - height).div_ceil(2);
                logo.draw(canvas, middle(area, logo.width()).x, y);
                return Rect { y: y + logo.height() + gap, height: lines, ..area };
            }
        }
        area
    }

    fn width(self) -> u16 {
        extent(DOTS[0].len()) * self.scale
    }

    fn height(self) -> u16 {
        (extent(DOTS.len()) * self.scale).div_ceil(2)
    }

    fn dot(self, column: u16, half_line: u16) -> Option<u8> {
        let dots = DOTS.get(usize::from(half_line / self.scale))?.as_bytes();
        dots.get(usize::from(column / self.scale)).copied().filter(|&dot| dot != b' ')
    }

    fn draw(self, canvas: &mut Canvas<'_>, x: u16, y: u16) {
        for line in 0..self.height() {
            for column in 0..self.width() {
                let (glyph, dot) =
                    match (self.dot(column, 2 * line), self.dot(column, 2 * line + 1)) {
                        (Some(dot), Some(_)) => ('█', dot),
                        (Some(dot), None) => ('▀', dot),
                        (None, Some(dot)) => ('▄', dot),
                        (None, None) => continue,
                    };
                let colour = match dot {
                    b'o' => canvas.colours.text,
                    b'#' => canvas.colours.accent,
                    _ => canvas.colours.bad,
                };
                let style = if glyph == '█' {
                    block_style(&canvas.cx.theme, colour)
                } else {
                    ink(colour)
                };
                canvas.put(x + column, y + line, glyph, style);
            }
        }
    }
}
