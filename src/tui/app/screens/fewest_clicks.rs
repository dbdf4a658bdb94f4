//! The fewest clicks, played on the board of a game. It can be watched, but not taken over, so it
//! never becomes a stored game.

use super::review::Review;
use crate::files::config::Action;
use crate::game::{Game, MoveReview};
use crate::learn::clicks::Solution;
use crate::message::Message;
use crate::text::advice::Wording;
use crate::text::{self, verdicts};
use crate::tui::app::controller::{Controller, Next};
use crate::tui::app::{Context, Input, Room};

#[derive(Debug)]
pub(crate) struct FewestClicks {
    pub(crate) review: Review,
    pub(crate) is_proved: bool,
    /// What is said after the last click.
    conclusion: Message,
}

impl FewestClicks {
    pub(super) fn new(game: &Game, solution: &Solution, cx: &mut Context) -> Option<Self> {
        // Its clicks rest on knowing the mines, so verdicts on them would mean nothing.
        let mut review = Review::unjudged(solution.played_on(game.field()?.layout()))?;
        review.play_from_start(cx);
        let conclusion = text::clicks::compared(game, solution);
        Some(Self { review, is_proved: solution.is_proved, conclusion })
    }

    /// The coming click, or else the conclusion.
    pub(crate) fn caption(&self) -> Message {
        match self.review.playback.coming() {
            Some(played) => verdicts::on_move(played, MoveReview::default(), Wording::Screen),
            None => self.conclusion.clone(),
        }
    }
}

impl Controller for FewestClicks {
    fn meanings(&self) -> &'static [Action] {
        &[Action::PlayOrStop, Action::Back, Action::ShowReport]
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Next {
        match input.action() {
            Some(Action::Back | Action::ShowReport) => Next::Pop,
            None | Some(Action::PlayOrStop | Action::Pause | Action::Move(_) | Action::Edge(_)) => {
                self.review.on_input(input, cx)
            }
            Some(_) => Next::Stay,
        }
    }

    fn fit(&mut self, room: Room) {
        self.review.fit(room);
    }

    fn on_tick(&mut self, passed_ms: u64, cx: &mut Context) -> Next {
        self.review.on_tick(passed_ms, cx)
    }

    fn next_tick(&self) -> Option<u64> {
        self.review.next_tick()
    }
}
