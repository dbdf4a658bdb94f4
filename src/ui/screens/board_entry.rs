//! The screen into which a code, a link or a board is typed or pasted.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::Draw;
use crate::app::Tone;
use crate::app::screens::board_entry::BoardEntry;
use crate::message::{label, msg};
use crate::ui::area::{middle, row};
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};

const FIELD_WIDTH: u16 = 76;
/// The title, the field and its rule, and a blank line after each of the two.
const FIELD_LINES: u16 = 5;
const FOOTER_LINES: u16 = 4;

impl Draw for BoardEntry {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let top = canvas.area.height.saturating_sub(FIELD_LINES + FOOTER_LINES) / 2;
        let area = Rect { y: top, height: FIELD_LINES, ..middle(canvas.area, FIELD_WIDTH) };
        let title = canvas.span(Tone::Warning, &msg!("entry.title"));
        let field = match self.single_line() {
            Some(text) => {
                let shown = last_columns(&(text + "_"), area.width.into());
                Span::styled(shown, canvas.tone(Tone::Plain))
            }
            None => canvas.span(Tone::Quiet, &msg!("entry.hidden")),
        };
        let rule = Span::styled("─".repeat(area.width.into()), canvas.tone(Tone::Quiet));
        canvas.paint(row(area, 0), Line::from(title).centered());
        canvas.paint(row(area, 2), field);
        canvas.paint(row(area, 3), rule);
        let hints = vec![Hint::enter(cx, label!("entry.play")), Hint::back(cx)];
        let below = Rect { y: area.bottom(), height: FOOTER_LINES, ..area };
        Footer::new(below, hints).saying([self.notice()])
    }
}

/// As much of the end of `text` as fits in `width` columns.
fn last_columns(text: &str, width: usize) -> String {
    let mut used = 0;
    for (at, character) in text.char_indices().rev() {
        used += character.width().unwrap_or(0);
        if used > width {
            return text[at + character.len_utf8()..].to_owned();
        }
    }
    text.to_owned()
}
