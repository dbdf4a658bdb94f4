//! Tables and paragraphs, which take their lines from the top of what is left of an area.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::files::config::Action;
use crate::tui::app::{Notice, Target, Tone};
use crate::tui::ui::area::{extent, middle};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::scroll_bar::scroll_bar;
use crate::tui::ui::style::selection;

/// The first `count` lines of `rest`, which loses them.
pub(super) fn take_lines(rest: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(rest.height), ..*rest };
    rest.y += taken.height;
    rest.height -= taken.height;
    taken
}

/// Returns how many lines it has.
pub(super) fn draw_paragraph(canvas: &mut Canvas<'_>, rest: &mut Rect, notices: &[Notice]) -> u16 {
    let lines = canvas.notice_lines(notices, rest.width);
    let count = extent(lines.len());
    canvas.lines(take_lines(rest, count), lines);
    count
}

/// How many rows of a table fit in `area`, with its headings, a blank line and these `notes`.
pub(super) fn room_for_rows(canvas: &Canvas<'_>, area: Rect, notes: &[Notice]) -> u16 {
    /// The notes give way rather than leave fewer rows than this.
    const LEAST_ROWS: u16 = 3;
    let under_headings = area.height.saturating_sub(1);
    let note_lines = extent(canvas.notice_lines(notes, area.width).len());
    under_headings.saturating_sub(1 + note_lines).max(LEAST_ROWS).min(under_headings)
}

pub(super) struct ProgressTable<const N: usize> {
    /// The headings, and then every row, padded to line up.
    pub(super) cells: Vec<[String; N]>,
    /// The rows in view.
    pub(super) shown: Range<usize>,
    pub(super) selected: usize,
    /// What a click on a row does, besides selecting it.
    pub(super) on_click: Option<Action>,
    /// The columns that a narrow window gives up, in that order.
    pub(super) spare_columns: &'static [usize],
}

/// The rows in view of a table of `len`, which turns a page at a time to show the `selected` one.
pub(super) fn page_of(selected: usize, len: usize, room: u16) -> Range<usize> {
    let count = len.min(room.into()).max(1);
    let first = (selected / count * count).min(len.saturating_sub(count));
    first..len.min(first + count)
}

impl<const N: usize> ProgressTable<N> {
    /// `stressed` is a column to show in a tone of its own.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        rest: &mut Rect,
        stressed: Option<(usize, Tone)>,
    ) {
        let cell =
            |line: usize, column: usize| Span::raw(format!(" {} ", self.cells[line][column]));
        let width = |columns: &[usize]| extent(columns.iter().map(|&at| cell(0, at).width()).sum());
        let mut columns = Vec::from_iter(0..N);
        for spare in self.spare_columns {
            if width(&columns) > rest.width {
                columns.retain(|column| column != spare);
            }
        }
        let mut area = middle(take_lines(rest, extent(self.shown.len() + 1)), width(&columns));
        let headings = Line::from_iter(columns.iter().map(|&column| cell(0, column)));
        canvas.paint(take_lines(&mut area, 1), headings.style(canvas.tone(Tone::Quiet)));
        let rows = area;
        for index in self.shown.clone() {
            let style = |column: usize| match stressed {
                _ if index == self.selected => selection(canvas.colours),
                Some((stressed, tone)) if column == stressed => canvas.tone(tone),
                _ => canvas.tone(Tone::Plain),
            };
            let spans = columns.iter().map(|&column| cell(index + 1, column).style(style(column)));
            let (line, place) = (Line::from_iter(spans), take_lines(&mut area, 1));
            canvas.paint(place, line);
            canvas.hit(place, Target::Row(index, self.on_click));
        }
        let bar = Rect { x: rows.right() + 1, width: 1, ..rows };
        scroll_bar(canvas, bar, (self.shown.start, self.shown.len(), self.cells.len() - 1));
    }
}
