//! A tile drawn with characters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::block_art::{self, Bitmap};
use super::geometry::TileShape;
use crate::core::Cell;
use crate::files::config::{Colour, Glyphs, Theme};
use crate::tui::ui::area::extent;
use crate::tui::ui::style::{colour, ink};
use crate::tui::ui::tile::{Stress, Surface, Symbol, TileLook};

/// Indexed by the quarters that are inked: 1 and 2 above, 4 and 8 below, from left to right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
const LOWER_HALF: usize = 0b1100;
const WHOLE: usize = 0b1111;
/// For a theme whose flag cannot be read on its cursor.
const FLAG_ON_CURSOR: Colour = Colour::Indexed(1);
/// How much of a raised tile's brightness its lower edge keeps.
const SHADOW_PERCENT: u16 = 68;

/// The characters of one tile. They are drawn once and copied to each place.
pub(super) struct TextTile {
    look: TileLook,
    shape: TileShape,
    characters: Buffer,
}

impl TextTile {
    pub(super) fn new(mut look: TileLook, shape: TileShape, theme: &Theme) -> Self {
        let colours = &theme.colours;
        let is_narrow = shape.face().width < 2 || matches!(look.symbol, Symbol::Percent(_));
        let cursor = look.cursor.filter(|&cursor| cursor != Colour::Default);
        if let Some(fill) = cursor.filter(|_| !look.is_marked || is_narrow) {
            let ink = if look.symbol == Symbol::Flag {
                look.ink.readable_on(fill, FLAG_ON_CURSOR)
            } else {
                colours.on_highlight
            };
            look = TileLook { fill, ink, second_ink: colours.on_highlight, ..look };
            look.stress = if ink.is_basic() { Stress::None } else { look.stress };
        }
        let mut characters = Buffer::empty(Rect::new(0, 0, shape.width, shape.height));
        characters.set_style(characters.area, Style::new().bg(colour(look.page)));
        let mut tile = Self { look, shape, characters };
        tile.draw_face();
        if look.surface == Surface::Raised && shape.height == 1 && !theme.glyphs.ascii {
            tile.draw_grid(colours.grid);
        }
        // On three lines a block digit reaches both edges, and would cut a bright tile in pieces.
        let is_highlighted = look.ink == colours.on_highlight;
        let is_bright =
            look.fill != look.page && (look.surface == Surface::Raised || is_highlighted);
        let is_cramped = shape.height == 3 && is_bright && matches!(look.symbol, Symbol::Digit(_));
        match block_art::bitmap(look.symbol, shape.height) {
            Some(bitmap) if shape.has_gaps && !is_cramped => tile.draw_bitmap(&bitmap),
            _ => tile.draw_text(&theme.glyphs),
        }
        if look.surface == Surface::Raised && shape.has_gaps && shape.height > 2 {
            tile.draw_shadow();
        }
        match look.cursor {
            Some(Colour::Default) => {
                tile.characters.set_style(shape.face(), Style::new().bold().reversed())
            }
            Some(cursor) if look.fill != cursor => tile.draw_cursor_at_sides(cursor),
            _ => {}
        }
        tile
    }

    /// An underline and a bar, which together with the neighbours' make lines between the tiles.
    fn draw_grid(&mut self, lines: Colour) {
        let face = self.shape.face();
        if lines != Colour::Default && !self.shape.is_separated {
            // Under a symbol the line would take its colour, and half of a line looks like a fault.
            let is_bare = self.look.symbol == Symbol::None;
            self.characters
                .set_style(face, if is_bare { ink(lines).underlined() } else { ink(lines) });
            self.put(Position::new(face.right() - 1, 0), '▕', Style::new());
        }
    }

    /// The middle keeps the colour that says something of the cell.
    fn draw_cursor_at_sides(&mut self, cursor: Colour) {
        let (face, fill) = (self.shape.face(), colour(self.look.fill));
        for place in (Rect { y: 0, height: self.shape.height, ..face }).positions() {
            let is_side = place.x == face.right() - 1 || (place.x == face.x && face.width > 2);
            let cell = &mut self.characters[place];
            if is_side && cell.bg == fill {
                cell.bg = colour(cursor);
            } else if is_side && cell.fg == fill {
                cell.fg = colour(cursor);
            }
        }
    }

    pub(super) fn copy_to(&self, buffer: &mut Buffer, corner: Position) {
        let visible =
            Rect { x: corner.x, y: corner.y, ..self.characters.area }.intersection(buffer.area);
        if visible.is_empty() {
            return;
        }
        let (width, stride) = (usize::from(visible.width), usize::from(buffer.area.width));
        let lines = self.characters.content.chunks(self.shape.width.into());
        let starts = (buffer.index_of(corner.x, corner.y)..).step_by(stride);
        for (line, start) in lines.zip(starts).take(visible.height.into()) {
            buffer.content[start..start + width].clone_from_slice(&line[..width]);
        }
    }

    fn put(&mut self, place: Position, glyph: char, style: Style) {
        if let Some(cell) = self.characters.cell_mut(place) {
            cell.set_char(glyph).set_style(style);
        }
    }

    fn put_quarters(&mut self, place: Position, inked: usize, front: Colour, back: Colour) {
        // Some fonts' blocks stop short of the line below, where a background leaves no seam.
        let is_swapped =
            inked & LOWER_HALF == LOWER_HALF && front != Colour::Default && back != Colour::Default;
        if is_swapped {
            self.put(place, QUARTERS[WHOLE - inked], ink(back).bg(colour(front)));
        } else {
            self.put(place, QUARTERS[inked], ink(front).bg(colour(back)));
        }
    }

    fn draw_face(&mut self) {
        let (TileLook { fill, page, surface, .. }, face) = (self.look, self.shape.face());
        if fill != page {
            self.characters.set_style(face, Style::new().bg(colour(fill)));
        }
        if !self.shape.has_gaps {
            return;
        }
        if fill != page {
            for place in (Rect { y: 0, height: 1, ..face }).positions() {
                self.put_quarters(place, LOWER_HALF, fill, page);
            }
        } else if surface == Surface::Raised {
            // With no colour of its own, a covered tile needs a texture.
            let texture = if self.look.symbol == Symbol::Hatching { '▓' } else { '░' };
            for place in face.positions() {
                self.put(place, texture, ink(self.look.second_ink));
            }
        }
    }

    fn draw_shadow(&mut self) {
        let Some([red, green, blue]) = self.look.fill.rgb().filter(|_| !self.look.fill.is_basic())
        else {
            return;
        };
        let darken = |part: u8| (u16::from(part) * SHADOW_PERCENT / 100) as u8;
        let shadow = Colour::Rgb(darken(red), darken(green), darken(blue));
        let shadow = ink(if matches!(self.look.fill, Colour::Rgb(..)) {
            shadow
        } else {
            shadow.in_palette()
        });
        let edge = Rect { y: self.shape.height - 1, height: 1, ..self.shape.face() };
        for place in edge.positions() {
            let cell = &self.characters[place];
            if cell.symbol() == " " && cell.bg == colour(self.look.fill) {
                self.put(place, '▁', shadow);
            }
        }
    }

    fn draw_text(&mut self, glyphs: &Glyphs) {
        let (look, middle) = (self.look, self.shape.middle());
        let style = ink(look.ink).bg(colour(look.fill)).add_modifier(modifier(look.stress));
        let Symbol::Percent(percent) = look.symbol else {
            let glyph = glyph(look, glyphs);
            let is_textured = self.characters[middle].symbol() != " ";
            let is_plain = matches!(look.symbol, Symbol::None | Symbol::Hatching);
            if glyph != ' ' && !(is_textured && is_plain) {
                self.put(middle, glyph, style);
            }
            return;
        };
        // Its sign, or else its two digits, set a figure apart from an open number.
        let figure =
            if self.shape.width > 2 { format!("{percent:>2}%") } else { format!("{percent:02}") };
        self.characters.set_string(middle.x.saturating_sub(1), middle.y, figure, style);
    }

    fn draw_bitmap(&mut self, bitmap: &Bitmap) {
        let (look, face) = (self.look, self.shape.face());
        let left = face.width.saturating_sub(extent(bitmap[0].len()) / 2);
        // The first row of dots is the gap above the tile.
        let top = 1 + (2 * self.shape.height - 1).saturating_sub(extent(bitmap.len())) / 2;
        let dot = |x: u16, y: u16| {
            let row = bitmap.get(usize::from(y.checked_sub(top)?))?;
            row.get(usize::from(x.checked_sub(left)?)).copied().filter(|&dot| dot != b'.')
        };
        let whole = Rect { y: 0, height: self.shape.height, ..face };
        for place in whole.positions() {
            let dots = [0, 1, 2, 3].map(|nth| dot(2 * place.x + nth % 2, 2 * place.y + nth / 2));
            let inked: usize = (0..4).filter(|&nth| dots[nth].is_some()).map(|nth| 1 << nth).sum();
            let role = if dots.contains(&Some(b'#')) { look.ink } else { look.second_ink };
            if place.y > 0 || look.fill == look.page {
                self.put_quarters(place, inked, role, look.fill);
            } else if inked != 0 {
                // A character has two colours, and on the first line the gap takes one of them.
                self.put_quarters(place, LOWER_HALF, role, look.page);
            }
        }
        let stress = match look.stress {
            Stress::None | Stress::Bold => Modifier::empty(),
            Stress::Dim => Modifier::DIM,
            // An underline would be lost among blocks.
            Stress::Underline | Stress::Reverse => Modifier::REVERSED,
        };
        self.characters.set_style(whole, stress);
    }
}

fn glyph(look: TileLook, glyphs: &Glyphs) -> char {
    match look.symbol {
        Symbol::None if look.surface == Surface::Raised => glyphs.covered,
        // The cursor hides the colour that tells an open cell from a covered one.
        Symbol::None if look.cursor.is_some() && glyphs.empty == ' ' => '·',
        Symbol::None | Symbol::Percent(_) | Symbol::Label { .. } | Symbol::Beyond(_) => {
            glyphs.empty
        }
        Symbol::Digit(digit) => glyphs.of(Cell::Open(digit)),
        Symbol::Flag => glyphs.flag,
        Symbol::WrongFlag => glyphs.wrong_flag,
        Symbol::Question => glyphs.question,
        Symbol::Mine => glyphs.mine,
        Symbol::FatalMine => glyphs.fatal,
        Symbol::Check => glyphs.safe,
        Symbol::Hatching => glyphs.shaded,
    }
}

fn modifier(stress: Stress) -> Modifier {
    match stress {
        Stress::None => Modifier::empty(),
        Stress::Bold => Modifier::BOLD,
        Stress::Dim => Modifier::DIM,
        Stress::Underline => Modifier::BOLD | Modifier::UNDERLINED,
        Stress::Reverse => Modifier::BOLD | Modifier::UNDERLINED | Modifier::REVERSED,
    }
}
