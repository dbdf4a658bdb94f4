//! When the store's thread brings old scores up to date.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::app::Request;
use crate::store::{ScoredGame, Store};

/// How often the thread looks for scores to write, while some are being worked out.
const CHECK_EVERY: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct IdleScoring {
    /// Whether a pass should begin, once any that is under way has ended.
    is_wanted: bool,
    pass: Option<Receiver<Vec<ScoredGame>>>,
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

    /// Writes the next batch if it is ready. It never waits for the solver.
    pub(super) fn step(&mut self, store: &mut Store) {
        if self.pass.is_none() && std::mem::take(&mut self.is_wanted) {
            self.pass = begin_pass(store);
        }
        let Some(pass) = &self.pass else { return };
        self.has_just_written = false;
        match pass.try_recv() {
            Ok(batch) if store.write_batch(&batch) => self.has_just_written = true,
            Err(TryRecvError::Empty) => {}
            Ok(_) | Err(TryRecvError::Disconnected) => self.pass = None,
        }
    }
}

/// Works out the outdated scores, if there are any, on a thread that nothing waits for. It only
/// reads, so it holds no lock that a save needs, and it ends once the receiver is dropped.
fn begin_pass(store: &mut Store) -> Option<Receiver<Vec<ScoredGame>>> {
    let mut backlog = store.outdated_games();
    if backlog.is_empty() {
        return None;
    }
    let mut reader = store.on_same_file();
    let (sender, batches) = mpsc::sync_channel(1);
    thread::spawn(move || {
        while let Some(batch) = reader.work_out_batch(&mut backlog) {
            if sender.send(batch).is_err() {
                return;
            }
        }
    });
    Some(batches)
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
        assert_eq!(store.outdated_games(), [1]);
        while let Some(pause) = scoring.next_step_in() {
            thread::sleep(pause);
            scoring.step(&mut store);
        }
        assert!(store.outdated_games().is_empty());
    }
}
