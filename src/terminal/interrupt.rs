//! Ctrl+C in plain mode, put off until unsaved games have been rescued.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::platform;

#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Notes the first Ctrl+C from now on. A second one ends the program at once.
    pub(crate) fn catch(&self) {
        platform::note_interrupt(&self.0);
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    /// Ends the program by the signal, if it came, so that a shell script stops too.
    pub(crate) fn pass_on(&self) {
        if self.has_come() {
            platform::end_by_interrupt();
        }
    }
}
