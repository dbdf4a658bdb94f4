//! The end of a sitting: how it went, what has changed, and what is due next.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::files::config::Action;
use crate::learn::practice::{Sitting, SittingPlan, SittingSummary};
use crate::message::{Message, label};
use crate::text::practice_results as words;
use crate::tui::app::screens::sitting::ActiveSitting;
use crate::tui::app::{Context, Room, Tone};
use crate::tui::ui::area::extent;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FRAME, HINT_LINES};
use crate::tui::ui::scroll_bar::scroll_bar;
use crate::tui::ui::wrap::wrap;

const TEXT_WIDTH: u16 = 70;

pub(super) fn measure(
    cx: &Context,
    area: Rect,
    sitting: &Sitting,
    summary: &SittingSummary,
) -> Room {
    let lines = extent(lines(cx, area, sitting, summary).len());
    Room { overflow: (lines + FRAME + HINT_LINES).saturating_sub(area.height), ..Room::default() }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    active: &ActiveSitting,
    summary: &SittingSummary,
) -> Footer {
    let (cx, sitting) = (canvas.cx, &active.sitting);
    let lines = lines(cx, canvas.area, sitting, summary);
    let (first, total) = (usize::from(active.scroll), lines.len());
    let styled = |(tone, text)| Line::styled(text, canvas.tone(tone)).centered();
    let mut lines: Vec<Line<'_>> = lines.into_iter().map(styled).collect();
    // The lines that are scrolled away still set the panel's size.
    lines.rotate_left(first.min(total));
    let title = canvas.say(&crate::text::practice::title(sitting));
    let panel = panel::draw_lines(canvas, &title, lines);
    let shown = usize::from(panel.body.height);
    scroll_bar(canvas, panel.right_side(), (first, shown, total));
    let scrolling = (shown < total).then(|| Hint::up_down(cx, label!("hint.scroll")));
    let onwards = match (sitting.plan(), sitting.plan().next()) {
        (SittingPlan::Lesson(_), SittingPlan::Lesson(_)) => label!("lessons_page.next"),
        (SittingPlan::Lesson(_), _) => label!("practice.hint"),
        (SittingPlan::Run, _) => label!("hint.again"),
        _ => label!("practice.more"),
    };
    let play = if sitting.lesson().is_some() {
        label!("lessons_page.play")
    } else {
        label!("practice.play")
    };
    let hints = scrolling.into_iter().chain([
        Hint::enter(cx, play),
        Hint::worded(cx, Action::Skip, onwards),
        Hint::back(cx),
    ]);
    Footer::new(panel.footer, hints.collect())
}

/// The result, a row for each skill, and what comes next. A narrow window has sentences for rows.
fn lines(
    cx: &Context,
    area: Rect,
    sitting: &Sitting,
    summary: &SittingSummary,
) -> Vec<(Tone, String)> {
    let room = area.width - FRAME;
    let wrapped = |tone: Tone, message: &Message| {
        wrap(&cx.text.say(message), TEXT_WIDTH.min(room)).into_iter().map(move |line| (tone, line))
    };
    let blank = || (Tone::Plain, String::new());
    let tone = if 2 * summary.all.right >= summary.all.asked { Tone::Good } else { Tone::Plain };
    let mut lines = Vec::from_iter(wrapped(tone, &words::result(sitting, summary)));
    let is_better = summary.change.is_some_and(|change| change.what.is_better());
    let tone = if is_better { Tone::Good } else { Tone::Plain };
    lines.extend(words::change(summary).iter().flat_map(|change| wrapped(tone, change)));
    if !summary.skills.is_empty() {
        lines.push(blank());
        let table = words::sitting_table(cx.text, &summary.skills);
        let rows: Vec<String> = table.iter().map(|row| row.join("  ")).collect();
        if rows.iter().all(|row| extent(row.width()) <= room) {
            lines.extend([Tone::Quiet].into_iter().chain(std::iter::repeat(Tone::Plain)).zip(rows));
        } else {
            let results = summary.skills.iter().map(words::skill_result);
            lines.extend(results.flat_map(|result| wrapped(Tone::Plain, &result)));
        }
    }
    lines.push(blank());
    let next = words::what_comes_next(sitting, summary);
    lines.extend(next.iter().flat_map(|message| wrapped(Tone::Plain, message)));
    lines
}
