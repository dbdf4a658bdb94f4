//! Work that is too heavy for the drawing thread.

use std::fmt;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::solver::JobControl;

/// Work for the terminal layer to run on another thread.
pub(crate) struct Job {
    work: Box<dyn FnOnce() + Send>,
    /// Whether keys typed meanwhile are probably meant for after its result.
    pub(crate) is_awaited: bool,
}

impl Job {
    /// A job that runs `work`, and the task through which its result comes back.
    pub(super) fn new<T: Send + 'static>(
        is_awaited: bool,
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
    ) -> (Self, Task<T>) {
        let (sender, result) = mpsc::channel();
        let control = Arc::<JobControl>::default();
        let task = Task { control: control.clone(), result };
        // Sending fails only if the task was dropped, and then nobody wants the result.
        let work = Box::new(move || drop(sender.send(work(&control))));
        (Self { work, is_awaited }, task)
    }

    pub(crate) fn run(self) {
        (self.work)();
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Job").finish_non_exhaustive()
    }
}

/// The result of a job, once it is ready. Cancels its job when dropped.
#[derive(Debug)]
pub(super) struct Task<T> {
    control: Arc<JobControl>,
    result: Receiver<T>,
}

impl<T> Task<T> {
    /// How much of the work is done, where the job reports that.
    pub(super) fn percent(&self) -> u8 {
        self.control.percent()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

/// Takes the result out of `task` and empties it, if its job has ended.
pub(super) fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.result.try_recv().ok()?;
    *task = None;
    Some(result)
}
