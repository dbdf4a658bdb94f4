//! Each pattern's accuracy and time in drills, beside those in games.

use super::progress_table::{ProgressTable, draw_paragraph, page_of, take_lines};
use super::{LARGEST_FOR_ONE, draw_tabs, shows_both};
use crate::files::config::Action;
use crate::learn::practice::PracticeLog;
use crate::message::{label, msg};
use crate::text::practice as words;
use crate::tui::app::Tone;
use crate::tui::app::screens::progress::{ProgressPage, Tab};
use crate::tui::ui::area::extent;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{FRAME, Panel};

/// The headings, and a blank line and two more for what the selected pattern is.
const LINES_AROUND_ROWS: u16 = 4;
/// The note gives way rather than leave fewer rows than this.
const LEAST_ROWS: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas<'_>, page: &ProgressPage, log: &PracticeLog) -> Footer {
    let (cx, window) = (canvas.cx, canvas.area);
    let size = (LARGEST_FOR_ONE.0.min(window.width.saturating_sub(2 * FRAME)), LARGEST_FOR_ONE.1);
    let panel = Panel::new(window, size, 1).draw(canvas, cx.text.word(label!("progress.title")));
    let mut rest = panel.body;
    let has_games = page.shown().is_some();
    if has_games && !shows_both(window) {
        draw_tabs(canvas, &mut rest, Tab::Patterns);
    }
    let mut hints = Vec::new();
    if let Some(selected) = page.selected_skill() {
        let note = [Tone::Quiet.say(msg!("results.method"))];
        let note_lines = extent(canvas.notice_lines(&note, rest.width).len());
        let room = rest.height.saturating_sub(LINES_AROUND_ROWS + note_lines).max(LEAST_ROWS);
        let skills = page.skills();
        let table = ProgressTable {
            cells: crate::text::practice_results::patterns_table(cx.text, log, &skills),
            shown: page_of(page.pattern, skills.len(), room),
            selected: Some(page.pattern),
            spare_columns: &[3, 5, 2, 4],
        };
        table.draw(canvas, &mut rest, |_, _| Tone::Plain);
        take_lines(&mut rest, 1);
        let about = Tone::Plain.say(words::about_skill(selected));
        draw_paragraph(canvas, &mut take_lines(&mut rest, 2), &[about]);
        draw_paragraph(canvas, &mut rest, &note);
        hints.extend([Hint::up_down(cx, label!("hint.choose")), Hint::of(cx, Action::Practise)]);
    } else {
        draw_paragraph(canvas, &mut rest, &[Tone::Quiet.say(msg!("results.nothing_met"))]);
    }
    hints.extend(has_games.then(|| Hint::enter(cx, label!("progress.to_trend"))));
    hints.push(Hint::back(cx));
    Footer::new(panel.footer, hints)
}
