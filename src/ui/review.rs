//! A game played back: the board, a timeline, and the verdict on the next move.

use ratatui::layout::Rect;

use super::board::{self, Scene};
use super::canvas::{Canvas, ink, middle, row};
use super::footer::{self, Hint};
use super::geometry::Geometry;
use super::header;
use crate::app::{App, Review, Target, Tone};
use crate::config::Action;
use crate::core::Status;
use crate::game::{MoveReview, Verdict};
use crate::message::{Arg, msg};
use crate::message::{Label, label};

const NARROWEST_TIMELINE: u16 = 60;

pub(super) fn draw(canvas: &mut Canvas<'_>, review: &Review) {
    let (app, field) = (canvas.app, &review.field);
    let geometry = Geometry::new(canvas.area, review.game.size(), &app.theme);
    let scene = Scene {
        view: field.view(),
        ended: Some(field).filter(|field| field.status() != Status::Playing),
        viewport: review.viewport,
        emphasis: review.emphasis().into_iter().collect(),
        odds: review.odds(),
    };
    board::draw(canvas, &geometry, &scene);

    let moves = review.game.moves().len();
    let name: Arg = match (app.watching(), &review.player) {
        (Some(watch), _) if watch.games == 0 => msg!("review.solver_begins").into(),
        (Some(watch), _) => msg!("review.solver", wins = watch.wins, games = watch.games).into(),
        (None, Some(player)) => player.as_str().into(),
        (None, None) => msg!("review.title").into(),
    };
    let speed = Arg::Decimal(
        review.speed(),
        [1.0, 0.5].iter().filter(|&&whole| review.speed() < whole).count(),
    );
    let title = msg!(
        "review.position",
        name = name,
        nth = moves.min(review.next + 1),
        of = moves,
        speed = speed
    );
    let (left, right) =
        (header::mines_left(canvas, field.view().mines_left()), header::clock(canvas, review.ms()));
    header::draw(canvas, geometry.header, left, canvas.span(Tone::Plain, &title).into(), right);

    let below = geometry.footer;
    draw_timeline(
        canvas,
        middle(row(below, 0), geometry.grid.width.max(NARROWEST_TIMELINE)),
        review,
    );
    let below = Rect { y: below.y + 1, height: below.height - 1, ..below };
    footer::draw_within(
        canvas,
        below,
        geometry.grid.bottom(),
        &app.notices_or(vec![app.watched_loss().unwrap_or_else(|| review.notice())]),
        hints(app, review),
    );
}

/// How much a remark matters, and its sign on the timeline.
fn sign(remark: &MoveReview) -> Option<(u8, char, Tone)> {
    match remark.verdict {
        _ if remark.is_mistake() => Some((3, '!', Tone::Bad)),
        Some(Verdict::Forced { .. }) => Some((2, '?', Tone::Warning)),
        _ => remark.long_think.map(|_| (1, '•', Tone::Plain)),
    }
}

/// The game's time from left to right. A click goes to the sign there, or to that time.
fn draw_timeline(canvas: &mut Canvas<'_>, area: Rect, review: &Review) {
    let (moves, end_ms) = (review.game.moves(), review.game.elapsed_ms());
    let column = |ms: u64| {
        (u128::from(ms.min(end_ms)) * u128::from(area.width - 1) / u128::from(end_ms.max(1))) as u16
    };
    let now = column(review.ms());
    for x in 0..area.width {
        let here = moves.partition_point(|played| column(played.ms) < x)
            ..moves.partition_point(|played| column(played.ms) <= x);
        let signs =
            here.clone().filter_map(|index| Some((sign(review.remarks().get(index)?)?, index)));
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

fn hints(app: &App, review: &Review) -> Vec<Hint> {
    let bound = |action: Action, label: Label| Hint::bound(app, action, label);
    let mut hints = match review.is_playing {
        true => vec![
            bound(Action::Pick, label!("hint.pause")),
            Hint::up_down(app, label!("hint.speed")),
        ],
        false => vec![
            bound(Action::Pick, label!("hint.play")),
            Hint::left_right(app, label!("hint.step")),
        ],
    };
    hints.extend([
        match app.watching() {
            Some(_) => bound(Action::New, label!("hint.skip")),
            None => bound(Action::NextNumber, label!("hint.mistake")),
        },
        bound(Action::Odds, label!("hint.odds")),
        bound(Action::Continue, label!("hint.take_over")),
        Hint::back(app),
        bound(Action::Help, label!("hint.help")),
    ]);
    hints
}
