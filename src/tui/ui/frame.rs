//! The screen as it should be: painted whole, or only where a move of the cursor changed it.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Drawn};
use super::{board, screens};
use crate::core::Pos;
use crate::message::msg;
use crate::tui::app::{App, Emphasis, Notice, Room, Scene, Screen, Tone};

/// The smallest window that any screen is drawn in.
const MIN_WIDTH: u16 = 30;
const MIN_HEIGHT: u16 = 12;

#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub(crate) text: Buffer,
    /// Whether tiles are left blank and listed in `drawn`, for the terminal to show as pictures.
    pub(crate) with_pictures: bool,
    pub(crate) drawn: Drawn,
    /// The parts of `text` that were painted since the caller last emptied this list.
    pub(crate) painted: Vec<Rect>,
    /// The cursor that is shown, if it can be moved without painting the rest.
    cursor: Option<(Pos, Surroundings)>,
}

/// What else a move of the cursor, or the time that passes, can change on the screen of a game.
#[derive(Debug, PartialEq)]
struct Surroundings {
    origin: Pos,
    emphasis: BTreeMap<Pos, Emphasis>,
    notices: Vec<Notice>,
    app_notice: Option<Notice>,
    shown_ms: u64,
    with_pictures: bool,
}

impl Frame {
    pub(crate) fn new(area: Rect) -> Self {
        Self { text: Buffer::empty(area), ..Self::default() }
    }

    fn is_too_small(&self) -> bool {
        self.text.area.width < MIN_WIDTH || self.text.area.height < MIN_HEIGHT
    }

    /// How much of the screen in front fits; `None` if the window is too small for any screen.
    pub(crate) fn measure(&self, app: &App) -> Option<Room> {
        let screen = screens::drawable(app.screen());
        (!self.is_too_small()).then(|| screen.measure(&app.cx, self.text.area))
    }

    pub(crate) fn paint_all(&mut self, app: &App) {
        let is_too_small = self.is_too_small();
        let mut canvas = Canvas::new(&app.cx, &mut self.text, self.with_pictures, Drawn::default());
        canvas.clear();
        if is_too_small {
            let notice = msg!("screen.too_small", cols = MIN_WIDTH, rows = MIN_HEIGHT);
            canvas.notices_in_middle(&[Tone::Warning.say(notice)]);
        } else {
            let mut footer = screens::drawable(app.screen()).draw(&mut canvas);
            if let Some(told) = app.cx.notice() {
                footer.notices = vec![told.clone()];
            }
            footer.draw(&mut canvas);
        }
        // In a small window, a long notice may have taken the place of the column numbers.
        let shows_whole_board = !is_too_small && !canvas.has_wiped;
        self.drawn = canvas.finish();
        self.painted = vec![self.text.area];
        let game = self.game_on(app).filter(|_| shows_whole_board);
        self.cursor = game.map(|(scene, surroundings)| (scene.viewport.cursor, surroundings));
    }

    /// Gives the same frame as [`Frame::paint_all`], if since the last one `app` has had only time
    /// and the keys that move the cursor.
    pub(crate) fn paint_move(&mut self, app: &App) {
        match (self.game_on(app), &mut self.cursor) {
            (Some((scene, surroundings)), Some((cursor, shown))) if surroundings == *shown => {
                let from = std::mem::replace(cursor, scene.viewport.cursor);
                let drawn = std::mem::take(&mut self.drawn);
                let mut canvas = Canvas::new(&app.cx, &mut self.text, self.with_pictures, drawn);
                self.painted.extend(board::draw_move(&mut canvas, &scene, from));
                self.drawn = canvas.finish();
            }
            _ => self.paint_all(app),
        }
    }

    /// `None` on other screens, and while other tiles depend on the cursor or on the time.
    fn game_on<'a>(&self, app: &'a App) -> Option<(Scene<'a>, Surroundings)> {
        let Screen::Play(play) = app.screen() else { return None };
        let scene = Scene { dims_finished: app.cx.settings.dim_finished, ..play.scene() };
        if scene.odds.is_some() || !scene.pressed.is_empty() || scene.win.wave.is_some() {
            return None;
        }
        let surroundings = Surroundings {
            origin: scene.viewport.origin,
            emphasis: scene.emphasis.clone(),
            notices: play.notices(&app.cx),
            app_notice: app.cx.notice().cloned(),
            shown_ms: play.shown_ms(),
            with_pictures: self.with_pictures,
        };
        Some((scene, surroundings))
    }
}
