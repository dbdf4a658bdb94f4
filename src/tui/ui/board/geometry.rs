//! Where the parts of a board's screen go, for a given window.

use ratatui::layout::{Position, Rect};

use crate::core::Size;
use crate::files::config::{Theme, TileCap};
use crate::tui::ui::area::middle;

/// Widths and heights of a tile, largest first. A character is twice as high as it is wide, so all
/// but 3x1 are square. No line is shared by two rows of tiles, so a click is never between them.
const TILES: [(u16, u16); 7] = [(12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1)];
/// Without block characters, only an odd size has a middle for its glyph.
const ASCII_TILES: [(u16, u16); 4] = [(11, 5), (7, 3), (3, 1), (2, 1)];
const SEPARATED: [(u16, u16); 2] = [(4, 1), (2, 1)];

/// Two lines for a message and one for keys.
const LINES_BELOW: u16 = 3;
const SMALLEST: (u16, u16) = (2, 1);
/// In a window narrower than this, messages take more lines.
const NARROW_WIDTH: u16 = 80;
/// A narrow window this high has one more line to spare for them.
const SPARING_HEIGHT: u16 = 18;

/// What is given up to suit a small window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Usual,
    /// Column numbers are never stacked, so that expert still fits under tmux's status line.
    Low,
    /// As `Low`, and the message has one line less.
    Tight,
    /// A board that scrolls anyway gives rows to the message.
    Narrow,
}

/// How column numbers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::ui) enum Numbering {
    /// On one line: the columns that are this far apart, and the cursor's.
    Every(u16),
    /// Two digits, one above the other.
    Stacked,
}

/// The characters that one tile takes, with its share of what lies between tiles.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui::ui) struct TileShape {
    pub(in crate::tui::ui) width: u16,
    pub(in crate::tui::ui) height: u16,
    /// Whether the last column and the upper half of the first line are left free.
    pub(super) has_gaps: bool,
    /// Whether the first column holds the theme's separator.
    pub(super) is_separated: bool,
}

impl TileShape {
    fn new((width, height): (u16, u16), theme: &Theme) -> Self {
        let is_separated = theme.glyphs.separator != ' ';
        Self { width, height, has_gaps: height > 1 && !theme.glyphs.ascii, is_separated }
    }

    /// The characters that are wholly the tile's own, counted from its corner.
    pub(super) fn face(self) -> Rect {
        let (gap, separator) = (u16::from(self.has_gaps), u16::from(self.is_separated));
        Rect::new(separator, gap, self.width - gap - separator, self.height - gap)
    }

    /// Where a single glyph stands, counted from the tile's corner.
    pub(super) fn middle(self) -> Position {
        let face = self.face();
        Position::new(face.x + (face.width - 1) / 2, self.height / 2)
    }
}

#[derive(Clone, Debug)]
pub(in crate::tui::ui) struct Geometry {
    pub(in crate::tui::ui) tile: TileShape,
    /// The rows and columns in view.
    pub(in crate::tui::ui) rows: u16,
    pub(in crate::tui::ui) cols: u16,
    pub(in crate::tui::ui) grid: Rect,
    pub(in crate::tui::ui) numbering: Numbering,
    /// The room for a row's number, on each side.
    pub(in crate::tui::ui) gutter: u16,
    pub(in crate::tui::ui) header: Rect,
    /// The message, and on its last line the keys.
    pub(in crate::tui::ui) footer: Rect,
}

impl Numbering {
    pub(in crate::tui::ui) fn height(self) -> u16 {
        if self == Self::Stacked { 2 } else { 1 }
    }
}

fn digits(number: u16) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

fn most_lines(cap: TileCap) -> u16 {
    match cap {
        TileCap::Auto => u16::MAX,
        TileCap::Large => 3,
        TileCap::Medium => 2,
        TileCap::Small => 1,
    }
}

impl Geometry {
    /// The largest tiles with which the whole board fits, or else the smallest, scrolling.
    pub(in crate::tui::ui) fn new(area: Rect, size: Size, theme: &Theme) -> Self {
        Self::capped(area, size, theme, TileCap::Auto)
    }

    /// The same, with no tile larger than `cap`.
    pub(super) fn capped(area: Rect, size: Size, theme: &Theme, cap: TileCap) -> Self {
        let scales: &[(u16, u16)] = if theme.glyphs.separator != ' ' {
            &SEPARATED
        } else if theme.glyphs.ascii {
            &ASCII_TILES
        } else {
            &TILES
        };
        let at = |scale: (u16, u16), fit: Fit| {
            Self::with_tile(area, size, TileShape::new(scale, theme), fit)
        };
        let is_whole =
            |geometry: &Self| (geometry.rows, geometry.cols) == (size.rows(), size.cols());
        let whole = scales
            .iter()
            .filter(|scale| scale.1 <= most_lines(cap))
            .map(|&scale| at(scale, Fit::Usual))
            .chain([at(SMALLEST, Fit::Low), at(SMALLEST, Fit::Tight)])
            .find(is_whole);
        let is_narrow = area.width < NARROW_WIDTH;
        whole.unwrap_or_else(|| at(SMALLEST, if is_narrow { Fit::Narrow } else { Fit::Usual }))
    }

    fn with_tile(area: Rect, size: Size, tile: TileShape, fit: Fit) -> Self {
        let has_closing_line = tile.is_separated;
        let numbering = match digits(size.cols()) {
            2 if has_closing_line && tile.width == 2 && !matches!(fit, Fit::Low | Fit::Tight) => {
                Numbering::Stacked
            }
            digits => Numbering::Every((digits + 1).div_ceil(tile.width)),
        };
        let gutter = digits(size.rows()) + 1;
        let mut lines_below = LINES_BELOW - u16::from(fit == Fit::Tight);
        if fit == Fit::Narrow {
            lines_below += u16::from(numbering != Numbering::Stacked);
            lines_below += u16::from(area.height >= SPARING_HEIGHT);
        }
        let frame =
            (2 * gutter + u16::from(has_closing_line), 1 + 2 * numbering.height() + lines_below);
        let fitting = |bars: (u16, u16)| {
            let rows = area.height.saturating_sub(frame.1 + bars.1) / tile.height;
            let cols = area.width.saturating_sub(frame.0 + bars.0) / tile.width;
            (rows.clamp(1, size.rows()), cols.clamp(1, size.cols()))
        };
        // Each scroll bar takes room, which may call for the other.
        let bars_for = |(rows, cols): (u16, u16)| {
            (4 * u16::from(rows < size.rows()), u16::from(cols < size.cols()))
        };
        let bars = bars_for(fitting(bars_for(fitting((0, 0)))));
        let (rows, cols) = fitting(bars);

        let (width, height) = (cols * tile.width + u16::from(has_closing_line), rows * tile.height);
        let spare = area.height.saturating_sub(height + frame.1 + bars.1);
        // Spare lines go first to the message, and then to the gaps below and above the board.
        let [third_line, gap_below, gap_above] = [1, 2, 3].map(|from| u16::from(spare >= from));
        let top = area.y + (spare - gap_below - gap_above - third_line) / 2;
        let grid =
            Rect { y: top + 1 + gap_above + numbering.height(), height, ..middle(area, width) };
        let below = grid.bottom() + numbering.height() + bars.1 + gap_below;
        let header = Rect { y: top, height: 1, ..middle(area, width) };
        let footer = Rect { y: below, height: lines_below + third_line, ..middle(area, 100) };
        Self { tile, rows, cols, grid, numbering, gutter, header, footer }
    }

    /// The top left character of a cell, counted from the first in view.
    pub(in crate::tui::ui) fn corner(&self, row: u16, col: u16) -> Position {
        Position::new(self.grid.x + col * self.tile.width, self.grid.y + row * self.tile.height)
    }
}
