//! What stands on a tile, on a square of 100 units around the origin.

use std::f32::consts::TAU;

use tiny_skia::Color;

use super::digits::DIGITS;
use super::pen::Segment::{self, Curve, Line, Start};
use super::pen::{Pen, circle, outline};
use crate::tui::ui::tile::Symbol;

const PEN_WIDTH: f32 = 11.0;
/// A digit and the room beside it.
pub(super) const DIGIT_WIDTH: f32 = 42.0;
const POLE: &[Segment] =
    &[Start(-12.0, -28.0), Line(-12.0, 27.0), Start(-23.0, 27.0), Line(1.0, 27.0)];
const CLOTH: &[Segment] =
    &[Start(-8.0, -29.0), Line(25.0, -13.0), Line(-8.0, 3.0), Line(-8.0, -29.0)];
const CROSS: &[Segment] =
    &[Start(-27.0, -27.0), Line(27.0, 27.0), Start(27.0, -27.0), Line(-27.0, 27.0)];
const CHECK: &[Segment] = &[Start(-22.0, 2.0), Line(-7.0, 18.0), Line(23.0, -18.0)];
const HATCHING: &[Segment] = &[
    Start(-28.0, 0.0),
    Line(0.0, -28.0),
    Start(-28.0, 28.0),
    Line(28.0, -28.0),
    Start(0.0, 28.0),
    Line(28.0, 0.0),
];
const QUESTION: &[Segment] = &[
    Start(-13.0, -17.0),
    Curve([-9.0, -28.0, 14.0, -28.0, 14.0, -13.0]),
    Curve([14.0, -3.0, 0.0, -4.0, 0.0, 8.0]),
];

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) ink: Color,
    pub(super) second_ink: Color,
    /// The colour of the tile under the symbol.
    pub(super) fill: Color,
}

pub(super) fn draw(pen: &mut Pen<'_>, symbol: Symbol, inks: Inks) {
    let ink = inks.ink;
    match symbol {
        Symbol::None | Symbol::Label { .. } | Symbol::Beyond(_) => {}
        Symbol::Digit(number) => digit(pen, number, ink),
        Symbol::Percent(percent @ ..10) => digit(&mut pen.moved(0.0, 0.75), percent, ink),
        Symbol::Percent(percent) => {
            digit(&mut pen.moved(-17.0, 0.75), percent / 10, ink);
            digit(&mut pen.moved(17.0, 0.75), percent, ink);
        }
        Symbol::Flag => flag(pen, inks),
        Symbol::WrongFlag => {
            let faded = super::mix(ink, inks.fill, 0.55);
            flag(pen, Inks { ink: faded, second_ink: faded, ..inks });
            pen.stroke(outline(CROSS), 9.0, ink);
        }
        Symbol::Question => {
            pen.stroke(outline(QUESTION), PEN_WIDTH, ink);
            pen.fill(circle(0.0, 24.0, 6.5), ink);
        }
        Symbol::Check => pen.stroke(outline(CHECK), PEN_WIDTH, ink),
        Symbol::Hatching => pen.stroke(outline(HATCHING), 6.0, ink),
        Symbol::Mine => mine(pen, inks),
        Symbol::FatalMine => {
            pen.fill(outline(&burst()), super::mix(inks.fill, Color::WHITE, 0.7));
            mine(&mut pen.moved(0.0, 0.85), inks);
        }
    }
}

/// Draws the last digit of `number`.
fn digit(pen: &mut Pen<'_>, number: u8, ink: Color) {
    pen.stroke(outline(DIGITS[usize::from(number % 10)]), PEN_WIDTH, ink);
}

/// Draws `number` with a thin pen, centred on the origin.
pub(super) fn figure(pen: &mut Pen<'_>, number: u16, ink: Color) {
    let digits = number.to_string();
    for (nth, digit) in digits.bytes().enumerate() {
        let right = (nth as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_WIDTH;
        pen.moved(right, 1.0).stroke(outline(DIGITS[usize::from(digit - b'0')]), 6.0, ink);
    }
}

fn flag(pen: &mut Pen<'_>, inks: Inks) {
    pen.fill(outline(CLOTH), inks.ink);
    pen.stroke(outline(CLOTH), 4.0, inks.ink);
    pen.stroke(outline(POLE), 7.0, inks.second_ink);
}

fn mine(pen: &mut Pen<'_>, inks: Inks) {
    for spike in 0..8 {
        let (x, y) = towards(spike, 8, if spike % 2 == 0 { 29.0 } else { 26.0 });
        pen.stroke(outline(&[Start(0.0, 0.0), Line(x, y)]), 7.0, inks.ink);
    }
    pen.fill(circle(0.0, 0.0, 21.0), inks.ink);
    pen.fill(circle(-7.0, -7.0, 5.5), inks.fill);
}

/// A star of twelve points.
fn burst() -> Vec<Segment> {
    let corner = |nth: u8| {
        let (x, y) = towards(nth, 24, if nth.is_multiple_of(2) { 44.0 } else { 29.0 });
        if nth == 0 { Start(x, y) } else { Line(x, y) }
    };
    (0..24).map(corner).collect()
}

/// The point at `distance` from the origin, in the `nth` of so many evenly spread `directions`.
fn towards(nth: u8, directions: u8, distance: f32) -> (f32, f32) {
    let (sin, cos) = (TAU * f32::from(nth) / f32::from(directions)).sin_cos();
    (distance * cos, distance * sin)
}
