//! The answer, and each figure over dates with its records.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::progress_table::{draw_paragraph, take_lines};
use crate::learn::coach::progress::{Figure, Trend};
use crate::message::{label, msg};
use crate::text::{progress as words, records};
use crate::tui::app::screens::progress::{KindProgress, ProgressPage};
use crate::tui::app::{Target, Tone};
use crate::tui::ui::area::{extent, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::chart::{self, Layer, Plot, Scale, Stroke};
use crate::tui::ui::footer::Hint;
use crate::tui::ui::style::ink;

const GAP: u16 = 4;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    mut rest: Rect,
    page: &ProgressPage,
    contents: &KindProgress,
    shows_all: bool,
) -> Vec<Hint> {
    let progress = &contents.progress;
    if progress.games == 0 {
        draw_paragraph(canvas, &mut rest, &[Tone::Quiet.say(msg!("progress.none"))]);
        return Vec::new();
    }
    let tone = match progress.answer.is_gain() {
        Some(true) => Tone::Good,
        Some(false) => Tone::Warning,
        None => Tone::Plain,
    };
    draw_paragraph(canvas, &mut rest, &[tone.say(words::answer(progress))]);
    take_lines(&mut rest, 1);
    let charts = page.charts();
    if charts.is_empty() {
        draw_paragraph(canvas, &mut rest, &[Tone::Quiet.say(words::no_chart())]);
    } else if rest.height < chart::LEAST_LINES {
        let lines = charts.iter().filter_map(|trend| words::trend_sentence(trend));
        draw_paragraph(canvas, &mut rest, &Vec::from_iter(lines.map(|line| Tone::Plain.say(line))));
    } else if shows_all {
        let rows = vec![Constraint::Fill(1); charts.len().div_ceil(2)];
        for (&area, pair) in
            Layout::vertical(rows).spacing(1).split(rest).iter().zip(charts.chunks(2))
        {
            let places = Layout::horizontal(vec![Constraint::Fill(1); pair.len()]).spacing(GAP);
            for (&place, trend) in places.split(area).iter().zip(pair) {
                draw_chart(canvas, place, trend, contents);
            }
        }
    } else {
        draw_chart(canvas, rest, charts[page.row()], contents);
        canvas.hit(row(rest, 0), Target::Row((page.row() + 1) % charts.len(), None));
        let hint = Hint::up_down(canvas.cx, label!("progress.other_chart"));
        return Vec::from_iter((charts.len() > 1).then_some(hint));
    }
    Vec::new()
}

fn draw_chart(canvas: &mut Canvas<'_>, area: Rect, trend: &Trend, contents: &KindProgress) {
    let (text, colours) = (&canvas.cx.text, canvas.colours);
    let (Some(first), Some(last)) = (trend.points.first(), trend.points.last()) else { return };
    let dated = |&(played_at, value): &(i64, f64)| (played_at as f64, value);
    let means = trend.points.iter().filter_map(|point| Some((point.played_at as f64, point.mean?)));
    let (means, best) = (Vec::from_iter(means), Vec::from_iter(trend.records.iter().map(dated)));
    let name = words::figure_name(trend.figure);
    let (points, what, mean, y) = match trend.figure {
        Figure::OfWins(measure) => {
            let points = trend.points.iter().map(|point| (point.played_at as f64, point.value));
            let points = Vec::from_iter(points);
            let values = Vec::from_iter(points.iter().chain(&best).map(|point| point.1));
            let y = Scale::around(&values, |value| text.show(&records::axis_label(measure, value)));
            (
                points,
                msg!("chart.over_time", what = name),
                msg!("chart.mean", wins = trend.window),
                y,
            )
        }
        // A single game is either won or lost, so only the mean is a rate.
        Figure::WinRate => {
            let y = Scale::new(0.0, 100.0, |rate| text.show(&words::value(trend.figure, rate)));
            (Vec::new(), name.into(), msg!("progress.mean_of_games", games = trend.window), y)
        }
    };
    let dates = first.played_at..=last.played_at;
    let switch = contents.progress.switched_at.filter(|date| dates.contains(date));
    let switch = switch.filter(|_| trend.figure != Figure::WinRate);
    let switch = switch.into_iter().flat_map(|date| y.bounds.map(|value| (date as f64, value)));
    let layers = [
        (what, Layer { points, stroke: Stroke::Points, colour: colours.digits[0] }),
        (mean, Layer { points: means, stroke: Stroke::Line, colour: colours.accent }),
        (
            msg!("chart.records"),
            Layer { points: best, stroke: Stroke::Stars, colour: colours.good },
        ),
        (
            msg!("chart.switch"),
            Layer { points: switch.collect(), stroke: Stroke::Rule, colour: colours.text },
        ),
    ];
    let mut title = Line::default();
    for (nth, (name, layer)) in layers.iter().enumerate() {
        let key = Span::styled(format!(" {} ", text.say(name)), ink(layer.colour));
        if nth == 0 || !layer.points.is_empty() && extent(title.width() + key.width()) <= area.width
        {
            title.push_span(key);
        }
    }
    let span_ms = last.played_at.saturating_sub(first.played_at);
    let x = Scale::new(first.played_at as f64, last.played_at as f64, |date| {
        words::axis_date(date as i64, span_ms, &contents.zone)
    });
    Plot { title, layers: layers.map(|layer| layer.1).into(), x, y }.draw(canvas, area);
}
