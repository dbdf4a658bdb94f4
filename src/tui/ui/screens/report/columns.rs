//! Groups of labelled figures, which flow down columns and on to further pages.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::tui::app::{Target, Tone};
use crate::tui::ui::area::{extent, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::panel::Panel;
use crate::tui::ui::scroll_bar::scroll_bar;
use crate::tui::ui::style::selection;

/// The least room between a label and its value, and between two columns.
const GAP: usize = 2;

pub(super) struct FigureGroup {
    pub(super) heading: String,
    /// The number of its first row, among all the rows of the report.
    pub(super) first_row: usize,
    /// Each label, and its value.
    pub(super) rows: Vec<[String; 2]>,
}

enum ColumnLine<'a> {
    Blank,
    Heading(&'a str),
    Row { number: usize, label: &'a str, value: &'a str },
}

#[derive(Default)]
struct Column<'a> {
    entries: Vec<ColumnLine<'a>>,
    widest_label: usize,
    widest_value: usize,
    /// The width that it needs if long values may start left of the others.
    least_width: usize,
}

impl<'a> Column<'a> {
    fn push(&mut self, entry: ColumnLine<'a>) {
        match entry {
            ColumnLine::Blank => {}
            ColumnLine::Heading(heading) => {
                self.least_width = self.least_width.max(heading.width())
            }
            ColumnLine::Row { label, value, .. } => {
                self.widest_label = self.widest_label.max(label.width());
                self.widest_value = self.widest_value.max(value.width());
                self.least_width = self.least_width.max(label.width() + GAP + value.width());
            }
        }
        self.entries.push(entry);
    }

    /// The width at which all its values line up.
    fn aligned_width(&self) -> usize {
        self.least_width.max(self.widest_label + GAP + self.widest_value)
    }

    fn has_row(&self, wanted: usize) -> bool {
        self.entries
            .iter()
            .any(|entry| matches!(entry, ColumnLine::Row { number, .. } if *number == wanted))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, selected: usize) {
        for (offset, entry) in (0..).zip(&self.entries) {
            let place = row(area, offset);
            match *entry {
                ColumnLine::Blank => {}
                ColumnLine::Heading(heading) => {
                    canvas.paint(place, Span::styled(heading, canvas.tone(Tone::Warning)));
                }
                ColumnLine::Row { number, label, value } => {
                    let is_selected = number == selected;
                    let [label_style, value_style] = match is_selected {
                        true => [selection(canvas.colours); 2],
                        false => [Tone::Quiet, Tone::Plain].map(|tone| canvas.tone(tone)),
                    };
                    canvas.paint(place, Line::styled(label, label_style));
                    // In a narrow column the value covers the end of its label.
                    let latest = usize::from(place.width).saturating_sub(value.width() + 1);
                    let indent = extent(latest.min(self.widest_label + GAP - 1));
                    let rest = Rect { x: place.x + indent, width: place.width - indent, ..place };
                    canvas.paint(rest, Line::styled(format!(" {value}"), value_style));
                    canvas.hit(place, Target::Row(number, None));
                }
            }
        }
    }
}

/// A group that does not fit in the rest of a column starts the next. One that is too long
/// for any column is shared out evenly.
fn flow(groups: &[FigureGroup], height: usize) -> Vec<Column<'_>> {
    let mut columns = Vec::new();
    let mut column = Column::default();
    for group in groups {
        if !column.entries.is_empty() {
            if column.entries.len() + 2 + group.rows.len() > height {
                columns.push(std::mem::take(&mut column));
            } else {
                column.push(ColumnLine::Blank);
            }
        }
        column.push(ColumnLine::Heading(&group.heading));
        let parts = group.rows.len().div_ceil(height.saturating_sub(1).max(1));
        for (index, [label, value]) in group.rows.iter().enumerate() {
            if index > 0 && index % group.rows.len().div_ceil(parts) == 0 {
                columns.push(std::mem::take(&mut column));
                column.push(ColumnLine::Blank);
            }
            column.push(ColumnLine::Row { number: group.first_row + index, label, value });
        }
    }
    columns.push(column);
    columns
}

fn total(widths: impl Iterator<Item = usize>) -> usize {
    widths.map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

/// Draws in `area` of `panel` the page of columns that has the `selected` row, or else the first.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    panel: Panel,
    area: Rect,
    groups: &[FigureGroup],
    selected: usize,
) {
    let room = usize::from(area.width);
    let mut pages: Vec<Vec<Column<'_>>> = Vec::new();
    for column in flow(groups, area.height.into()) {
        let widths = |page: &[Column<'_>]| total(page.iter().map(|column| column.least_width));
        match pages.last_mut() {
            Some(page) if widths(page) + GAP + column.least_width <= room => page.push(column),
            _ => pages.push(vec![column]),
        }
    }
    let has_selected = |page: &Vec<Column<'_>>| page.iter().any(|column| column.has_row(selected));
    let nth = pages.iter().position(has_selected).unwrap_or(0);
    let page = &pages[nth];
    let can_align = total(page.iter().map(Column::aligned_width)) <= room;
    let width_of =
        |column: &Column<'_>| if can_align { column.aligned_width() } else { column.least_width };
    let spare = room.saturating_sub(total(page.iter().map(width_of))) / (page.len() + 1);
    let mut x = area.x + extent(spare);
    for column in page {
        let width = extent(width_of(column).min(room));
        column.draw(canvas, Rect { x, width, ..area }, selected);
        x += width + extent(GAP + spare);
    }
    scroll_bar(canvas, panel.right_side(), (nth, 1, pages.len()));
}
