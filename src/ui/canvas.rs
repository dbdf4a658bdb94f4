//! The buffer that screens paint on, with the theme and the language at hand.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::geometry::Geometry;
use crate::app::{App, Notice, Target, Tone};
use crate::config::{Colour, Colours};
use crate::core::Pos;
use crate::message::Message;

/// The interface's symbols, and what stands for them in a theme that keeps to ASCII.
const ASCII: [(&str, char); 10] = [
    ("←↤‹◂", '<'),
    ("→›▸", '>'),
    ("↑", '^'),
    ("↓▾", 'v'),
    ("·─", '-'),
    ("×", 'x'),
    ("│", '|'),
    ("┃━█▇▆▅", '#'),
    ("▄▃•", '+'),
    ("▂▁…", '.'),
];

/// What a click would hit on the frame that was drawn last.
#[derive(Debug, Default)]
pub(crate) struct HitMap {
    /// The board, and the cell at its top left.
    pub(super) board: Option<(Geometry, Pos)>,
    /// Later ones lie on top.
    regions: Vec<(Rect, Target)>,
}

impl HitMap {
    pub(crate) fn at(&self, x: u16, y: u16) -> Target {
        let point = Position::new(x, y);
        let cell =
            self.board.as_ref().and_then(|(geometry, origin)| geometry.cell_at(point, *origin));
        let region =
            || self.regions.iter().rfind(|region| region.0.contains(point)).map(|region| region.1);
        cell.map(Target::Cell).or_else(region).unwrap_or(Target::Nothing)
    }
}

pub(super) fn colour(colour: Colour) -> Color {
    match colour {
        Colour::Default => Color::Reset,
        Colour::Indexed(index) => Color::Indexed(index),
        Colour::Rgb(r, g, b) => Color::Rgb(r, g, b),
    }
}

pub(super) fn ink(role: Colour) -> Style {
    Style::new().fg(colour(role))
}

/// Dark on `background`; where the theme has no such colour, `instead`.
pub(super) fn highlight(colours: &Colours, background: Colour, instead: Modifier) -> Style {
    match background {
        Colour::Default => ink(colours.text).bold().add_modifier(instead),
        _ => ink(colours.on_highlight).bg(colour(background)).bold(),
    }
}

fn blank(colours: &Colours) -> Cell {
    let mut blank = Cell::EMPTY;
    blank.set_style(ink(colours.text).bg(colour(colours.page)));
    blank
}

/// A width or a count of lines, for a screen.
pub(super) fn extent(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Row `offset` of `area`; nothing, if it has no such row.
pub(super) fn row(area: Rect, offset: u16) -> Rect {
    Rect { y: area.y.saturating_add(offset), height: u16::from(offset < area.height), ..area }
}

/// At most `width` columns from the middle of `area`.
pub(super) fn middle(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// Breaks `text` between words into lines of at most `width`. A longer word is cut up.
pub(super) fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines = vec![String::new()];
    let words: Vec<&str> = text.split(' ').collect();
    // A figure stays with the word before it, as in "column 15".
    let is_joined = |word: &&str, next: &&str| {
        word.ends_with(char::is_alphabetic) && next.starts_with(|c: char| c.is_ascii_digit())
    };
    for word in words.chunk_by(is_joined).map(|words| words.join(" ")) {
        let letters: Vec<char> = word.chars().collect();
        for piece in letters.chunks(width).map(String::from_iter) {
            match lines.last_mut() {
                Some(line) if line.is_empty() => *line = piece,
                Some(line) if line.width() + 1 + piece.width() <= width => {
                    *line += &format!(" {piece}")
                }
                _ => lines.push(piece),
            }
        }
    }
    lines
}

pub(super) struct Canvas<'a> {
    pub(super) app: &'a App,
    pub(super) colours: &'a Colours,
    pub(super) area: Rect,
    pub(super) buffer: &'a mut Buffer,
    pub(super) hits: HitMap,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(app: &'a App, buffer: &'a mut Buffer) -> Self {
        let colours = &app.theme.colours;
        buffer.content.fill(blank(colours));
        Self { app, colours, area: buffer.area, buffer, hits: HitMap::default() }
    }

    pub(super) fn finish(self) -> HitMap {
        if self.app.theme.glyphs.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                if let Some(&(_, plain)) = ASCII.iter().find(|pair| pair.0.contains(cell.symbol()))
                {
                    cell.set_char(plain);
                }
            }
        }
        self.hits
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.app.text.say(message)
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
        for point in area.intersection(self.area).positions() {
            self.buffer[point] = blank(self.colours);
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
        (0..area.height).zip(lines).for_each(|(offset, line)| self.paint(row(area, offset), line));
    }

    pub(super) fn notices_in_middle(&mut self, notices: &[Notice]) {
        let lines = self.notice_lines(notices, self.area.width);
        let y = self.area.height.saturating_sub(extent(lines.len())) / 2;
        self.lines(Rect { y, ..self.area }, lines);
    }
}
