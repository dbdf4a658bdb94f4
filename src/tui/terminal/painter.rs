//! Sends the terminal what changed since the last frame, in one write.
//!
//! Ratatui's `Terminal` is not used: it asks for the cursor's position to clear the screen, which
//! waits for an answer, and it panics when dropped on a closed terminal.

use std::io;
use std::time::Instant;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;

use super::modes;
use super::pictures::{HeldKey, PictureWriter, Probe};
use super::platform::Tty;
use super::text_writer::{ChangedCell, TextWriter};
use crate::tui::frontend::Frontend;
use crate::tui::ui::Frame;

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

    /// Asks the terminal whatever is still to be learned of it. The answers come as events.
    pub(super) fn ask(&mut self, frontend: &Frontend, tty: &mut Tty) -> io::Result<()> {
        tty.send(self.probe.questions(&frontend.app.cx).as_bytes())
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
        frontend.frame.with_pictures = self.pictures.is_on();
        let mut is_drawn = false;
        let is_slow = || {
            self.pictures.is_on() && {
                frontend.draw();
                is_drawn = true;
                self.pictures.is_slow(&self.pictures.changes(&frontend.frame.drawn.pictures))
            }
        };
        if self.held_key.needs_text(Instant::now(), is_slow) {
            (frontend.frame.with_pictures, is_drawn) = (false, false);
        }
        if !is_drawn {
            frontend.draw();
        }
        tty.send(self.encode(&mut frontend.frame)?)
    }

    /// The bytes that change what is shown into `frame`.
    fn encode(&mut self, frame: &mut Frame) -> io::Result<&[u8]> {
        let (tiles, mut painted) = (&frame.drawn.pictures, std::mem::take(&mut frame.painted));
        self.bytes.clear();
        queue!(self.bytes, BeginSynchronizedUpdate)?;
        let after_begin = self.bytes.len();
        let must_clear = self.shown.is_none();
        if must_clear {
            painted = vec![frame.text.area];
            self.text.reset(&mut self.bytes);
            self.pictures.reset(&mut self.bytes)?;
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        let shown = self.shown.get_or_insert_with(|| Buffer::empty(frame.text.area));
        let picture_changes = self.pictures.changes(tiles);
        self.pictures.mark_vacated(&picture_changes, shown);
        let changes = update_shown(shown, &frame.text, &painted);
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

/// Makes `shown` like `frame` in the `painted` areas, and gives the cells to send for that.
fn update_shown<'a>(
    shown: &mut Buffer,
    frame: &'a Buffer,
    painted: &[Rect],
) -> Vec<ChangedCell<'a>> {
    let mut changes = Vec::new();
    for line in painted.iter().filter(|area| !area.is_empty()).flat_map(|area| area.rows()) {
        let start = frame.index_of(line.x, line.y);
        for (x, index) in (line.left()..line.right()).zip(start..) {
            let (old, new) = (&mut shown.content[index], &frame.content[index]);
            if !look_alike(old, new) {
                old.clone_from(new);
                // Writing on the second half of a wide symbol would wipe it.
                if x == 0 || frame.content[index - 1].cell_width() < 2 {
                    changes.push((x, line.y, new));
                }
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
            let changes = update_shown(&mut shown, &frame, &[frame.area]).into_iter();
            changes.map(|(x, y, cell)| format!("{x},{y}{}", cell.symbol())).collect::<Vec<_>>()
        };
        assert_eq!(send(Buffer::with_lines(["a雷d", "éfgh"])), ["1,0雷", "0,1é"]);
        assert_eq!(send(Buffer::with_lines(["a雷d", "éfgh"])), [""; 0]);
        assert_eq!(send(Buffer::with_lines(["abcd", "éfgh"])), ["1,0b", "2,0c"]);
        assert_eq!(send(Buffer::with_lines(["abcd".into(), "éfgh".bold()])).len(), 4);
    }
}
