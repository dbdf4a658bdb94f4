//! A game played back: the board, a timeline, and the verdict on the next move.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Draw;
use crate::files::config::Action;
use crate::game::{MoveReview, Verdict};
use crate::message::{Arg, label, msg};
use crate::text::phrases;
use crate::tui::app::screens::review::Review;
use crate::tui::app::{Context, Room, Scene, Target, Tone};
use crate::tui::ui::area::{middle, row};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::style::ink;
use crate::tui::ui::{board, header, legend};

const NARROWEST_TIMELINE: u16 = 60;

impl Draw for Review {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        board::measure(cx, area, self.game().size())
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        if let Some(page) = self.shown_report() {
            return super::report::draw(canvas, self, page);
        }
        let name = self.player.as_deref().map_or(label!("review.title").into(), Arg::from);
        let skip = Hint::of(canvas.cx, Action::NextMistake);
        draw_as(canvas, self, name, skip).saying([self.notice()])
    }
}

/// Draws `review` under the title `name`. `skip` is the hint for the key that skips ahead.
pub(super) fn draw_as(canvas: &mut Canvas<'_>, review: &Review, name: Arg, skip: Hint) -> Footer {
    let hints = hints(canvas.cx, review, skip);
    draw_playback(canvas, review, name, hints)
}

/// The board, its header and the timeline.
pub(super) fn draw_playback(
    canvas: &mut Canvas<'_>,
    review: &Review,
    name: Arg,
    hints: Vec<Hint>,
) -> Footer {
    let playback = &review.playback;
    let scene = Scene { dims_finished: canvas.cx.settings.dim_finished, ..review.scene() };
    let geometry = board::draw(canvas, &scene);
    let moves = review.game().moves().len();
    let decimals = match playback.speed() {
        1.0.. => 0,
        0.5.. => 1,
        _ => 2,
    };
    let title = msg!(
        "review.position",
        name = name,
        nth = moves.min(playback.next + 1),
        of = moves,
        speed = Arg::Decimal(playback.speed(), decimals)
    );
    let left = header::mines_left(canvas, scene.mines_left());
    let (mut title, right) =
        (Line::from(canvas.span(Tone::Plain, &title)), header::clock(canvas, playback.ms()));
    // Only a person's game has a report, and a speed that means something.
    if let Some(scores) =
        playback.scores().filter(|scores| review.has_report() && scores.cleared > 0)
    {
        let figures = canvas.span(Tone::Quiet, &phrases::running_scores(scores));
        let both = Line::from([title.spans.clone(), vec!["  ".into(), figures.clone()]].concat());
        if header::fits(canvas, [&left, &both, &right]) {
            title = both;
        } else if playback.is_playing {
            title = figures.into();
        }
    }
    header::draw(canvas, geometry.header, left, title, right);

    let below = geometry.footer;
    draw_timeline(
        canvas,
        middle(row(below, 0), geometry.grid.width.max(NARROWEST_TIMELINE)),
        review,
    );
    let mut below = Rect { y: below.y + 1, height: below.height - 1, ..below };
    if scene.odds.is_some() {
        below = legend::draw(canvas, below);
    }
    Footer::new(below, hints).below(geometry.grid.bottom())
}

/// A move's sign on the timeline, after its rank: of two moves in one column, the higher shows.
fn sign(review: &MoveReview) -> Option<(u8, char, Tone)> {
    match review.verdict {
        _ if review.is_mistake() => Some((3, '!', Tone::Bad)),
        Some(Verdict::Forced { .. }) => Some((2, '?', Tone::Warning)),
        _ => review.long_think.map(|_| (1, '•', Tone::Plain)),
    }
}

/// The game's time from left to right. A click goes to the sign there, or to that time.
fn draw_timeline(canvas: &mut Canvas<'_>, area: Rect, review: &Review) {
    let (moves, end_ms) = (review.game().moves(), review.game().elapsed_ms());
    let column = |ms: u64| {
        (u128::from(ms.min(end_ms)) * u128::from(area.width - 1) / u128::from(end_ms.max(1))) as u16
    };
    let now = column(review.playback.ms());
    for x in 0..area.width {
        let here = moves.partition_point(|played| column(played.ms) < x)
            ..moves.partition_point(|played| column(played.ms) <= x);
        let signs = here.clone().filter_map(|index| Some((sign(review.moves.get(index)?)?, index)));
        let (glyph, style, index) = match signs.rev().max_by_key(|(sign, _)| sign.0) {
            Some(((_, glyph, tone), index)) => (glyph, canvas.tone(tone).bold(), index),
            None if x == now => (' ', ink(canvas.colours.text), here.start),
            None if x < now => ('━', ink(canvas.colours.text), here.start),
            None => ('─', ink(canvas.colours.dim), here.start),
        };
        canvas.put(area.x + x, area.y, glyph, if x == now { style.reversed() } else { style });
        canvas.hit(Rect { x: area.x + x, width: 1, ..area }, Target::Row(index, None));
    }
}

fn hints(cx: &Context, review: &Review, skip: Hint) -> Vec<Hint> {
    if review.is_explaining() {
        return super::play::explanation_hints(cx, review.has_more_explanation());
    }
    let [pick, arrows, insight] = if review.playback.is_playing {
        [
            Hint::worded(cx, Action::PlayOrStop, label!("hint.pause")),
            Hint::up_down(cx, label!("hint.speed")),
            Hint::of(cx, Action::Odds),
        ]
    } else {
        [
            Hint::of(cx, Action::PlayOrStop),
            Hint::left_right(cx, label!("hint.step")),
            Hint::of(cx, Action::Explain),
        ]
    };
    let take_over = Hint::of(cx, Action::TakeOver);
    // The way back is through the report, which leaves room for the other hints.
    let back = match review.has_report() {
        true => Hint::of(cx, Action::ShowReport),
        false => Hint::back(cx),
    };
    let mut hints = vec![pick, arrows, skip, insight, take_over, back, Hint::of(cx, Action::Help)];
    if review.playback.is_on_idle_click() {
        hints.insert(0, Hint::of(cx, Action::NextIdleClick));
    }
    hints
}
