//! The buffer that screens paint on, with the theme and the language at hand.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::area::{extent, row};
use super::ascii;
use super::hit_map::HitMap;
use super::style::{colour, ink};
use super::tile::TileLook;
use super::wrap::wrap;
use crate::files::config::{Colours, Theme};
use crate::message::Message;
use crate::tui::app::{Context, Notice, Target, Tone};

fn blank(colours: &Colours) -> Cell {
    let mut blank = Cell::EMPTY;
    blank.set_style(ink(colours.text).bg(colour(colours.page)));
    blank
}

/// A tile that the terminal is to show as a picture, over blank characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PictureTile {
    pub(crate) area: Rect,
    pub(crate) look: TileLook,
}

/// What a frame has besides its text.
#[derive(Debug, Default)]
pub(crate) struct Drawn {
    pub(crate) hits: HitMap,
    /// Row by row, from the left.
    pub(crate) pictures: Vec<PictureTile>,
}

pub(super) struct Canvas<'a> {
    pub(super) cx: &'a Context,
    pub(super) colours: &'a Colours,
    pub(super) area: Rect,
    pub(super) buffer: &'a mut Buffer,
    pub(super) hits: HitMap,
    /// Whether something that was painted has been taken away again.
    pub(super) has_wiped: bool,
    picture_theme: Option<&'a Theme>,
    pictures: Vec<PictureTile>,
}

impl<'a> Canvas<'a> {
    /// A canvas that has what is in `buffer` and `drawn` on it.
    pub(super) fn new(
        cx: &'a Context,
        buffer: &'a mut Buffer,
        with_pictures: bool,
        drawn: Drawn,
    ) -> Self {
        let colours = &cx.theme.colours;
        let picture_theme = cx.picture_theme.as_ref().filter(|_| with_pictures);
        Self {
            cx,
            colours,
            area: buffer.area,
            buffer,
            hits: drawn.hits,
            has_wiped: false,
            picture_theme,
            pictures: drawn.pictures,
        }
    }

    pub(super) fn clear(&mut self) {
        self.buffer.content.fill(blank(self.colours));
    }

    pub(super) fn finish(mut self) -> Drawn {
        if self.cx.theme.glyphs.ascii {
            ascii::replace(self.buffer, self.cx.theme.is_ascii_only);
        }
        // A picture would hide any text that was written over its tile.
        let buffer = &*self.buffer;
        self.pictures.retain(|tile| tile.area.positions().all(|at| buffer[at].symbol() == " "));
        self.pictures.sort_by_key(|tile| (tile.area.y, tile.area.x));
        self.pictures.dedup();
        Drawn { hits: self.hits, pictures: self.pictures }
    }

    /// Puts a picture on `area` if the terminal can show one there, and tells whether it did.
    pub(super) fn picture(&mut self, area: Rect, look: impl FnOnce(&Theme) -> TileLook) -> bool {
        let Some(theme) = self.picture_theme else { return false };
        // A sixel that reaches the last line scrolls the screen.
        let fits = area.right() <= self.area.right() && area.bottom() < self.area.bottom();
        if fits {
            self.pictures.push(PictureTile { area, look: look(theme) });
        }
        fits
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.cx.text.say(message)
    }

    pub(super) fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Quiet => ink(self.colours.dim),
            Tone::Plain => ink(self.colours.text),
            Tone::Warning => ink(self.colours.accent).bold(),
            Tone::Good => ink(self.colours.good).bold(),
            Tone::Bad => ink(self.colours.bad).bold(),
        }
    }

    pub(super) fn span(&self, tone: Tone, message: &Message) -> Span<'static> {
        Span::styled(self.say(message), self.tone(tone))
    }

    /// Paints `widget` on as much of `area` as the window has.
    pub(super) fn paint(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(super) fn wipe(&mut self, area: Rect) {
        self.pictures.retain(|tile| !tile.area.intersects(area));
        self.has_wiped = true;
        let blank = blank(self.colours);
        for line in area.intersection(self.area).rows() {
            let start = self.buffer.index_of(line.x, line.y);
            self.buffer.content[start..][..line.width.into()].fill(blank.clone());
        }
    }

    /// Makes a click on `area` hit `target`.
    pub(super) fn hit(&mut self, area: Rect, target: Target) {
        self.hits.regions.push((area, target));
    }

    /// The centred lines that `notices` take in `width` columns.
    pub(super) fn notice_lines(&self, notices: &[Notice], width: u16) -> Vec<Line<'static>> {
        let lines = |notice: &Notice| {
            let style = self.tone(notice.tone);
            let lines = wrap(&self.say(&notice.message), width).into_iter();
            lines.map(move |line| Line::from(Span::styled(line, style)).centered())
        };
        notices.iter().flat_map(lines).collect()
    }

    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (offset, line) in (0..area.height).zip(lines) {
            self.paint(row(area, offset), line);
        }
    }

    pub(super) fn notices_in_middle(&mut self, notices: &[Notice]) {
        let lines = self.notice_lines(notices, self.area.width);
        let y = self.area.height.saturating_sub(extent(lines.len())) / 2;
        self.lines(Rect { y, ..self.area }, lines);
    }
}
