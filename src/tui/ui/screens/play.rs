//! The screen of a game.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Draw;
use crate::files::config::Action;
use crate::message::label;
use crate::tui::app::screens::play::Play;
use crate::tui::app::{Context, Room, Scene, Tone};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint};
use crate::tui::ui::{board, header, legend, race_bar};

impl Draw for Play {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        board::measure(cx, area, self.game().size())
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let (cx, game) = (canvas.cx, self.game());
        let scene = Scene { dims_finished: cx.settings.dim_finished, ..self.scene() };
        let geometry = board::draw(canvas, &scene);
        let title = Line::from(canvas.span(Tone::Plain, &header::title(canvas, game)));
        let [left, middle, right] = match self.scores() {
            Some(scores) => {
                let scores =
                    header::scores(canvas, scores, self.shows_scores(), scene.win.is_record);
                let left = if game.is_won() {
                    header::counted(canvas, scene.mines_left(), title, &scores)
                } else {
                    title
                };
                [left, Line::default(), scores]
            }
            None => [
                header::mines_left(canvas, scene.mines_left()),
                title,
                match cx.settings.counters {
                    true => header::counters(canvas, game.clicks(), self.shown_ms()),
                    false => header::clock(canvas, self.shown_ms()),
                },
            ],
        };
        header::draw_clicked_for(canvas, geometry.header, [left, middle, right], Action::Restart);

        let mut below = geometry.footer;
        if scene.odds.is_some() {
            below = legend::draw(canvas, below);
        } else if let Some(race) = self.race().filter(|_| game.is_under_way()) {
            below = race_bar::draw(canvas, below, geometry.grid.width, race, self.shown_ms());
        }
        Footer::new(below, hints(self, cx)).saying(self.notices(cx)).below(geometry.grid.bottom())
    }
}

/// Never more than six, so that they read at a glance. The menu and help lead to the rest.
fn hints(play: &Play, cx: &Context) -> Vec<Hint> {
    let hint = |action: Action| Hint::of(cx, action);
    let game = play.game();
    if play.is_typing_place() {
        return vec![Hint::enter(cx, label!("hint.go")), Hint::back(cx)];
    }
    if play.is_dealing() {
        return vec![Hint::worded(cx, Action::Back, label!("hint.cancel")), hint(Action::Quit)];
    }
    if play.is_explaining_loss() {
        return explanation_hints(cx, play.has_more_tip());
    }
    if game.is_over() && game.rival.is_some() {
        let third = if game.is_won() { Action::Code } else { Action::Explain };
        return [
            Action::Again,
            Action::ShowSplits,
            third,
            Action::Review,
            Action::New,
            Action::Menu,
        ]
        .map(hint)
        .into();
    }
    if play.can_explain_loss() {
        let why = hint(Action::Explain);
        let third = match play.can_practise_loss() {
            _ if play.next_lesson().is_some() => {
                Hint::worded(cx, Action::Practise, label!("lessons_page.hint"))
            }
            true => Hint::of(cx, Action::Practise),
            false => hint(Action::Again),
        };
        let rest = [Action::Review, Action::Undo, Action::Menu].map(hint);
        return [hint(Action::New), why, third].into_iter().chain(rest).collect();
    }
    let mut hints = if game.is_over() {
        let third = if game.is_won() { Action::Code } else { Action::Undo };
        [Action::New, Action::Review, third, Action::Again].map(hint).into()
    } else if play.has_more_tip() {
        vec![
            Hint::worded(cx, Action::Tip, label!("hint.more")),
            hint(Action::Pick),
            hint(Action::Flag),
        ]
    } else if game.view().is_untouched() {
        vec![Hint::moving(cx), hint(Action::Pick), hint(Action::Flag), hint(Action::Quit)]
    } else {
        [Action::Pick, Action::Flag, Action::Tip, Action::Odds].map(hint).into()
    };
    hints.push(hint(Action::Menu));
    // After a game, help opens on what the scores mean.
    let help = if game.is_over() && play.shows_scores() {
        label!("hint.terms")
    } else {
        label!("hint.help")
    };
    hints.push(Hint::worded(cx, Action::Help, help));
    hints
}

/// The keys while a past move is explained.
pub(super) fn explanation_hints(cx: &Context, has_more: bool) -> Vec<Hint> {
    let next = if has_more { label!("hint.more") } else { label!("hint.done") };
    vec![Hint::worded(cx, Action::Explain, next), Hint::back(cx), Hint::of(cx, Action::Help)]
}
