//! The top of a report: its findings, and the pace graph under them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::below;
use crate::files::config::Action;
use crate::game::Measure;
use crate::learn::coach::{FEWEST_POINTS, PacePoint, Report};
use crate::message::msg;
use crate::text::{phrases, records, report};
use crate::tui::app::{Target, Tone};
use crate::tui::ui::area::{extent, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::chart::{self, Layer, Plot, Scale, Stroke};
use crate::tui::ui::style::{ink, selection};
use crate::tui::ui::wrap::wrap;

/// Findings have no numbers, as many begin with one.
const BULLET: &str = " ▸ ";
const INDENT: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, report: &Report, selected: usize) {
    let used = draw_findings(canvas, area, report, selected);
    let rest = below(area, used + 1);
    if rest.height >= chart::LEAST_LINES && report.pace.len() >= FEWEST_POINTS {
        draw_pace(canvas, rest, report);
    }
}

/// Returns how many lines it used.
fn draw_findings(canvas: &mut Canvas<'_>, area: Rect, report: &Report, selected: usize) -> u16 {
    if report.findings.is_empty() {
        let lines =
            canvas.notice_lines(&[Tone::Plain.say(report::no_findings(report))], area.width);
        let used = extent(lines.len());
        canvas.lines(area, lines);
        return used;
    }
    let wrapped = |finding| wrap(&canvas.say(&report::finding(finding)), area.width - INDENT);
    let findings: Vec<Vec<String>> = report.findings.iter().map(wrapped).collect();
    let all_fit = findings.iter().map(Vec::len).sum::<usize>() <= area.height.into();
    let mut used = 0;
    for (index, lines) in findings.into_iter().enumerate().skip(if all_fit { 0 } else { selected })
    {
        let mut margin = BULLET.to_owned();
        for text in lines {
            let line = if index == selected {
                Line::styled(margin + &text, selection(canvas.colours))
            } else {
                Line::from(vec![Span::styled(margin, canvas.tone(Tone::Warning)), text.into()])
            };
            canvas.paint(row(area, used), line);
            canvas.hit(row(area, used), Target::Row(index, Some(Action::Choose)));
            margin = " ".repeat(INDENT.into());
            used += 1;
        }
    }
    used
}

/// The share of the 3BV cleared as time went by, over the same for the player's best game.
/// Shares, because the two boards differ in 3BV.
fn draw_pace(canvas: &mut Canvas<'_>, area: Rect, report: &Report) {
    let (text, colours) = (&canvas.cx.text, canvas.colours);
    let layer = |pace: &[PacePoint], bbbv: usize, colour| Layer {
        points: pace
            .iter()
            .map(|point| (point.seconds, 100.0 * point.cleared as f64 / bbbv.max(1) as f64))
            .collect(),
        stroke: Stroke::Line,
        colour,
    };
    let mut title = Line::from(text.say(&msg!("report_page.pace")));
    let mut layers = Vec::new();
    for (pace, bbbv, name, colour) in [
        (&report.pace, report.bbbv, msg!("report_page.this_game"), colours.accent),
        (&report.best_pace, report.best_bbbv(), msg!("report_page.best_game"), colours.digits[0]),
    ] {
        if pace.len() >= FEWEST_POINTS {
            title.push_span(Span::styled(format!("   {}", text.say(&name)), ink(colour)));
            layers.insert(0, layer(pace, bbbv, colour));
        }
    }
    let ends = layers.iter().filter_map(|layer| layer.points.last());
    let seconds = ends.map(|end| end.0).fold(0.0, f64::max);

    let x =
        Scale::new(0.0, seconds, |value| text.show(&records::axis_label(Measure::Seconds, value)));
    let y = Scale::new(0.0, 100.0, |value| text.say(&phrases::percent(value, 0)));
    Plot { title, layers, x, y }.draw(canvas, area);
}
