//! The line under a board that says what the odds on it mean.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{extent, row};
use super::canvas::Canvas;
use super::style::{colour, highlight, ink};
use super::tile::SHADE_STEPS;
use crate::message::{Label, label};

/// The legend is left out unless a line for a message and one for the keys remain.
const LINES_TO_LEAVE: u16 = 2;

/// Draws it on the first line of `area`, if there is room. Gives what is left of `area`.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let line = legend(canvas);
    if area.height <= LINES_TO_LEAVE || extent(line.width()) > area.width {
        return area;
    }
    canvas.paint(row(area, 0), line.centered());
    Rect { y: area.y + 1, height: area.height - 1, ..area }
}

fn legend(canvas: &Canvas<'_>) -> Line<'static> {
    let (colours, glyphs) = (canvas.colours, &canvas.cx.theme.glyphs);
    let word =
        |label: Label| Span::styled(format!(" {} ", canvas.cx.text.word(label)), ink(colours.dim));
    let sample = |text: String, style: Style| Span::styled(format!(" {text} "), style);
    let heat = |shade: usize| ink(colours.on_heat).bg(colour(colours.heat[shade]));

    let safe = highlight(colours, colours.safe, Default::default());
    let mut spans = vec![sample(glyphs.safe.into(), safe), word(label!("legend.safe"))];
    spans.extend([" ".into(), sample(glyphs.mine.into(), heat(4)), word(label!("legend.mine"))]);
    spans.push(" ".into());
    for (shade, from) in [0.01].into_iter().chain(SHADE_STEPS).enumerate() {
        spans.push(sample(format!("{:.0}+", from * 100.0), heat(shade)));
    }
    spans.push(word(label!("legend.chance")));
    Line::from(spans)
}
