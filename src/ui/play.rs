//! The screen of a game, and its pause.

use ratatui::text::Line;

use super::board::{self, Scene};
use super::canvas::{Canvas, row};
use super::footer::{self, Hint};
use super::geometry::Geometry;
use super::header;
use crate::app::{App, Pending, Target, Tone};
use crate::config::Action;
use crate::message::msg;
use crate::message::{Label, label};
use crate::text::phrases;

pub(super) fn draw(canvas: &mut Canvas<'_>) {
    let app = canvas.app;
    let (play, game) = (&app.play, &app.play.game);
    let geometry = Geometry::new(canvas.area, game.size(), &app.theme);
    let scene = Scene {
        view: game.view(),
        ended: game.field().filter(|_| game.is_over()),
        viewport: play.viewport,
        emphasis: play.emphasis().into_iter().collect(),
        odds: play.odds(),
    };
    board::draw(canvas, &geometry, &scene);

    let title = Line::from(canvas.span(Tone::Plain, &header::title(canvas, game)));
    match play.scores {
        Some(scores) => {
            let scores = header::scores(canvas, scores);
            header::draw(canvas, geometry.header, title, Line::default(), scores);
        }
        None => {
            let left = header::mines_left(canvas, game.view().mines_left());
            header::draw(
                canvas,
                geometry.header,
                left,
                title,
                header::clock(canvas, game.elapsed_ms()),
            );
        }
    }
    let notices = app.notices_or(play.notices());
    footer::draw_within(canvas, geometry.footer, geometry.grid.bottom(), &notices, hints(app));
}

fn hints(app: &App) -> Vec<Hint> {
    let bound = |action: Action, label: Label| Hint::bound(app, action, label);
    let (game, play) = (&app.play.game, &app.play);
    let mut hints = match play.pending {
        Pending::GoTo(_) => return vec![Hint::enter(app, label!("hint.go")), Hint::back(app)],
        _ if play.is_dealing() => {
            return vec![
                bound(Action::Menu, label!("hint.cancel")),
                bound(Action::Quit, label!("hint.quit")),
            ];
        }
        _ if game.is_over() => {
            let last = if game.is_won() {
                bound(Action::Code, label!("hint.code"))
            } else {
                bound(Action::Undo, label!("hint.undo"))
            };
            vec![
                bound(Action::New, label!("hint.new")),
                bound(Action::Review, label!("hint.review")),
                last,
                bound(Action::Again, label!("hint.again")),
            ]
        }
        _ if play.has_more_tip() => vec![
            bound(Action::Tip, label!("hint.more")),
            bound(Action::Pick, label!("hint.pick")),
            bound(Action::Flag, label!("hint.flag")),
        ],
        _ if game.view().is_untouched() => vec![
            Hint::moving(app),
            bound(Action::Pick, label!("hint.pick")),
            bound(Action::Flag, label!("hint.flag")),
        ],
        _ => vec![
            bound(Action::Pick, label!("hint.pick")),
            bound(Action::Flag, label!("hint.flag")),
            bound(Action::Tip, label!("hint.tip")),
            bound(Action::Odds, label!("hint.odds")),
        ],
    };
    hints.extend([
        bound(Action::Quit, label!("hint.quit")),
        bound(Action::Menu, label!("hint.menu")),
        bound(Action::Help, label!("hint.help")),
    ]);
    hints
}

pub(super) fn draw_paused(canvas: &mut Canvas<'_>) {
    let (app, area) = (canvas.app, canvas.area);
    let time = phrases::clock(app.play.game.elapsed_ms());
    canvas.notices_in_middle(&[
        Tone::Warning.say(msg!("screen.paused")),
        Tone::Quiet.say(msg!("screen.clock_holds", time = time)),
    ]);
    canvas.hit(area, Target::Key(Action::Pause));
    let hints = [
        (Action::Pause, label!("hint.resume")),
        (Action::Menu, label!("hint.menu")),
        (Action::Quit, label!("hint.quit")),
    ];
    footer::draw_hints(
        canvas,
        row(area, area.height - 1),
        hints.map(|hint| Hint::bound(app, hint.0, hint.1)).into(),
    );
}
