//! Sends the terminal what changed since the last frame, in one write.
//!
//! Ratatui's `Terminal` is not used: it asks for the cursor's position to clear the screen, which
//! waits for an answer, and it panics when dropped on a closed terminal.

use std::io;
use std::time::Instant;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell, CellWidth};

use super::frontend::Frontend;
use super::modes;
use super::pictures::{HeldKey, PictureWriter, Probe};
use super::platform::Tty;
use super::text_writer::{ChangedCell, TextWriter};
use crate::ui::PictureTile;

/// A frame of up to this many bytes reaches a terminal in one piece, and cannot be seen half drawn.
const UNTORN_BYTES: usize = 512;

pub(super) struct Painter {
    /// What is on the screen, if that is known.
    shown: Option<Buffer>,
    text: TextWriter,
    pictures: PictureWriter,
    pub(super) probe: Probe,
    pub(super) held_key: HeldKey,
    bytes: Vec<u8>,
}

impl Painter {
    pub(super) fn new() -> Self {
        Self {
            shown: None,
            text: TextWriter::default(),
            pictures: PictureWriter::default(),
            probe: Probe::new(),
            held_key: HeldKey::default(),
            bytes: Vec::new(),
        }
    }

    pub(super) fn take_screen(&mut self, frontend: &mut Frontend, tty: &mut Tty) -> io::Result<()> {
        modes::enter(tty, frontend.app.cx.settings.mouse)?;
        self.resize(frontend)?;
        self.paint(frontend, tty)
    }

    /// Takes note of the window's size. The next frame starts from a cleared screen.
    pub(super) fn resize(&mut self, frontend: &mut Frontend) -> io::Result<()> {
        let (cols, rows) = crossterm::terminal::size()?;
        frontend.resize(cols, rows);
        self.probe.measure(cols, rows);
        self.shown = None;
        Ok(())
    }

    /// If there are pictures, the next frame starts from a cleared screen.
    pub(super) fn redraw_pictures(&mut self) {
        if self.pictures.is_on() {
            self.shown = None;
        }
    }

    /// Draws the app, with the kind of tiles that suits the terminal now, and sends the frame.
    pub(super) fn paint(&mut self, frontend: &mut Frontend, tty: &mut Tty) -> io::Result<()> {
        if self.pictures.set_format(self.probe.format(&frontend.app.cx)) {
            self.shown = None;
        }
        frontend.with_pictures = self.pictures.is_on();
        let is_slow = || {
            self.pictures.is_on() && {
                frontend.frame();
                self.pictures.is_slow(&self.pictures.changes(frontend.last_frame().1))
            }
        };
        if self.held_key.needs_text(Instant::now(), is_slow) {
            frontend.with_pictures = false;
        }
        frontend.frame();
        let (frame, tiles) = frontend.last_frame();
        tty.send(self.encode(frame, tiles)?)
    }

    /// The bytes that change what is shown into `frame` and `tiles`.
    fn encode(&mut self, frame: &Buffer, tiles: &[PictureTile]) -> io::Result<&[u8]> {
        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        let after_begin = self.bytes.len();
        let must_clear = self.shown.is_none();
        if must_clear {
            self.text.reset(&mut self.bytes);
            self.pictures.reset(&mut self.bytes)?;
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(frame.area));
        let picture_changes = self.pictures.changes(tiles);
        self.pictures.mark_vacated(&picture_changes, shown);
        let changes = update_shown(shown, frame);
        self.text.write(changes, &mut self.bytes);
        self.pictures.write(&picture_changes, tiles, &mut self.bytes)?;
        let mut from = after_begin;
        if must_clear || self.bytes.len() > UNTORN_BYTES {
            queue!(self.bytes, EndSynchronizedUpdate)?;
            from = 0;
        }
        Ok(&self.bytes[from..])
    }
}

/// Makes `shown` like `frame`, and gives the cells to send for that. `Buffer::diff` would measure
/// every symbol on the screen, which makes a key a tenth slower.
fn update_shown<'a>(shown: &mut Buffer, frame: &'a Buffer) -> Vec<ChangedCell<'a>> {
    let mut changes = Vec::new();
    for (index, (old, new)) in shown.content.iter_mut().zip(&frame.content).enumerate() {
        if !look_alike(old, new) {
            old.clone_from(new);
            let (x, y) = frame.pos_of(index);
            // Writing on the second half of a wide symbol would wipe it.
            if x == 0 || frame.content[index - 1].cell_width() < 2 {
                changes.push((x, y, new));
            }
        }
    }
    changes
}

fn look_alike(one: &Cell, other: &Cell) -> bool {
    // Symbols are too short to be worth the call to `memcmp` that `==` makes.
    (one.fg, one.bg, one.modifier) == (other.fg, other.bg, other.modifier)
        && one.symbol().bytes().eq(other.symbol().bytes())
}

#[cfg(test)]
mod tests {
    use ratatui::style::Stylize;

    use super::*;

    #[test]
    fn changed_cells_are_sent_but_never_the_second_half_of_a_wide_symbol() {
        let mut shown = Buffer::with_lines(["abcd", "efgh"]);
        let mut send = |frame: Buffer| {
            let changes = update_shown(&mut shown, &frame).into_iter();
            changes.map(|(x, y, cell)| format!("{x},{y}{}", cell.symbol())).collect::<Vec<_>>()
        };
        assert_eq!(send(Buffer::with_lines(["a雷d", "éfgh"])), ["1,0雷", "0,1é"]);
        assert_eq!(send(Buffer::with_lines(["a雷d", "éfgh"])), [""; 0]);
        assert_eq!(send(Buffer::with_lines(["abcd", "éfgh"])), ["1,0b", "2,0c"]);
        assert_eq!(send(Buffer::with_lines(["abcd".into(), "éfgh".bold()])).len(), 4);
    }
}
