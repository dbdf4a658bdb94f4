//! A signal to end plain mode, put off until the player has been told what is unsaved.

use std::sync::{Arc, OnceLock};

use super::platform;

/// Holds the number of the signal, once one has come.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<OnceLock<i32>>);

impl Interrupt {
    pub(crate) fn catch(&self) {
        platform::note_interrupt(self.0.clone());
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.get().is_some()
    }

    /// Ends the program by the signal, if it came, so that a shell script stops too.
    pub(crate) fn pass_on(&self) {
        if let Some(&signal) = self.0.get() {
            platform::end_by(signal);
        }
    }
}
