//! What keys and clicks do on a review's board.

use super::Review;
use crate::app::controller::Next;
use crate::app::screens::help::HelpPage;
use crate::app::screens::play::Play;
use crate::app::{Context, Input, Tone};
use crate::config::{Action, Direction, HelpTopic};
use crate::game::{MoveReview, Session};
use crate::message::msg;

impl Review {
    pub(super) fn on_board_input(&mut self, input: Input, cx: &mut Context) -> Next {
        if self.is_explaining() && input.action().is_some_and(|action| action != Action::Explain) {
            self.pane.tip.close();
            if input.action() == Some(Action::Back) {
                self.follow_playback(cx);
                return Next::Stay;
            }
        }
        if let Input::Select(index) = input {
            self.playback.seek(index);
        }
        match input.action() {
            Some(Action::PlayOrStop | Action::Pause) => self.playback.toggle_play(),
            Some(Action::Move(Direction::Left)) => self.playback.step(false),
            Some(Action::Move(Direction::Right)) => self.playback.step(true),
            Some(Action::Move(Direction::Up)) => self.playback.faster(),
            Some(Action::Move(Direction::Down)) => self.playback.slower(),
            Some(Action::Edge(Direction::Left | Direction::Up)) => self.playback.seek(0),
            Some(Action::Edge(_)) => self.playback.seek(usize::MAX),
            Some(Action::Jump(way)) => {
                self.jump(
                    matches!(way, Direction::Right | Direction::Down),
                    MoveReview::is_notable,
                );
            }
            Some(Action::NextMistake) => self.jump_to_mistake(true, cx),
            Some(Action::PreviousMistake) => self.jump_to_mistake(false, cx),
            Some(Action::NextIdleClick) => self.jump_to_idle_click(cx),
            Some(Action::Explain) => self.explain(cx),
            Some(Action::Odds) => self.pane.show_odds(!self.pane.shows_odds()),
            Some(Action::TakeOver) => return self.take_over(cx),
            Some(Action::Help) => return Next::push(HelpPage::new(HelpTopic::Review)),
            Some(Action::ShowReport) if self.has_report() => self.show_report(cx),
            Some(Action::Back) if self.came_from_row => self.show_report(cx),
            Some(Action::Back | Action::ShowReport) => return Next::Pop,
            _ => {}
        }
        self.follow_playback(cx);
        Next::Stay
    }

    /// Goes to the nearest move that `is_wanted`, and tells whether there was one.
    fn jump(&mut self, forward: bool, is_wanted: fn(&MoveReview) -> bool) -> bool {
        let found =
            self.playback.find(forward, |index| self.moves.get(index).is_some_and(is_wanted));
        if let Some(index) = found {
            self.playback.seek(index);
        }
        found.is_some()
    }

    fn jump_to_mistake(&mut self, forward: bool, cx: &mut Context) {
        // A game with no mistake at all still has its guesses to look at.
        let has_mistakes = self.moves.iter().any(MoveReview::is_mistake);
        let is_wanted = if has_mistakes { MoveReview::is_mistake } else { MoveReview::is_notable };
        if !self.jump(forward, is_wanted) {
            cx.tell(Tone::Quiet, msg!("review.no_mistake"));
        }
    }

    /// After the last click that changed nothing comes the first again.
    pub(super) fn jump_to_idle_click(&mut self, cx: &mut Context) {
        let moves = self.game().moves();
        let next = self.playback.find(true, |index| !moves[index].changed);
        match next.or_else(|| moves.iter().position(|played| !played.changed)) {
            Some(index) => {
                self.playback.seek(index);
                self.shows_report = false;
            }
            None => cx.tell(Tone::Quiet, msg!("report_page.no_idle")),
        }
    }

    fn take_over(&self, cx: &mut Context) -> Next {
        // At the very end of a finished game, there is only the last move to play again.
        let last = self.game().moves().len() - usize::from(self.game().is_over());
        let session = Session::taking_over(self.game(), self.playback.next.min(last));
        cx.tell(Tone::Plain, msg!("review.taken_over"));
        Next::start(Play::new(session, self.pane.cursor()))
    }
}
