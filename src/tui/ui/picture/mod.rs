//! A tile as a picture, drawn with vector shapes in its theme's colours.

mod digits;
mod pen;
mod symbols;

use tiny_skia::{Color, Pixmap, Transform};

use super::tile::{Surface, Symbol, TileLook};
use crate::files::config::{Colour, Direction};
use pen::{Pen, rounded_box};

/// The least gap between tiles, and the least width of an edge or the cursor's ring, in pixels.
const THINNEST: f32 = 1.0;

/// An opaque picture of `look`. `None` if a side is 0, or absurdly long.
pub(crate) fn draw(look: &TileLook, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    let page = paint_colour(look.page, Color::BLACK);
    let fill = paint_colour(look.fill, page);
    pixmap.fill(page);

    let [ink, second_ink] =
        [look.ink, look.second_ink].map(|colour| paint_colour(colour, Color::WHITE));
    match look.symbol {
        Symbol::Label { number, columns } => return Some(label(pixmap, number, columns, ink)),
        Symbol::Beyond(side) => return Some(faded_tile(pixmap, side, ink, page)),
        _ => {}
    }

    /// `number` in the very middle, as large as text would be.
    fn label(mut pixmap: Pixmap, number: u16, columns: u16, ink: Color) -> Pixmap {
        let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
        let scale = width / f32::from(columns) / symbols::DIGIT_WIDTH;
        let onto_area =
            Transform::from_scale(scale, scale).post_translate(width / 2.0, height / 2.0);
        symbols::figure(&mut Pen::new(&mut pixmap, onto_area), number, ink);
        pixmap
    }

    /// The near part of a tile, which fades into the page towards `side`.
    fn faded_tile(mut pixmap: Pixmap, side: Direction, fill: Color, page: Color) -> Pixmap {
        const STEPS: u8 = 8;
        let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
        let gap = (width.max(height) * 0.03).round().max(THINNEST);
        let mut pen = Pen::new(&mut pixmap, Transform::identity());
        for step in 0..STEPS {
            let part = f32::from(STEPS - step) / f32::from(STEPS);
            let [left, top, right, bottom] = match side {
                Direction::Left => [1.0 - part, 0.0, 1.0, 1.0],
                Direction::Right => [0.0, 0.0, part, 1.0],
                Direction::Up => [0.0, 1.0 - part, 1.0, 1.0],
                Direction::Down => [0.0, 0.0, 1.0, part],
            };
            let shape = rounded_box(
                left * width + gap,
                top * height + gap,
                right * width - gap,
                bottom * height - gap,
                2.0 * gap,
            );
            pen.fill(shape, mix(fill, page, part - 1.0 / f32::from(STEPS)));
        }
        pixmap
    }

    // Edges lie on whole pixels, so that they stay sharp at any size.
    let (width, height) = (width as f32, height as f32);
    let side = width.min(height);
    let pixels = |share: f32| (side * share).round().max(THINNEST);
    let (gap, radius) = (pixels(0.06), side * 0.13);
    let (left, top) = ((gap / 2.0).floor(), (gap / 2.0).floor());
    let (right, bottom) = (left + width - gap, top + height - gap);
    let mut pen = Pen::new(&mut pixmap, Transform::identity());
    let mut face_bottom = bottom;
    match look.surface {
        Surface::Flat => pen.fill(rounded_box(left, top, right, bottom, radius), fill),
        Surface::Raised => {
            face_bottom -= pixels(0.06);
            pen.fill(rounded_box(left, top, right, bottom, radius), mix(fill, Color::BLACK, 0.3));
            pen.fill(
                rounded_box(left, top, right, face_bottom, radius),
                mix(fill, Color::WHITE, 0.25),
            );
            pen.fill(rounded_box(left, top + pixels(0.035), right, face_bottom, radius), fill);
        }
    }
    if let Some(cursor) = look.cursor {
        let ring = pixels(0.075).max(2.0 * THINNEST);
        let inset = ring / 2.0;
        let outline = rounded_box(inset, inset, width - inset, height - inset, radius);
        pen.stroke(outline, ring, paint_colour(cursor, Color::WHITE));
    }

    // Symbols are designed on a square of 100 units around the origin.
    let centre = ((left + right) / 2.0, (top + face_bottom) / 2.0);
    let onto_tile =
        Transform::from_scale(side / 100.0, side / 100.0).post_translate(centre.0, centre.1);

    symbols::draw(
        &mut Pen::new(&mut pixmap, onto_tile),
        look.symbol,
        symbols::Inks { ink, second_ink, fill },
    );
    Some(pixmap)
}

fn paint_colour(colour: Colour, otherwise: Color) -> Color {
    colour.rgb().map_or(otherwise, |[r, g, b]| Color::from_rgba8(r, g, b, u8::MAX))
}

/// `colour` with a `share` of `other` in it.
fn mix(colour: Color, other: Color, share: f32) -> Color {
    let channel = |of: fn(&Color) -> f32| of(&colour) + (of(&other) - of(&colour)) * share;
    Color::from_rgba(channel(Color::red), channel(Color::green), channel(Color::blue), 1.0)
        .unwrap_or(colour)
}

#[cfg(test)]
mod tests {
    use super::*;

    const INK: Colour = Colour::Rgb(255, 0, 0);

    fn look(symbol: Symbol) -> TileLook {
        TileLook {
            surface: Surface::Flat,
            fill: Colour::Rgb(0, 0, 90),
            symbol,
            ink: INK,
            second_ink: INK,
            cursor: None,
            is_marked: false,
            page: Colour::Rgb(0, 0, 0),
            stress: crate::tui::ui::tile::Stress::None,
        }
    }

    fn symbols() -> Vec<Symbol> {
        let others = [
            Symbol::Flag,
            Symbol::WrongFlag,
            Symbol::Question,
            Symbol::Mine,
            Symbol::FatalMine,
            Symbol::Check,
            Symbol::Hatching,
        ];
        (1..=8).map(Symbol::Digit).chain([9, 10, 47].map(Symbol::Percent)).chain(others).collect()
    }

    /// The left, top, right and bottom of what is drawn in the ink.
    fn inked(picture: &Pixmap) -> [u32; 4] {
        let is_inked = |&(x, y): &(u32, u32)| picture.pixel(x, y).unwrap().red() > 100;
        let all = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
        all.filter(is_inked).fold(
            [u32::MAX, u32::MAX, 0, 0],
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            },
        )
    }

    #[test]
    fn every_symbol_is_large_centred_and_unlike_the_others() {
        let mut seen = Vec::new();
        for symbol in symbols() {
            let picture = draw(&look(symbol), 100, 100).unwrap();
            let [left, top, right, bottom] = inked(&picture);
            assert!(
                (left + right).abs_diff(99) <= 12 && (top + bottom).abs_diff(99) <= 12,
                "{symbol:?}"
            );
            assert!(bottom - top >= 40 && left > 5 && right < 94, "{symbol:?}");
            assert!(!seen.contains(&picture), "{symbol:?}");
            seen.push(picture);
        }
    }

    #[test]
    fn the_cursor_is_a_ring_that_leaves_the_symbol_as_it_is() {
        let plain = draw(&look(Symbol::Digit(3)), 40, 44).unwrap();
        let cursor = Some(Colour::Rgb(0, 255, 0));
        let ringed = draw(&TileLook { cursor, ..look(Symbol::Digit(3)) }, 40, 44).unwrap();
        assert_eq!((inked(&ringed), ringed.pixel(20, 1).unwrap().green()), (inked(&plain), 255));
    }

    #[test]
    fn any_size_is_drawn_or_refused() {
        for (width, height) in [(0, 5), (1, 1), (2, 300), (300, 3)] {
            for symbol in symbols() {
                let look = TileLook { surface: Surface::Raised, cursor: Some(INK), ..look(symbol) };
                assert_eq!(draw(&look, width, height).is_some(), width > 0);
            }
        }
    }
}
