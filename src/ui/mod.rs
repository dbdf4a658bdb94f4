//! Ratatui widgets that paint an [`App`]. They read it and change nothing.

mod area;
mod ascii;
mod board;
mod canvas;
mod chart;
mod footer;
mod header;
mod hit_map;
mod legend;
mod list;
mod logo;
mod panel;
pub(crate) mod picture;
mod sample;
mod screens;
mod scroll_bar;
mod style;
mod tile;
mod wrap;

pub(crate) use canvas::{Drawn, PictureTile};
pub(crate) use hit_map::HitMap;
pub(crate) use tile::TileLook;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Room, Tone};
use crate::message::msg;
use canvas::Canvas;

/// The smallest window that any screen is drawn in.
const MIN_WIDTH: u16 = 30;
const MIN_HEIGHT: u16 = 12;

fn is_too_small(area: Rect) -> bool {
    area.width < MIN_WIDTH || area.height < MIN_HEIGHT
}

/// How much of the screen in front fits in `area`; `None` if that is too small for any screen.
pub(crate) fn measure(app: &App, area: Rect) -> Option<Room> {
    (!is_too_small(area)).then(|| screens::drawable(app.screen()).measure(&app.cx, area))
}

/// Paints the whole of `buffer`. `with_pictures`, it leaves the tiles blank and lists them instead.
pub(crate) fn draw(app: &App, buffer: &mut Buffer, with_pictures: bool) -> Drawn {
    let mut canvas = Canvas::new(&app.cx, buffer, with_pictures);
    if is_too_small(canvas.area) {
        let notice = msg!("screen.too_small", cols = MIN_WIDTH, rows = MIN_HEIGHT);
        canvas.notices_in_middle(&[Tone::Warning.say(notice)]);
    } else {
        let mut footer = screens::drawable(app.screen()).draw(&mut canvas);
        if let Some(told) = app.cx.notice() {
            footer.notices = vec![told.clone()];
        }
        footer.draw(&mut canvas);
    }
    canvas.finish()
}
