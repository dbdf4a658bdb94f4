//! The threads that use the store, so that no write or question ever delays a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::calendar;
use super::event::{Event, EventSender};
use crate::derived::Queue;
use crate::files::config::LastBoard;
use crate::game::{GameChanges, Outcome};
use crate::message::Message;
use crate::store::{ClosingReport, QuitSignal, Store};
use crate::tui::app::Query;

/// How often saving is tried again while it fails and nothing else happens.
const RETRY_EVERY: Duration = Duration::from_secs(1);

/// A store for the full screen to use, and where to report once it has been closed.
pub(crate) struct LentStore {
    pub(crate) store: Store,
    pub(crate) last_board_file: Option<PathBuf>,
    pub(crate) report_to: Sender<ClosingReport>,
}

pub(super) enum StoreCommand {
    Save(GameChanges),
    /// The number is sent back in [`Event::JobDone`].
    Query(Query, u64),
    Remember(LastBoard),
    /// Dropped once all that came before it is on disk.
    Receipt(Sender<()>),
}

pub(super) struct StoreWorker {
    commands: Sender<StoreCommand>,
    quit: QuitSignal,
    write_gate: Arc<Mutex<()>>,
    thread: JoinHandle<()>,
}

impl StoreWorker {
    pub(super) fn start(lent: LentStore, events: EventSender) -> Self {
        let (commands, inbox) = mpsc::channel();
        let (quit, write_gate) = (lent.store.quit_signal(), lent.store.write_gate());
        let reporter = Reporter { events, lasting: Arc::default() };
        let thread = thread::spawn(move || work(lent, &inbox, &reporter));
        Self { commands, quit, write_gate, thread }
    }

    pub(super) fn send(&self, command: StoreCommand) {
        self.commands.send(command).ok();
    }

    /// Runs `stop` once all that was sent is on disk, and with no write under way: a process that
    /// is suspended in mid-write would lock others out.
    pub(super) fn between_writes<T>(&self, stop: impl FnOnce() -> T) -> T {
        let (receipt, dropped) = mpsc::channel();
        self.send(StoreCommand::Receipt(receipt));
        dropped.recv().ok();
        let _gate = self.write_gate.lock();
        stop()
    }

    /// Waits until all that was sent is in the database or rescued, but not for the solver.
    pub(super) fn finish(self) {
        self.quit.raise();
        drop(self.commands);
        self.thread.join().ok();
    }
}

/// Tells the event loop what the store has to say.
#[derive(Clone)]
struct Reporter {
    events: EventSender,
    /// The warnings to repeat at exit, as the player may quit before reading them.
    lasting: Arc<Mutex<Vec<Message>>>,
}

impl Reporter {
    /// How saving stands at exit is told by the store itself.
    const PASSING: [&str; 3] = ["store.not_saving", "store.saving_again", "practice.not_saved"];

    fn pass_on_warnings(&self, store: &mut Store) {
        let Ok(mut lasting) = self.lasting.lock() else { return };
        for warning in store.take_warnings() {
            if !lasting.contains(&warning) {
                if !Self::PASSING.contains(&warning.key.name()) {
                    lasting.push(warning.clone());
                }
                self.events.send(Event::StoreWarning(warning));
            }
        }
    }

    fn answer(&self, query: Query, number: u64, store: &mut Store) {
        query.run(store, calendar::calendar);
        self.pass_on_warnings(store);
        self.events.send(Event::JobDone(number));
    }
}

fn work(lent: LentStore, inbox: &Receiver<StoreCommand>, reporter: &Reporter) {
    let LentStore { mut store, last_board_file, report_to } = lent;
    // Nothing is derived until a game has ended or the history is looked at, so a launch costs nothing.
    let (mut wake_deriver, mut should_derive) = (None, false);
    loop {
        let wait = if store.has_unsaved() { RETRY_EVERY } else { Duration::MAX };
        let first = match inbox.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => break,
            received => received.ok(),
        };
        // Whatever has piled up is written in one go.
        for command in first.into_iter().chain(inbox.try_iter()) {
            match command {
                StoreCommand::Save(changes) => {
                    should_derive |= changes.state.outcome != Outcome::Unfinished;
                    store.queue_changes(changes);
                }
                StoreCommand::Query(query, number) => {
                    store.flush(calendar::now_ms());
                    should_derive |= query.is_slow;
                    if query.is_slow {
                        let (reporter, mut store) = (reporter.clone(), store.for_another_thread());
                        thread::spawn(move || reporter.answer(query, number, &mut store));
                    } else {
                        reporter.answer(query, number, &mut store);
                    }
                }
                StoreCommand::Remember(board) => {
                    // A failure costs the player only a trip to the menu, so it is not reported.
                    if let Some(path) = &last_board_file {
                        board.write(path).ok();
                    }
                }
                StoreCommand::Receipt(_receipt) => store.flush(calendar::now_ms()),
            }
        }
        store.flush(calendar::now_ms());
        reporter.pass_on_warnings(&mut store);
        if !store.has_unsaved() && std::mem::take(&mut should_derive) {
            let start = || start_deriver(store.for_another_thread(), reporter.clone());
            wake_deriver.get_or_insert_with(start).send(()).ok();
        }
    }
    drop(wake_deriver);
    let mut report = store.close(calendar::now_ms());
    let lasting = reporter.lasting.lock().map(|lasting| lasting.clone()).unwrap_or_default();
    report.warnings.splice(..0, lasting);
    report_to.send(report).ok();
}

/// Starts the thread that works through the queue of derived data, anew each time that it is woken.
/// Nothing waits for it: what it leaves undone is made up when it is needed.
fn start_deriver(mut store: Store, reporter: Reporter) -> Sender<()> {
    let (wake, woken) = mpsc::channel();
    thread::spawn(move || {
        let mut queue = Queue::default();
        loop {
            let has_worked = !queue.is_unwritable && queue.step(&mut store).is_some();
            reporter.pass_on_warnings(&mut store);
            match woken.recv_timeout(if has_worked { Duration::ZERO } else { Duration::MAX }) {
                Ok(()) => queue = Queue::of_all_due(&mut store),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    wake
}
