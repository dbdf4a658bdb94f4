//! A drill or a lesson's step: the board of a game, with more room under it for words.

mod summary;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Draw;
use crate::files::config::Action;
use crate::learn::drill::DrillTask;
use crate::learn::practice::{Exercise, Sitting};
use crate::message::{label, msg};
use crate::text::practice as words;
use crate::tui::app::screens::sitting::{ActiveSitting, Phase, SittingScreen};
use crate::tui::app::{Context, Notice, Room, Tone};
use crate::tui::ui::area::{extent, row};
use crate::tui::ui::board::Geometry;
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint, draw_placeholder};
use crate::tui::ui::wrap::wrap;
use crate::tui::ui::{board, header};

/// The lines for words that a sitting has beyond those of a game, from this height of window on.
const MORE_LINES: u16 = 2;
const HEIGHT_FOR_MORE_LINES: u16 = 16;
/// A longer sitting is counted in figures, not in marks.
const MOST_MARKS: usize = 20;
/// From here on, the clock of a run is red.
const LAST_MS: u64 = 15_000;

fn board_area(window: Rect) -> Rect {
    let reserved = if window.height >= HEIGHT_FOR_MORE_LINES { MORE_LINES } else { 0 };
    Rect { height: window.height - reserved, ..window }
}

fn footer_area(geometry: &Geometry, window: Rect) -> Rect {
    let reserved = window.height - board_area(window).height;
    Rect { height: geometry.footer.height + reserved, ..geometry.footer }
}

impl Draw for SittingScreen {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        let Some(active) = &self.active else { return Room::default() };
        if let Phase::Over(ending) = &active.phase {
            return summary::measure(cx, area, &active.sitting, ending);
        }
        let Some(exercise) = active.sitting.exercise() else { return Room::default() };
        let geometry = board::lay_out(cx, board_area(area), exercise.view().size());
        let lines_of =
            |notice: &Notice| wrap(&cx.text.say(&notice.message), geometry.footer.width).len();
        let lines = active.question(exercise).iter().map(lines_of).sum();
        // The last line is for the hints.
        let free = footer_area(&geometry, area).height.saturating_sub(1);
        Room { cells: (geometry.rows, geometry.cols), overflow: extent(lines).saturating_sub(free) }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let drawn = self.active.as_ref().and_then(|active| match &active.phase {
            Phase::Over(ending) => Some(summary::draw(canvas, active, ending)),
            _ if active.shows_text_alone() => Some(draw_text(canvas, &active.sitting)),
            _ => draw_exercise(canvas, active),
        });
        drawn.unwrap_or_else(|| draw_placeholder(canvas, msg!("play.thinking")))
    }
}

fn draw_text(canvas: &mut Canvas<'_>, sitting: &Sitting) -> Footer {
    canvas.notices_in_middle(&Vec::from_iter(
        words::introduction(sitting).map(|text| Tone::Plain.say(text)),
    ));
    let to_board = Hint::worded(canvas.cx, Action::Choose, label!("lessons_page.to_board"));
    Footer::new(row(canvas.area, canvas.area.height - 1), vec![to_board, Hint::back(canvas.cx)])
}

fn draw_exercise(canvas: &mut Canvas<'_>, active: &ActiveSitting) -> Option<Footer> {
    let (sitting, area) = (&active.sitting, board_area(canvas.area));
    let (exercise, scene) = (sitting.exercise()?, active.scene()?);
    let geometry = board::draw_part(canvas, area, &scene, exercise.cut());
    let total = exercise.mines_left().map(|left| header::mines_left(canvas, left));
    let title = Line::from(canvas.span(Tone::Plain, &words::title(sitting)));
    let standing = standing(canvas, sitting);
    match total {
        Some(total) => header::draw(canvas, geometry.header, total, title, standing),
        None => header::draw(canvas, geometry.header, title, Line::default(), standing),
    }
    let footer =
        Footer::new(footer_area(&geometry, canvas.area), hints(canvas.cx, active, exercise));
    Some(footer.saying(active.notices(exercise)).below(geometry.grid.bottom()))
}

/// How far the sitting has come: the score and the clock of a run, or else a mark for each drill.
fn standing(canvas: &Canvas<'_>, sitting: &Sitting) -> Line<'static> {
    if let Some(left_ms) = sitting.run_left_ms() {
        let score = Span::styled(format!("✓ {}   ", sitting.score()), canvas.tone(Tone::Good));
        let mut clock = header::clock(canvas, left_ms.next_multiple_of(1000));
        if left_ms <= LAST_MS {
            clock.spans[0].style = canvas.tone(Tone::Bad);
        }
        return Line::from([vec![score], clock.spans].concat());
    }
    let marks = sitting.marks();
    if marks.len() > MOST_MARKS {
        let done = marks.iter().flatten().count();
        return Span::styled(format!("{done}/{}", marks.len()), canvas.tone(Tone::Plain)).into();
    }
    Line::from_iter(marks.into_iter().map(|mark| match mark {
        Some(true) => Span::styled("●", canvas.tone(Tone::Good)),
        Some(false) => Span::styled("×", canvas.tone(Tone::Bad)),
        None => Span::styled("○", canvas.tone(Tone::Quiet)),
    }))
}

fn hints(cx: &Context, active: &ActiveSitting, exercise: &Exercise) -> Vec<Hint> {
    let worded = |action, label| Hint::worded(cx, action, label);
    let is_lesson = active.sitting.lesson().is_some();
    let mut hints = match active.phase {
        Phase::Proof(_) if active.has_more_proof() => {
            let mut hints = vec![worded(Action::Choose, label!("hint.more"))];
            if !active.sitting.is_asking() {
                hints.push(worded(Action::Skip, label!("hint.next")));
            }
            hints
        }
        Phase::Proof(_) if is_lesson => vec![worded(Action::Choose, label!("practice.try_again"))],
        Phase::Proof(_) | Phase::BestPlay { .. } => {
            vec![worded(Action::Choose, label!("hint.next"))]
        }
        _ => {
            let mut hints =
                vec![Hint::moving(cx), Hint::of(cx, Action::Pick), Hint::of(cx, Action::Flag)];
            if exercise.drill().is_some_and(|drill| drill.task() == DrillTask::FlagMine) {
                hints.remove(1);
            }
            if active
                .sitting
                .lesson()
                .is_some_and(|place| place.index < crate::learn::lesson::FLAGS)
            {
                hints.pop();
            }
            let show =
                if is_lesson { label!("practice.show_me") } else { label!("practice.give_up") };
            hints.push(worded(Action::Explain, show));
            hints.extend(is_lesson.then(|| worded(Action::Skip, label!("practice.skip"))));
            if active.is_text_apart() {
                hints.remove(0);
                hints.push(worded(Action::Help, label!("lessons_page.to_text")));
            }
            hints
        }
    };
    hints.push(Hint::back(cx));
    hints
}
