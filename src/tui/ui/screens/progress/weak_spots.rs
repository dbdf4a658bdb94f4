//! What games are lost to, and the patterns that cost the most time.

use ratatui::layout::Rect;

use super::progress_table::{ProgressTable, draw_paragraph, page_of, take_lines};
use crate::learn::coach::progress::Progress;
use crate::text::progress as words;
use crate::tui::app::Tone;
use crate::tui::ui::area::extent;
use crate::tui::ui::canvas::Canvas;

const COST_COLUMN: usize = 4;
/// The headings, and a blank line and two more for what the selected pattern is.
const LINES_AROUND_ROWS: u16 = 4;
/// Notes give way rather than leave fewer rows than this.
const LEAST_ROWS: u16 = 3;

pub(super) fn draw_losses(canvas: &mut Canvas<'_>, rest: &mut Rect, progress: &Progress) {
    draw_paragraph(canvas, rest, &[Tone::Plain.say(words::losses(progress))]);
}

pub(super) fn draw_ranking(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    progress: &Progress,
    selected: usize,
) {
    let ranked = progress.weak_spots.ranked();
    let notes = [Tone::Quiet.say(words::pricing(progress))];
    let Some(chosen) = ranked.get(selected) else {
        return draw_paragraph(canvas, &mut rest, &notes);
    };
    let note_lines = extent(canvas.notice_lines(&notes, rest.width).len());
    let room = rest.height.saturating_sub(LINES_AROUND_ROWS + note_lines).max(LEAST_ROWS);
    let table = ProgressTable {
        cells: crate::text::progress::weak_spots_table(canvas.cx.text, &ranked),
        shown: page_of(selected, ranked.len(), room),
        selected: Some(selected),
        spare_columns: &[1, 3, 2],
    };
    table.draw(
        canvas,
        &mut rest,
        |_, column| {
            if column == COST_COLUMN { Tone::Warning } else { Tone::Plain }
        },
    );
    take_lines(&mut rest, 1);
    let about = Tone::Plain.say(words::about(chosen.topic));
    draw_paragraph(canvas, &mut take_lines(&mut rest, 2), &[about]);
    draw_paragraph(canvas, &mut rest, &notes);
}
