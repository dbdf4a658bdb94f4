//! The screen into which a code, a link or a board is typed or pasted.

use ratatui::text::Span;
use unicode_width::UnicodeWidthChar;

use super::Draw;
use crate::message::{label, msg};
use crate::tui::app::Tone;
use crate::tui::app::screens::board_entry::BoardEntry;
use crate::tui::ui::area::row;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::Panel;

const FIELD_WIDTH: u16 = 72;
/// The field, and the rule under it.
const FIELD_LINES: u16 = 2;
const FOOTER_LINES: u16 = 4;

impl Draw for BoardEntry {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let cx = canvas.cx;
        let panel = Panel::under_logo(canvas, (FIELD_WIDTH, FIELD_LINES), FOOTER_LINES);
        let area = panel.draw(canvas, cx.text.word(label!("entry.title"))).body;
        let field = match self.single_line() {
            Some(text) => {
                let shown = last_columns(&(text + "_"), area.width.into());
                Span::styled(shown, canvas.tone(Tone::Plain))
            }
            None => canvas.span(Tone::Quiet, &msg!("entry.hidden")),
        };
        let rule = Span::styled("─".repeat(area.width.into()), canvas.tone(Tone::Quiet));

        canvas.paint(row(area, 0), field);
        canvas.paint(row(area, 1), rule);
        let hints = vec![Hint::enter(cx, label!("entry.play")), Hint::back(cx)];
        Footer::new(panel.footer, hints).saying([self.notice()])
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
