//! The latest games against those before, and each figure over dates.

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::GraphType;

use super::progress_table::{ProgressTable, draw_paragraph};
use crate::game::Measure;
use crate::learn::coach::progress::{Figure, Progress, Shift, Trend};
use crate::message::msg;
use crate::text::{progress as words, records};
use crate::tui::app::Tone;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::chart::{self, Layer, Plot, Scale};
use crate::tui::ui::style::ink;

const CHANGE_COLUMN: usize = 3;

pub(super) fn draw_comparison(
    canvas: &mut Canvas<'_>,
    rest: &mut Rect,
    progress: &Progress,
    selected: Option<usize>,
) {
    let cells = crate::text::progress::comparison_table(canvas.cx.text, progress);
    let shown = 0..progress.trends.len();
    let table = ProgressTable { cells, shown, selected, spare_columns: &[4, 2, 3] };
    table.draw(canvas, rest, |row, column| {
        match progress.trends[row].lately.map(|comparison| comparison.shift) {
            _ if column < CHANGE_COLUMN => Tone::Plain,
            Some(Shift::Better) => Tone::Good,
            Some(Shift::Worse) => Tone::Bad,
            _ => Tone::Quiet,
        }
    });
}

pub(super) fn draw_note(canvas: &mut Canvas<'_>, rest: &mut Rect, progress: &Progress) {
    draw_paragraph(canvas, rest, &[Tone::Quiet.say(words::counted(progress))]);
}

/// All four charts, two by two.
pub(super) fn draw_charts(
    canvas: &mut Canvas<'_>,
    area: Rect,
    progress: &Progress,
    zone: &TimeZone,
) {
    let rows: [Rect; 2] = Layout::vertical([Constraint::Fill(1); 2]).spacing(1).areas(area);
    let places = rows.into_iter().flat_map(super::side_by_side);
    for (place, trend) in places.zip(&progress.trends) {
        draw_chart(canvas, place, trend, zone);
    }
}

pub(super) fn draw_chart(canvas: &mut Canvas<'_>, area: Rect, trend: &Trend, zone: &TimeZone) {
    if area.height < chart::LEAST_LINES {
        return;
    }
    let (text, colours) = (&canvas.cx.text, canvas.colours);
    let mut points = Vec::new();
    let mut means = Vec::new();
    for point in &trend.points {
        let date = point.played_at as f64;
        means.extend(point.mean.map(|mean| (date, mean)));
        // A single game is either won or lost, so only the mean is a rate.
        if trend.figure != Figure::WinRate {
            points.push((date, point.value));
        }
    }
    let (Some(first), Some(last), 2..) =
        (trend.points.first(), trend.points.last(), points.len().max(means.len()))
    else {
        let mut middle = Rect { y: area.y + area.height / 2 - 1, height: area.height / 2, ..area };
        return draw_paragraph(canvas, &mut middle, &[Tone::Quiet.say(words::no_chart(trend))]);
    };

    let name = words::figure_name(trend.figure);
    let colour = match trend.figure {
        Figure::OfWins(Measure::Speed) => colours.good,
        _ => colours.digits[0],
    };
    let (what, mean, y) = match trend.figure {
        Figure::OfWins(measure) => {
            let values = Vec::from_iter(points.iter().chain(&means).map(|point| point.1));
            let y = Scale::around(&values, |value| text.show(&records::axis_label(measure, value)));
            (msg!("chart.over_time", what = name), msg!("chart.mean", wins = trend.window), y)
        }
        Figure::WinRate => {
            let y =
                Scale::new(0.0, 100.0, |rate| text.show(&words::value(trend.figure, Some(rate))));
            (name.into(), msg!("progress.mean_of_games", games = trend.window), y)
        }
    };
    let mut title = Line::styled(text.say(&what), ink(colour));
    if !means.is_empty() {
        title.push_span(Span::styled(format!("  {}", text.say(&mean)), ink(colours.accent)));
    }
    let span_ms = last.played_at.saturating_sub(first.played_at);
    let x = Scale::new(first.played_at as f64, last.played_at as f64, |date| {
        words::axis_date(date as i64, span_ms, zone)
    });
    let layers = vec![
        Layer { points: means, kind: GraphType::Line, colour: colours.accent },
        Layer { points, kind: GraphType::Scatter, colour },
    ];
    Plot { title, layers, x, y }.draw(canvas, area);
}
