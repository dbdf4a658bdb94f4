//! The progress of one kind of board: the answer, then the trend and the weak spots.

mod patterns;
mod progress_table;
mod trend;
mod weak_spots;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::files::config::{Action, Direction, wrapped_index};
use crate::learn::coach::progress::{Answer, Progress};
use crate::message::{Label, label, msg};
use crate::text::{progress as words, records};
use crate::tui::app::screens::progress::{ProgressPage, Tab};
use crate::tui::app::{Context, Room, Target, Tone};
use crate::tui::ui::area::{extent, middle, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::panel::{self, FRAME, Panel};
use crate::tui::ui::screens::Draw;
use crate::tui::ui::style::{ink, selection};

/// The least window that shows the trend and the weak spots at once.
const WINDOW_FOR_BOTH: (u16, u16) = (150, 44);
const LARGEST_FOR_BOTH: (u16, u16) = (176, 50);
const LARGEST_FOR_ONE: (u16, u16) = (100, 32);
/// The lines under the charts, when the trend and the weak spots show.
const LINES_FOR_TABLES: u16 = 15;
const GAP: u16 = 4;

fn shows_both(window: Rect) -> bool {
    window.width >= WINDOW_FOR_BOTH.0 && window.height >= WINDOW_FOR_BOTH.1
}

impl Draw for ProgressPage {
    fn measure(&self, _: &Context, area: Rect) -> Room {
        Room { overflow: if shows_both(area) { 0 } else { area.height.max(1) }, ..Room::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, window) = (canvas.cx, canvas.area);
        if let (Some(all), Tab::Patterns) = (&self.all, self.tab) {
            return patterns::draw(canvas, self, &all.practice);
        }
        let (Some(all), Some(progress)) = (&self.all, self.shown()) else {
            let reason =
                if self.all.is_some() { msg!("progress.none") } else { msg!("play.thinking") };
            let lines =
                canvas.notice_lines(&[Tone::Quiet.say(reason)], window.width.min(64) - FRAME);
            let panel = panel::draw_lines(canvas, cx.text.word(label!("progress.title")), lines);
            return Footer::new(panel.footer, vec![Hint::back(cx)]);
        };
        let mut hints = Vec::new();
        let mut title = canvas.say(&records::kind(progress.kind));
        if all.kinds.len() > 1 {
            title = format!("‹ {title} ›");
            hints.push(Hint::left_right(cx, label!("hint.kind")));
        }
        let (width, height) = if shows_both(window) { LARGEST_FOR_BOTH } else { LARGEST_FOR_ONE };
        // A column is kept clear inside each side of the frame.
        let width = width.min(window.width.saturating_sub(2 * FRAME));
        let panel = Panel::new(window, (width, height), 1).draw(canvas, &title);
        let top = row(panel.frame, 0);
        canvas.hit(top, Target::Key(Action::Move(Direction::Right)));
        canvas
            .hit(Rect { width: top.width / 2, ..top }, Target::Key(Action::Move(Direction::Left)));

        let mut rest = panel.body;
        draw_answer(canvas, &mut rest, progress);
        let has_rows = self.tab == Tab::Trend && !shows_both(window);
        if has_rows || progress.weak_spots.ranked().len() > 1 {
            hints.push(Hint::up_down(cx, label!("hint.choose")));
        }
        hints.extend(self.selected_skill().map(|_| Hint::of(cx, Action::Practise)));
        if shows_both(window) {
            let parts = [Constraint::Fill(1), Constraint::Length(LINES_FOR_TABLES)];
            progress_table::take_lines(&mut rest, 1);
            let [charts, tables] = Layout::vertical(parts).spacing(1).areas(rest);
            trend::draw_charts(canvas, charts, progress, &all.zone);
            let [mut left, mut right] = side_by_side(tables);
            draw_heading(canvas, &mut left, label!("progress.trend"));
            trend::draw_comparison(canvas, &mut left, progress, None);
            trend::draw_note(canvas, &mut left, progress);
            progress_table::take_lines(&mut left, 1);
            draw_heading(canvas, &mut left, label!("progress.losses"));
            weak_spots::draw_losses(canvas, &mut left, progress);
            draw_heading(canvas, &mut right, label!("progress.weak_spots"));
            weak_spots::draw_ranking(canvas, right, progress, self.weak_spot);
            hints.push(Hint::enter(cx, label!("results.to_patterns")));
        } else {
            draw_tabs(canvas, &mut rest, self.tab);
            if self.tab == Tab::Trend {
                trend::draw_comparison(canvas, &mut rest, progress, Some(self.figure));
                trend::draw_note(canvas, &mut rest, progress);
                trend::draw_chart(canvas, rest, &progress.trends[self.figure], &all.zone);
                hints.push(Hint::enter(cx, label!("progress.to_weak_spots")));
            } else {
                weak_spots::draw_losses(canvas, &mut rest, progress);
                progress_table::take_lines(&mut rest, 1);
                weak_spots::draw_ranking(canvas, rest, progress, self.weak_spot);
                hints.push(Hint::enter(cx, label!("results.to_patterns")));
            }
        }
        hints.push(Hint::back(cx));
        Footer::new(panel.footer, hints)
    }
}

fn side_by_side(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1); 2]).spacing(GAP).areas(area)
}

fn draw_answer(canvas: &mut Canvas<'_>, rest: &mut Rect, progress: &Progress) {
    let tone = match progress.answer {
        Answer::Improving(_) | Answer::ImprovedSinceStart(_) => Tone::Good,
        Answer::Mixed { .. } | Answer::Slipping(_) => Tone::Warning,
        Answer::Steady | Answer::TooFewGames => Tone::Plain,
    };
    let lines = canvas.notice_lines(&[tone.say(words::answer(progress))], rest.width);
    let area = progress_table::take_lines(rest, extent(lines.len()));
    canvas.lines(area, lines);
}

fn draw_heading(canvas: &mut Canvas<'_>, rest: &mut Rect, heading: Label) {
    let rule = Span::styled("─".repeat(rest.width.into()), ink(canvas.colours.dim));
    let line = Line::from(vec![canvas.span(Tone::Warning, &heading.into()), " ".into(), rule]);
    canvas.paint(progress_table::take_lines(rest, 1), line);
}

fn draw_tabs(canvas: &mut Canvas<'_>, rest: &mut Rect, current: Tab) {
    let colours = canvas.colours;
    let line = progress_table::take_lines(rest, 1);
    canvas.paint(line, Span::styled("─".repeat(line.width.into()), ink(colours.dim)));
    let names = [label!("progress.trend"), label!("progress.weak_spots"), label!("results.title")];
    let names = names.map(|name| Span::raw(format!(" {} ", canvas.cx.text.word(name))));
    let mut place = middle(line, extent(names.iter().map(Span::width).sum()));
    for (tab, name) in Tab::ALL.into_iter().zip(names) {
        place.width = extent(name.width());
        if tab == current {
            canvas.paint(place, name.style(selection(colours)));
        } else {
            canvas.paint(place, name.style(ink(colours.text)));
            let is_next = tab as usize == wrapped_index(current as usize, Tab::ALL.len(), true);
            let turn = if is_next { Action::NextPage } else { Action::PreviousPage };
            canvas.hit(place, Target::Key(turn));
        }
        place.x = place.right();
    }
}
