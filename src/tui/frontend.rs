//! The way of a key press, with no terminal in it: event, input, app, frame.

use crossterm::event::Event;
use ratatui::layout::Rect;

use crate::tui::app::App;
use crate::tui::input::{self, Keyboard};
use crate::tui::ui::Frame;

/// A terminal can claim to be 65,535 a side, and a frame of that would not fit in memory.
const LARGEST: (u16, u16) = (1000, 500);

/// What has happened since the last frame, besides the passing of time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Happened {
    NoEvent,
    CursorMoves,
    Anything,
}

pub(super) struct Frontend {
    pub(super) app: App,
    pub(super) frame: Frame,
    happened: Happened,
    keyboard: Keyboard,
}

impl Frontend {
    pub(super) fn new(app: App) -> Self {
        Self {
            app,
            frame: Frame::default(),
            happened: Happened::Anything,
            keyboard: Keyboard::default(),
        }
    }

    pub(super) fn resize(&mut self, cols: u16, rows: u16) {
        self.frame = Frame::new(Rect::new(0, 0, cols.min(LARGEST.0), rows.min(LARGEST.1)));
        self.app.fit(self.frame.measure(&self.app));
    }

    pub(super) fn handle(&mut self, event: &Event) {
        // Keys typed ahead may have changed the screen since it was drawn.
        let is_press = event.as_mouse_event().is_some_and(|mouse| mouse.kind.is_down());
        if is_press {
            self.draw();
        }
        let is_move = input::moves_cursor(event, &self.app);
        self.happened =
            self.happened.max(if is_move { Happened::CursorMoves } else { Happened::Anything });
        input::deliver(event, &mut self.app, &mut self.keyboard, &self.frame.drawn.hits);
    }

    /// Takes note that the app has had an event that did not come through [`Frontend::handle`].
    pub(super) fn note_other_event(&mut self) {
        self.happened = Happened::Anything;
    }

    /// Brings `frame` up to date.
    pub(super) fn draw(&mut self) {
        self.app.fit(self.frame.measure(&self.app));
        match std::mem::replace(&mut self.happened, Happened::NoEvent) {
            Happened::CursorMoves => self.frame.paint_move(&self.app),
            Happened::NoEvent | Happened::Anything => self.frame.paint_all(&self.app),
        }
    }
}
