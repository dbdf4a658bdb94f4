//! Ratatui widgets that paint an [`App`]. They read it and change nothing.

mod board;
mod canvas;
mod cell;
mod footer;
mod games;
mod geometry;
mod header;
mod help;
mod labels;
mod list;
mod play;
mod review;
mod settings;
mod stats;

pub(crate) use canvas::HitMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Room, Screen, Tone};
use crate::message::msg;
use canvas::Canvas;
use geometry::Geometry;

/// The smallest window that any screen is drawn in.
const MIN_WIDTH: u16 = 30;
const MIN_HEIGHT: u16 = 12;

/// How much of the screen in front fits in `area`.
pub(crate) fn measure(app: &App, area: Rect) -> Room {
    if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
        return Room { too_small: true, ..Room::default() };
    }
    match app.screen() {
        None | Some(Screen::Review(_)) => {
            let game = app.review().map_or(&app.play.game, |review| &review.game);
            let geometry = Geometry::new(area, game.size(), &app.theme);
            Room { cells: (geometry.rows, geometry.cols), ..Room::default() }
        }
        Some(Screen::Help { .. }) => {
            Room { overflow: help::overflow(app, area), ..Room::default() }
        }
        Some(_) => Room::default(),
    }
}

/// Paints the whole of `buffer`, and tells what a click would hit on it.
pub(crate) fn draw(app: &App, buffer: &mut Buffer) -> HitMap {
    let mut canvas = Canvas::new(app, buffer);
    match app.screen() {
        _ if app.room.too_small => {
            let notice =
                Tone::Warning.say(msg!("screen.too_small", cols = MIN_WIDTH, rows = MIN_HEIGHT));
            canvas.notices_in_middle(&[notice]);
        }
        None => play::draw(&mut canvas),
        Some(Screen::Paused) => play::draw_paused(&mut canvas),
        Some(Screen::Menu { page, selected }) => list::draw_menu(&mut canvas, *page, *selected),
        Some(Screen::Form(form)) => list::draw_form(&mut canvas, form),
        Some(Screen::Settings { selected }) => settings::draw(&mut canvas, *selected),
        Some(Screen::Watch(_)) => games::draw_excuse(&mut canvas, msg!("play.thinking")),
        Some(Screen::Games(list)) => games::draw(&mut canvas, list),
        Some(Screen::Stats { selected }) => stats::draw(&mut canvas, *selected),
        Some(Screen::Review(review)) => review::draw(&mut canvas, review),
        Some(Screen::Help { scroll }) => help::draw(&mut canvas, *scroll),
    }
    canvas.finish()
}
