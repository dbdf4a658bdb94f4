//! The solver at play, as a review with its tally for a title.

use ratatui::layout::Rect;

use super::Draw;
use super::review::draw_as;
use crate::files::config::Action;
use crate::message::{label, msg};
use crate::tui::app::screens::watch::Watch;
use crate::tui::app::{Context, Room};
use crate::tui::ui::canvas::Canvas;
use crate::tui::ui::footer::{Footer, Hint, draw_placeholder};

impl Draw for Watch {
    fn measure(&self, cx: &Context, area: Rect) -> Room {
        self.review.as_ref().map(|review| review.measure(cx, area)).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas<'_>) -> Footer {
        let Some(review) = &self.review else {
            return draw_placeholder(canvas, msg!("play.thinking"));
        };
        let name = match self.games {
            0 => msg!("review.solver_begins"),
            games => msg!("review.solver", wins = self.wins, games = games),
        };
        let skip = Hint::worded(canvas.cx, Action::Skip, label!("hint.skip"));
        draw_as(canvas, review, name.into(), skip)
            .saying([self.loss_notice().unwrap_or_else(|| review.notice())])
    }
}
