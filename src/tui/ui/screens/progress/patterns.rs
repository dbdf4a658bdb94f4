//! Each pattern's accuracy and time in drills, beside those in games.

use ratatui::layout::Rect;

use super::progress_table::{ProgressTable, draw_paragraph, page_of, room_for_rows, take_lines};
use crate::files::config::Action;
use crate::learn::practice::PracticeLog;
use crate::message::{label, msg};
use crate::text::{practice as words, practice_results};
use crate::tui::app::Tone;
use crate::tui::app::screens::progress::ProgressPage;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::Hint;

/// The lines for what the selected pattern is.
const LINES_ABOUT_ROW: u16 = 2;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    page: &ProgressPage,
    log: &PracticeLog,
) -> Vec<Hint> {
    let cx = canvas.cx;
    let Some(selected) = page.selected_skill() else {
        draw_paragraph(canvas, &mut rest, &[Tone::Quiet.say(msg!("results.nothing_met"))]);
        return Vec::new();
    };
    let (note, skills) = ([Tone::Quiet.say(msg!("results.method"))], page.skills());
    let above = Rect { height: rest.height.saturating_sub(LINES_ABOUT_ROW), ..rest };
    let table = ProgressTable {
        cells: practice_results::patterns_table(cx.text, log, &skills),
        shown: page_of(page.row(), skills.len(), room_for_rows(canvas, above, &note)),
        selected: page.row(),
        on_click: None,
        spare_columns: &[3, 5, 2, 4],
    };
    table.draw(canvas, &mut rest, None);
    take_lines(&mut rest, 1);
    let about = Tone::Plain.say(words::about_skill(selected));
    draw_paragraph(canvas, &mut take_lines(&mut rest, LINES_ABOUT_ROW), &[about]);
    draw_paragraph(canvas, &mut rest, &note);
    vec![Hint::of(cx, Action::Practise), Hint::up_down(cx, label!("hint.choose"))]
}
