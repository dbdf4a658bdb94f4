//! The settings screen, with a sample of a board in the theme.

use ratatui::layout::Rect;

use super::board::{self, Scene};
use super::canvas::{Canvas, middle};
use super::footer::{self, Hint};
use super::geometry::Geometry;
use super::list;
use crate::app::Viewport;
use crate::core::{Cell, Pos, Spec, View};
use crate::message::{label, msg};

/// Every digit, flags and covered cells. It need not be a position that could occur.
const SAMPLE: [&[u8; 14]; 3] = [b"0001F2########", b"00012345678F##", b"0000001F######"];
/// The list scrolls before the sample is given up, down to this height.
const HEIGHT_FOR_SAMPLE: u16 = 18;

pub(super) fn draw(canvas: &mut Canvas<'_>, selected: usize) {
    let (app, area) = (canvas.app, canvas.area);
    let lines = if area.height >= HEIGHT_FOR_SAMPLE { SAMPLE.len() as u16 + 1 } else { 0 };
    let above = Rect { height: area.height - lines, ..area };
    let below = list::draw(canvas, above, &msg!("menu.settings"), &app.settings_items(), selected);
    if lines > 0 {
        draw_sample(canvas, below.y);
    }
    let hints = vec![
        Hint::up_down(app, label!("hint.choose")),
        Hint::left_right(app, label!("hint.change")),
        Hint::back(app),
    ];
    let notices = app.notices_or(vec![app.settings_notice(selected)]);
    footer::draw(canvas, Rect { y: below.y + lines, ..below }, &notices, hints);
}

fn draw_sample(canvas: &mut Canvas<'_>, y: u16) {
    let Ok(spec) =
        Spec::BEGINNER.with(Some(SAMPLE[0].len() as u64), Some(SAMPLE.len() as u64), None)
    else {
        return;
    };
    let view =
        View::from_fn(spec, |pos| match SAMPLE[usize::from(pos.row)][usize::from(pos.col)] {
            b'#' => Cell::BARE,
            b'F' => Cell::FLAG,
            digit => Cell::Open(digit - b'0'),
        });
    // A window this low leaves only the cells that are one line high.
    let strip = Rect { height: 9, ..canvas.area };
    let mut geometry = Geometry::new(strip, spec.size(), &canvas.app.theme);
    geometry.rows = spec.size().rows();
    geometry.grid = Rect { y, ..middle(canvas.area, geometry.grid.width) };
    let scene = Scene {
        view: &view,
        ended: None,
        viewport: Viewport::new(spec.size(), Pos::new(0, 8)),
        emphasis: Default::default(),
        odds: None,
    };
    board::draw_cells(canvas, &geometry, &scene);
}
