//! When the store's thread brings old scores up to date.

use std::time::Duration;

use crate::app::Request;
use crate::store::{BackgroundScoring, ScoringStep, Store};

/// How often the thread looks for scores to write, while some are being worked out.
const CHECK_EVERY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct IdleScoring {
    /// Whether a pass should begin, once any that is under way has ended.
    is_wanted: bool,
    pass: Option<BackgroundScoring>,
    has_just_written: bool,
}

impl IdleScoring {
    /// Nothing is scored until a game has ended or the history is looked at, so a launch costs nothing.
    pub(super) fn notice(&mut self, request: &Request) {
        self.is_wanted |= match request {
            Request::Save(changes) => changes.ended.is_some(),
            Request::History => true,
            _ => false,
        };
    }

    /// How long the thread must be idle before the next step. `None` once there is nothing to do.
    pub(super) fn next_step_in(&self) -> Option<Duration> {
        let pause = if self.has_just_written { Duration::ZERO } else { CHECK_EVERY };
        (self.is_wanted || self.pass.is_some()).then_some(pause)
    }

    pub(super) fn step(&mut self, store: &mut Store) {
        if self.pass.is_none() && std::mem::take(&mut self.is_wanted) {
            self.pass = store.begin_scoring();
        }
        let Some(pass) = &self.pass else { return };
        let step = store.score_some(pass);
        self.has_just_written = step == ScoringStep::Wrote;
        if step == ScoringStep::Finished {
            self.pass = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{game, pick};

    #[test]
    fn it_begins_when_a_game_ends_and_asks_for_no_wake_up_once_done() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(folder.path().into()));
        let mut scoring = IdleScoring::default();
        let mut game = game(&[".*."]);
        scoring.notice(&Request::Offer);
        for step in [pick(0, 0), pick(0, 2)] {
            assert_eq!(scoring.next_step_in(), None);
            game.play(step);
            let request = Request::Save(game.take_changes(step.at).unwrap());
            scoring.notice(&request);
            let Request::Save(changes) = request else { unreachable!() };
            store.queue_changes(changes);
            assert!(store.flush_moves(0));
        }
        assert!(store.begin_scoring().is_some());
        while let Some(pause) = scoring.next_step_in() {
            std::thread::sleep(pause);
            scoring.step(&mut store);
        }
        assert!(store.begin_scoring().is_none());
    }
}
