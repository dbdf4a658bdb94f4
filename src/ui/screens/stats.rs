//! The statistics of one kind of board: figures, and charts of its wins.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Sparkline;

use super::Draw;
use super::games::placeholder;
use crate::app::screens::stats::StatsPage;
use crate::app::{Target, Tone};
use crate::config::{Action, Colour, Direction};
use crate::game::{Measure, Stats};
use crate::message::label;
use crate::message::{Arg, Message, msg};
use crate::text::records;
use crate::ui::area::{extent, middle, row};
use crate::ui::canvas::Canvas;
use crate::ui::footer::{Footer, Hint, draw_placeholder};
use crate::ui::style::ink;

/// A chart needs a title, two lines of bars, a scale and a gap.
const CHART_LINES: u16 = 5;
const LARGEST: (u16, u16) = (120, 36);
/// The heights that a bar is scaled to.
const BAR_STEPS: f64 = 1000.0;

impl Draw for StatsPage {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let history = self.history.as_deref();
        match history
            .and_then(|history| Some((history.stats.get(self.selected)?, history.stats.len())))
        {
            Some((stats, kinds)) => draw_kind(canvas, stats, kinds > 1),
            None => draw_placeholder(canvas, placeholder(history)),
        }
    }
}

fn draw_kind(canvas: &mut Canvas<'_>, stats: &Stats, has_others: bool) -> Footer {
    let (cx, height) = (canvas.cx, canvas.area.height.min(LARGEST.1));
    let area = Rect {
        y: (canvas.area.height - height) / 2,
        height,
        ..middle(canvas.area, LARGEST.0.min(canvas.area.width - 2))
    };
    let title = canvas.say(&records::kind(stats.kind));
    let title = if has_others { format!("‹ {title} ›") } else { title };
    canvas.paint(row(area, 0), Line::styled(title, canvas.tone(Tone::Warning)).centered());
    canvas.hit(row(area, 0), Target::Key(Action::Move(Direction::Right)));
    canvas.hit(
        Rect { width: area.width / 2, ..row(area, 0) },
        Target::Key(Action::Move(Direction::Left)),
    );

    let line = |[label, figures]: [String; 2]| {
        Line::from(vec![Span::styled(label, ink(canvas.colours.dim)), "  ".into(), figures.into()])
    };
    let lines: Vec<Line<'_>> = cx.text.stats_table(stats).into_iter().map(line).collect();
    let widest = extent(lines.iter().map(Line::width).max().unwrap_or(0));
    let figures = Rect { y: area.y + 2, height: extent(lines.len()), ..middle(area, widest) };
    canvas.lines(figures, lines);
    let top = figures.bottom() + 1;
    draw_charts(
        canvas,
        Rect { y: top, height: (area.bottom() - 1).saturating_sub(top), ..area },
        stats,
    );

    let kinds = has_others.then(|| Hint::left_right(cx, label!("hint.kind")));
    Footer::new(row(area, area.height - 1), kinds.into_iter().chain([Hint::back(cx)]).collect())
}

fn draw_charts(canvas: &mut Canvas<'_>, area: Rect, stats: &Stats) {
    if stats.wins.len() < 2 {
        let lines = canvas.notice_lines(&[Tone::Quiet.say(msg!("stats.no_wins"))], area.width);
        return canvas.lines(area, lines);
    }
    let rows = (area.height / CHART_LINES).min(2);
    let measures =
        [(Measure::Seconds, canvas.colours.digits[0]), (Measure::Speed, canvas.colours.good)];
    for (nth, (measure, colour)) in (0..rows).zip(measures) {
        let (values, height) = (stats.series(measure), area.height / rows);
        let left = Rect {
            y: area.y + nth * height,
            height: height - 1,
            width: (area.width - 3) * 3 / 5,
            ..area
        };
        let right = Rect { x: left.right() + 3, width: area.width - left.width - 3, ..left };
        let range =
            values.iter().copied().reduce(f64::min).zip(values.iter().copied().reduce(f64::max));
        let Some((low, high)) = range else { continue };
        let [low_label, high_label] = [low, high].map(|value| records::axis_label(measure, value));
        let title = msg!("chart.over_time", what = measure.name(), top = high_label.clone());
        let ends = [msg!("chart.first").into(), msg!("chart.last").into()];
        draw_chart(canvas, left, &title, &over_time(&values, left.width.into()), colour, ends);
        let spread = spread(&values, low, high, right.width.into());
        draw_chart(canvas, right, &msg!("chart.spread"), &spread, colour, [low_label, high_label]);
    }
}

/// A bar a column. With more values than columns, each is the mean of some.
fn over_time(values: &[f64], columns: usize) -> Vec<f64> {
    let mean = |column: usize| {
        let from = column * values.len() / columns;
        let some = &values[from..((column + 1) * values.len() / columns).max(from + 1)];
        some.iter().sum::<f64>() / some.len() as f64
    };
    (0..columns).map(mean).collect()
}

/// How many values fall in each of some equal ranges, stretched to a bar a column.
fn spread(values: &[f64], low: f64, high: f64, columns: usize) -> Vec<f64> {
    let mut counts = vec![0.0; (2 * values.len().isqrt() + 1).min(columns)];
    let last = counts.len() - 1;
    for value in values {
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        counts[((share * (last + 1) as f64) as usize).min(last)] += 1.0;
    }
    over_time(&counts, columns)
}

fn draw_chart(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Message,
    bars: &[f64],
    colour: Colour,
    ends: [Arg; 2],
) {
    let (text, dim) = (&canvas.cx.text, ink(canvas.colours.dim));
    canvas.paint(row(area, 0), canvas.span(Tone::Plain, title));
    let tallest = bars.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    // Any bar above zero shows, however low.
    let lowest = BAR_STEPS / f64::from((area.height - 2) * 8);
    let heights = bars.iter().map(|&bar| {
        if bar > 0.0 { (bar / tallest * BAR_STEPS).max(lowest).ceil() as u64 } else { 0 }
    });
    let chart = Sparkline::default().data(heights).max(BAR_STEPS as u64).style(ink(colour));
    canvas.paint(Rect { y: area.y + 1, height: area.height - 2, ..area }, chart);
    let [left, right] = ends.map(|end| Line::from(Span::styled(text.show(&end), dim)));
    canvas.paint(row(area, area.height - 1), left);
    canvas.paint(row(area, area.height - 1), right.right_aligned());
}
