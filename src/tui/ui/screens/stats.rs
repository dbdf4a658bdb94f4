//! The statistics of one kind of board: figures, and charts of its wins.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Draw;
use super::games::draw_empty;
use crate::files::config::{Action, Direction};
use crate::game::{Measure, Stats};
use crate::message::{Message, label, msg};
use crate::text::{phrases, records};
use crate::tui::app::screens::stats::StatsPage;
use crate::tui::app::{Target, Tone};
use crate::tui::ui::area::{extent, middle, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::chart::{self, Plot, Scale};
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::Panel;
use crate::tui::ui::style::{ink, selection};

/// Enough for the titles of two charts, in every language.
const LEAST_WIDTH: u16 = 74;
const LARGEST: (u16, u16) = (140, 44);
/// With fewer lines for the charts, the spreads are left out.
const LINES_FOR_SPREADS: u16 = 18;
/// With fewer columns, only the time has a chart.
const WIDTH_FOR_TWO: u16 = 70;
const GAP: u16 = 3;

impl Draw for StatsPage {
    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let title = label!("menu.stats");
        let Some(shown) = &self.shown else {
            return draw_empty(canvas, title, msg!("play.thinking"));
        };
        match &shown.stats {
            Some(stats) => draw_kind(canvas, self, stats, shown.kinds.len() > 1),
            None => draw_empty(canvas, title, records::none_yours(shown.has_games)),
        }
    }
}

fn draw_kind(canvas: &mut Canvas<'_>, page: &StatsPage, stats: &Stats, has_others: bool) -> Footer {
    let (cx, window) = (canvas.cx, canvas.area);
    let line = |[label, figures]: [String; 2]| {
        Line::from(vec![Span::styled(label, ink(canvas.colours.dim)), "  ".into(), figures.into()])
    };
    let table = records::stats_table(cx.text, stats);
    let indent = table.first().map_or(0, |[label, _]| extent(label.width() + 2));
    let lines: Vec<Line<'_>> = table.into_iter().map(line).collect();
    let widest = extent(lines.iter().map(Line::width).max().unwrap_or(0));
    let has_charts = stats.wins.len() >= 2;
    let size = match has_charts {
        // Some of the window is left for padding and margins.
        true => (
            LARGEST.0.min(window.width - window.width / 10),
            LARGEST.1.min(window.height - window.height / 6),
        ),
        false => (LEAST_WIDTH, extent(lines.len()) + 3),
    };

    let title = canvas.say(&records::kind(stats.kind));
    let title = if has_others { format!("‹ {title} ›") } else { title };
    let panel =
        Panel::new(window, (size.0.max(widest).max(LEAST_WIDTH), size.1), 1).draw(canvas, &title);
    let (top, body) = (row(panel.frame, 0), panel.body);
    canvas.hit(top, Target::Key(Action::Move(Direction::Right)));
    canvas.hit(Rect { width: top.width / 2, ..top }, Target::Key(Action::Move(Direction::Left)));

    let used = extent(lines.len()) + 1;
    let figures = middle(body, widest);
    canvas.lines(figures, lines);
    let values = Rect { x: figures.x + indent, ..figures }.intersection(figures);
    draw_records(canvas, values, page, stats);
    let rest = Rect { y: body.y + used, height: body.height.saturating_sub(used), ..body };
    if !has_charts {
        let lines = canvas.notice_lines(&[Tone::Quiet.say(msg!("stats.no_wins"))], rest.width);
        canvas.lines(rest, lines);
    } else if rest.height >= chart::LEAST_LINES {
        draw_charts(canvas, rest, stats);
    }

    let mut hints = Vec::new();
    if !page.records().is_empty() {
        hints.push(Hint::up_down(cx, label!("stats.choose_record")));
        hints.push(Hint::enter(cx, label!("hint.review")));
    }
    if has_others {
        hints.push(Hint::left_right(cx, label!("hint.kind")));
    }
    hints.push(Hint::back(cx));
    Footer::new(panel.footer, hints)
}

/// Marks each record among the figures in `area` as a link to its game.
fn draw_records(canvas: &mut Canvas<'_>, area: Rect, page: &StatsPage, stats: &Stats) {
    let colours = canvas.colours;
    let rows = records::figures(stats);
    for (index, record) in page.records().iter().enumerate() {
        let Some(y) = rows.iter().position(|(label, _)| *label == record.label) else { continue };
        let whole_row = || rows[y].1.clone();
        let link = record.time_ms.map_or_else(whole_row, phrases::seconds);
        // Times share a row, so each ends where the list up to it ends.
        let so_far = page.records()[..=index].iter().filter(|other| other.label == record.label);
        let times = so_far.filter_map(|other| other.time_ms).map(phrases::seconds);
        let up_to_link = times.reduce(Message::tagged).unwrap_or_else(whole_row);
        let [width, end] = [&link, &up_to_link].map(|text| extent(canvas.say(text).width()));
        let place =
            Rect { x: area.x + end - width, width, ..row(area, extent(y)) }.intersection(area);
        let style =
            if index == page.selected_record { selection(colours) } else { ink(colours.text) };
        canvas.buffer.set_style(place, style);
        canvas.hit(place, Target::Row(index, Some(Action::Choose)));
    }
}

/// A column for each measure: win by win, and under that its spread.
fn draw_charts(canvas: &mut Canvas<'_>, area: Rect, stats: &Stats) {
    let (text, colours) = (&canvas.cx.text, canvas.colours);
    let columns = if area.width >= WIDTH_FOR_TWO { 2 } else { 1 };
    let width = (area.width + GAP) / columns - GAP;
    let spread_lines = if area.height >= LINES_FOR_SPREADS { area.height * 2 / 5 } else { 0 };
    let measures = [(Measure::Seconds, colours.digits[0]), (Measure::Speed, colours.good)];
    for (nth, (measure, colour)) in (0..columns).zip(measures) {
        let values = stats.series(measure);
        let scale =
            || Scale::around(&values, |value| text.show(&records::axis_label(measure, value)));
        let window = values.len().isqrt().max(3);
        let title = Line::from(vec![
            Span::styled(text.say(&msg!("chart.over_time", what = measure.name())), ink(colour)),
            "  ".into(),
            Span::styled(text.say(&msg!("chart.mean", wins = window)), ink(colours.accent)),
        ]);
        let x = area.x + nth * (width + GAP);
        let above = Rect { x, width, height: area.height - spread_lines, ..area };
        Plot::trend(title, &values, window, scale(), [colour, colours.accent]).draw(canvas, above);
        if spread_lines > 0 {
            let title = Line::styled(text.say(&msg!("chart.spread")), ink(colour));
            let below = Rect { y: above.bottom() + 1, height: spread_lines - 1, ..above };
            Plot::spread(title, &values, scale(), colour, width).draw(canvas, below);
        }
    }
}
