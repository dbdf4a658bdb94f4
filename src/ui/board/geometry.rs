//! Where the parts of a board's screen go, for a given window.

use ratatui::layout::{Position, Rect};

use crate::config::{Colour, Theme};
use crate::core::Size;
use crate::ui::area::middle;

/// Widths and heights of a cell, largest first. A character is twice as high as it is wide.
/// No line is shared by two rows of cells, so a click is never between them.
const TILES: [(u16, u16); 5] = [(11, 5), (7, 3), (4, 2), (3, 1), (2, 1)];
/// A cell two lines high needs a page colour to draw its edge with.
const TILES_WITHOUT_PAGE_COLOUR: [(u16, u16); 4] = [(11, 5), (7, 3), (3, 1), (2, 1)];
const SEPARATED: [(u16, u16); 2] = [(4, 1), (2, 1)];

/// Two lines for a message and one for keys.
const LINES_BELOW: u16 = 3;
const SMALLEST: (u16, u16) = (2, 1);
/// In a window narrower than this, and at least this high, messages get a third line.
const NARROW: (u16, u16) = (80, 18);

/// What is given up to suit a small window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Usual,
    /// Column numbers take one line, so that expert still fits under tmux's status line.
    Low,
    /// A board that scrolls anyway gives a row to the message.
    Narrow,
}

/// How column numbers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Numbering {
    Inline,
    /// Two digits, one above the other.
    Stacked,
    /// Every fifth, and the cursor's.
    Sparse,
}

#[derive(Clone, Debug)]
pub(in crate::ui) struct Geometry {
    pub(in crate::ui) cell_width: u16,
    pub(in crate::ui) cell_height: u16,
    /// The rows and columns in view.
    pub(in crate::ui) rows: u16,
    pub(in crate::ui) cols: u16,
    pub(in crate::ui) grid: Rect,
    pub(in crate::ui) numbering: Numbering,
    /// The room for a row's number, on each side.
    pub(in crate::ui) gutter: u16,
    pub(in crate::ui) header: Rect,
    /// The message, and on its last line the keys.
    pub(in crate::ui) footer: Rect,
}

impl Numbering {
    pub(in crate::ui) fn height(self) -> u16 {
        if self == Self::Stacked { 2 } else { 1 }
    }
}

fn digits(number: u16) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

impl Geometry {
    /// The largest cells with which the whole board fits, or else the smallest, scrolling.
    pub(in crate::ui) fn new(area: Rect, size: Size, theme: &Theme) -> Self {
        let has_separator = theme.glyphs.separator != ' ';
        let scales: &[(u16, u16)] = if has_separator {
            &SEPARATED
        } else if theme.colours.page == Colour::Default || theme.glyphs.ascii {
            &TILES_WITHOUT_PAGE_COLOUR
        } else {
            &TILES
        };
        let at =
            |scale: (u16, u16), fit: Fit| Self::at_scale(area, size, scale, has_separator, fit);
        let is_whole =
            |geometry: &Self| (geometry.rows, geometry.cols) == (size.rows(), size.cols());
        let whole = scales
            .iter()
            .map(|&scale| at(scale, Fit::Usual))
            .chain([at(SMALLEST, Fit::Low)])
            .find(is_whole);
        let is_narrow = area.width < NARROW.0 && area.height >= NARROW.1;
        whole.unwrap_or_else(|| at(SMALLEST, if is_narrow { Fit::Narrow } else { Fit::Usual }))
    }

    fn at_scale(
        area: Rect,
        size: Size,
        (cell_width, cell_height): (u16, u16),
        closed: bool,
        fit: Fit,
    ) -> Self {
        let numbering = match digits(size.cols()) {
            digits if digits < cell_width => Numbering::Inline,
            2 if fit != Fit::Low => Numbering::Stacked,
            _ => Numbering::Sparse,
        };
        let gutter = digits(size.rows()) + 1;
        let lines_below = LINES_BELOW + u16::from(fit == Fit::Narrow);
        let frame = (2 * gutter + u16::from(closed), 1 + 2 * numbering.height() + lines_below);
        let fitting = |bars: (u16, u16)| {
            let rows = area.height.saturating_sub(frame.1 + bars.1) / cell_height;
            let cols = area.width.saturating_sub(frame.0 + bars.0) / cell_width;
            (rows.clamp(1, size.rows()), cols.clamp(1, size.cols()))
        };
        // Each scroll bar takes room, which may call for the other.
        let bars_for = |(rows, cols): (u16, u16)| {
            (4 * u16::from(rows < size.rows()), u16::from(cols < size.cols()))
        };
        let bars = bars_for(fitting(bars_for(fitting((0, 0)))));
        let (rows, cols) = fitting(bars);

        let (width, height) = (cols * cell_width + u16::from(closed), rows * cell_height);
        let spare = area.height.saturating_sub(height + frame.1 + bars.1);
        let [gap_below, gap_above, third_line] = [1, 2, 4].map(|from| u16::from(spare >= from));
        let top = area.y + (spare - gap_below - gap_above - third_line) / 2;
        let grid =
            Rect { y: top + 1 + gap_above + numbering.height(), height, ..middle(area, width) };
        let below = grid.bottom() + numbering.height() + bars.1 + gap_below;
        let header = Rect { y: top, height: 1, ..middle(area, width) };
        let footer = Rect { y: below, height: lines_below + third_line, ..middle(area, 100) };
        Self { cell_width, cell_height, rows, cols, grid, numbering, gutter, header, footer }
    }

    /// The top left character of a cell, counted from the first in view.
    pub(in crate::ui) fn corner(&self, row: u16, col: u16) -> Position {
        Position::new(self.grid.x + col * self.cell_width, self.grid.y + row * self.cell_height)
    }

    /// Where in a cell its glyph stands. A separator takes the first column.
    pub(in crate::ui) fn glyph_offset(&self) -> Position {
        let is_separated = self.grid.width > self.cols * self.cell_width;
        Position::new((self.cell_width - u16::from(!is_separated)) / 2, self.cell_height / 2)
    }
}
