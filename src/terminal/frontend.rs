//! The way of a key press, with no terminal in it: event, input, app, frame.

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::App;
use crate::input::{self, Keyboard};
use crate::ui::{self, Drawn, PictureTile};

/// A terminal can claim to be 65,535 a side, and a frame of that would not fit in memory.
const LARGEST: (u16, u16) = (1000, 500);

pub(super) struct Frontend {
    pub(super) app: App,
    frame: Buffer,
    drawn: Drawn,
    /// Whether tiles are left for the terminal to show as pictures.
    pub(super) with_pictures: bool,
    keyboard: Keyboard,
}

impl Frontend {
    pub(super) fn new(app: App) -> Self {
        Self {
            app,
            frame: Buffer::default(),
            drawn: Drawn::default(),
            with_pictures: false,
            keyboard: Keyboard::default(),
        }
    }

    pub(super) fn resize(&mut self, cols: u16, rows: u16) {
        self.frame = Buffer::empty(Rect::new(0, 0, cols.min(LARGEST.0), rows.min(LARGEST.1)));
        self.fit();
    }

    pub(super) fn handle(&mut self, event: &Event) {
        // Keys typed ahead may have changed the screen since it was drawn.
        if event.as_mouse_event().is_some_and(|mouse| mouse.kind.is_down()) {
            self.frame();
        }
        input::deliver(event, &mut self.app, &mut self.keyboard, &self.drawn.hits);
    }

    /// The screen as it should be now.
    pub(super) fn frame(&mut self) -> &Buffer {
        self.fit();
        self.drawn = ui::draw(&self.app, &mut self.frame, self.with_pictures);
        &self.frame
    }

    /// The text and the pictures of the frame that was drawn last.
    pub(super) fn last_frame(&self) -> (&Buffer, &[PictureTile]) {
        (&self.frame, &self.drawn.pictures)
    }

    fn fit(&mut self) {
        self.app.fit(ui::measure(&self.app, self.frame.area));
    }
}
