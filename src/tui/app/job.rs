//! Work that is too heavy for the drawing thread, and questions for the store.

use std::fmt;
use std::sync::{Arc, Mutex};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::learn::practice::Day;
use crate::message::Message;
use crate::solver::JobControl;
use crate::store::Store;

/// How often the progress of a job is drawn.
pub(super) const PROGRESS_MS: u64 = 100;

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
        let (slot, task) = Task::new();
        let control = task.control.clone();
        let work = Box::new(move || slot.fill(work(&control)));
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

/// The date, for the questions whose answers depend on it.
pub(crate) struct Calendar {
    /// The date of the current daily boards.
    pub(crate) today: Date,
    pub(crate) local_day: Day,
    pub(crate) zone: TimeZone,
}

/// Work for the terminal layer to run on the store, once all that came before it is saved.
pub(crate) struct Query {
    work: Box<QueryWork>,
    /// Whether keys typed meanwhile are probably meant for after its result.
    pub(crate) is_awaited: bool,
    /// Whether it gets a thread of its own, so that neither saving nor quitting waits for it.
    pub(crate) is_slow: bool,
}

type QueryWork = dyn FnOnce(&mut Store, fn() -> Calendar) + Send;

impl Query {
    pub(super) fn quick<T: Send + 'static>(
        is_awaited: bool,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> (Self, Task<T>) {
        let (slot, task) = Task::new();
        let work: Box<QueryWork> = Box::new(move |store, _| slot.fill(work(store)));
        (Self { work, is_awaited, is_slow: false }, task)
    }

    pub(super) fn slow<T: Send + 'static>(
        is_awaited: bool,
        work: impl FnOnce(&mut Store, Calendar) -> T + Send + 'static,
    ) -> (Self, Task<T>) {
        let (slot, task) = Task::new();
        let work: Box<QueryWork> = Box::new(move |store, now| slot.fill(work(store, now())));
        (Self { work, is_awaited, is_slow: true }, task)
    }

    pub(crate) fn run(self, store: &mut Store, now: fn() -> Calendar) {
        (self.work)(store, now);
    }
}

impl fmt::Debug for Query {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Query").finish_non_exhaustive()
    }
}

/// Where a result waits for its task. A channel would do, but one for each type of result
/// makes the build much slower.
#[derive(Debug)]
struct ResultSlot<T>(Arc<Mutex<Option<T>>>);

impl<T> ResultSlot<T> {
    fn fill(&self, result: T) {
        if let Ok(mut slot) = self.0.lock() {
            *slot = Some(result);
        }
    }

    fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

/// The result of a job or a query, once it is ready. Cancels its job when dropped.
#[derive(Debug)]
pub(super) struct Task<T> {
    control: Arc<JobControl>,
    result: ResultSlot<T>,
}

impl<T> Task<T> {
    fn new() -> (ResultSlot<T>, Self) {
        let result = Arc::new(Mutex::new(None));
        (ResultSlot(result.clone()), Self { control: Arc::default(), result: ResultSlot(result) })
    }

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

/// The task of a query that can fail.
pub(super) type FallibleTask<T> = Task<Result<T, Message>>;

/// Takes the result out of `task` and empties it, if its job has ended.
pub(super) fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.result.take()?;
    *task = None;
    Some(result)
}
