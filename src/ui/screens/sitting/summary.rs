//! The end of a sitting: how it went, what improved, and what is due next.

use ratatui::text::{Line, Span};

use crate::app::Tone;
use crate::message::label;
use crate::practice::{Sitting, SittingPlan, SittingSummary, SkillChange};
use crate::text::practice_results as words;
use crate::ui::area::extent;
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint};
use crate::ui::panel::{self, FRAME};

const TEXT_WIDTH: u16 = 70;
/// The frame, the hints, the table's headings and the blank lines around the table.
const LINES_AROUND: usize = 7;

pub(super) fn draw(canvas: &mut Canvas<'_>, sitting: &Sitting, summary: &SittingSummary) -> Footer {
    let cx = canvas.cx;
    let width = TEXT_WIDTH.min(canvas.area.width - FRAME);
    let tone = if 2 * summary.all.right >= summary.all.asked { Tone::Good } else { Tone::Plain };
    let mut lines = canvas.notice_lines(&[tone.say(words::result(sitting, summary))], width);
    let what_comes_next =
        words::what_comes_next(sitting, summary).into_iter().map(|text| Tone::Plain.say(text));
    let what_comes_next = canvas.notice_lines(&Vec::from_iter(what_comes_next), width);
    let room = usize::from(canvas.area.height)
        .saturating_sub(LINES_AROUND + lines.len() + what_comes_next.len());
    let table = table(canvas, summary, room);
    if table.len() > 1 && table.iter().all(|line| extent(line.width()) <= canvas.area.width - FRAME)
    {
        lines.push(Line::default());
        lines.extend(table);
    }
    lines.push(Line::default());
    lines.extend(what_comes_next);
    let title = canvas.say(&crate::text::practice::title(sitting));
    let panel = panel::draw_lines(canvas, &title, lines);
    let next = match (sitting.plan(), sitting.plan().next()) {
        (_, SittingPlan::Lesson(_)) => label!("lessons_page.next"),
        (SittingPlan::Lesson(_), _) => label!("practice.hint"),
        (SittingPlan::Run, _) => label!("hint.again"),
        _ => label!("practice.more"),
    };
    Footer::new(panel.footer, vec![Hint::enter(cx, next), Hint::back(cx)])
}

/// The headings, and a row for each of the first `most` skills.
fn table(canvas: &Canvas<'_>, summary: &SittingSummary, most: usize) -> Vec<Line<'static>> {
    let results = &summary.skills[..most.min(summary.skills.len())];
    let tones = results.iter().map(|result| match result.change {
        Some(change) if SkillChange::is_better(change) => Tone::Good,
        _ => Tone::Plain,
    });
    let rows = canvas
        .cx
        .text
        .sitting_table(results)
        .into_iter()
        .zip([Tone::Quiet].into_iter().chain(tones));
    rows.map(|(row, tone)| Line::from(Span::styled(row.join("  "), canvas.tone(tone))).centered())
        .collect()
}
