//! The games that hold the records, and the totals under them.

use ratatui::layout::Rect;

use super::progress_table::{ProgressTable, draw_paragraph, page_of, room_for_rows, take_lines};
use crate::files::config::Action;
use crate::message::label;
use crate::text::progress as words;
use crate::tui::app::Tone;
use crate::tui::app::screens::progress::{KindProgress, ProgressPage};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::Hint;

const VALUE_COLUMN: usize = 1;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    page: &ProgressPage,
    contents: &KindProgress,
) -> Vec<Hint> {
    let (cx, best) = (canvas.cx, &contents.best);
    let totals = words::totals(&contents.stats).into_iter().map(|line| Tone::Plain.say(line));
    let totals = Vec::from_iter(totals);
    let mut hints = Vec::new();
    if !best.is_empty() {
        let table = ProgressTable {
            cells: words::best_games_table(cx.text, best, &contents.zone),
            shown: page_of(page.row(), best.len(), room_for_rows(canvas, rest, &totals)),
            selected: page.row(),
            on_click: Some(Action::Choose),
            spare_columns: &[3, 2],
        };
        table.draw(canvas, &mut rest, Some((VALUE_COLUMN, Tone::Good)));
        take_lines(&mut rest, 1);
        hints =
            vec![Hint::enter(cx, label!("hint.review")), Hint::up_down(cx, label!("hint.choose"))];
    }
    draw_paragraph(canvas, &mut rest, &totals);
    hints
}
