//! How long the store waits for a lock that another program holds.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::error::DatabaseError;

const PAUSE: Duration = Duration::from_millis(2);
const USUAL_WAIT: Duration = Duration::from_secs(2);
/// Once a wait has been in vain, later ones are short, so that the game stays playable.
const REPEATED_WAIT: Duration = Duration::from_millis(50);
/// For all waits together, once the player has quit.
const QUITTING_WAIT: Duration = Duration::from_millis(400);

/// Tells the store, from any thread, that the player has quit.
#[derive(Clone, Default)]
pub(crate) struct QuitSignal(Arc<(Mutex<bool>, Condvar)>);

impl QuitSignal {
    pub(crate) fn raise(&self) {
        let (is_raised, changed) = &*self.0;
        if let Ok(mut is_raised) = is_raised.lock() {
            *is_raised = true;
        }
        changed.notify_all();
    }

    pub(crate) fn is_raised(&self) -> bool {
        let (is_raised, _) = &*self.0;
        is_raised.lock().is_ok_and(|is_raised| *is_raised)
    }

    /// Waits for `time`, or until the signal is next raised.
    fn pause(&self, time: Duration) {
        let (is_raised, changed) = &*self.0;
        if let Ok(guard) = is_raised.lock() {
            drop(changed.wait_timeout(guard, time));
        }
    }
}

/// Does the waiting in place of SQLite's busy timeout, which cannot be cut short.
#[derive(Default)]
pub(super) struct LockWait {
    pub(super) quit: QuitSignal,
    pub(super) was_in_vain: bool,
    waited_since_quit: Duration,
}

impl LockWait {
    /// Pauses if `outcome` is a lock that is still worth waiting for, and tells whether it was.
    pub(super) fn pause_after<T>(
        &mut self,
        outcome: &Result<T, DatabaseError>,
        waited: &mut Duration,
    ) -> bool {
        if !matches!(outcome, Err(DatabaseError::Locked)) {
            return false;
        }
        let limit = if self.was_in_vain { REPEATED_WAIT } else { USUAL_WAIT };
        if *waited >= limit || self.waited_since_quit >= QUITTING_WAIT {
            self.was_in_vain = true;
            return false;
        }
        self.quit.pause(PAUSE);
        *waited += PAUSE;
        if self.quit.is_raised() {
            self.waited_since_quit += PAUSE;
        }
        true
    }
}
