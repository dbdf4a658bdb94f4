//! The thread that owns the store, so that no write ever delays a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::calendar;
use super::event::{Event, EventSender};
use super::idle_scoring::IdleScoring;
use crate::app::{AllProgress, History, Purpose, Reply, Request, Subject};
use crate::config::LastBoard;
use crate::game::Stats;
use crate::message::Message;
use crate::store::{ClosingReport, QuitSignal, Store};

/// How often saving is tried again while it fails and nothing else happens.
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// How soon a wait for the solver notices that the player has quit.
const QUIT_CHECK_EVERY: Duration = Duration::from_millis(10);

/// A store for the full screen to use, and where to report once it has been closed.
pub(crate) struct LentStore {
    pub(crate) store: Store,
    pub(crate) last_board_file: Option<PathBuf>,
    pub(crate) report_to: Sender<ClosingReport>,
}

enum StoreCommand {
    Serve(Request),
    Remember(LastBoard),
    /// Dropped once all that came before it is on disk.
    Receipt(Sender<()>),
}

pub(super) struct StoreWorker {
    requests: Sender<StoreCommand>,
    quit: QuitSignal,
    thread: JoinHandle<()>,
}

impl StoreWorker {
    pub(super) fn start(lent: LentStore, events: EventSender) -> Self {
        let (requests, inbox) = mpsc::channel();
        let quit = lent.store.quit_signal();
        let thread = thread::spawn(move || work(lent, &inbox, &events));
        Self { requests, quit, thread }
    }

    pub(super) fn send(&self, request: Request) {
        self.requests.send(StoreCommand::Serve(request)).ok();
    }

    pub(super) fn remember(&self, board: LastBoard) {
        self.requests.send(StoreCommand::Remember(board)).ok();
    }

    /// Waits until no write is under way: a process suspended in mid-write would lock others out.
    pub(super) fn wait_until_written(&self) {
        let (receipt, dropped) = mpsc::channel();
        self.requests.send(StoreCommand::Receipt(receipt)).ok();
        dropped.recv().ok();
    }

    /// Waits until all that was sent is in the database or rescued, but not for the solver.
    pub(super) fn finish(self) {
        self.quit.raise();
        drop(self.requests);
        self.thread.join().ok();
    }
}

fn work(lent: LentStore, inbox: &Receiver<StoreCommand>, events: &EventSender) {
    let LentStore { mut store, last_board_file, report_to } = lent;
    let mut warnings = Vec::new();
    let mut scoring = IdleScoring::default();
    loop {
        let is_failing = store.has_unsaved();
        let wait =
            if is_failing { RETRY_EVERY } else { scoring.next_step_in().unwrap_or(Duration::MAX) };
        let first = match inbox.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) if !is_failing => {
                scoring.step(&mut store);
                None
            }
            received => received.ok(),
        };
        // Whatever has piled up is written in one go.
        let mut requests = Vec::new();
        let mut receipts = Vec::new();
        for command in first.into_iter().chain(inbox.try_iter()) {
            match command {
                StoreCommand::Serve(request) => {
                    scoring.notice(&request);
                    requests.push(request);
                }
                StoreCommand::Remember(board) => {
                    // A failure costs the player only a trip to the menu, so it is not reported.
                    if let Some(path) = &last_board_file {
                        board.write(path).ok();
                    }
                }
                StoreCommand::Receipt(receipt) => receipts.push(receipt),
            }
        }
        let ends_a_game = |request: &Request| matches!(request, Request::Save(changes) if changes.ended.is_some());
        let has_ended = requests.iter().any(ends_a_game);
        for reply in serve(&mut store, requests.into_iter()) {
            if let Reply::Warning(warning) = &reply
                && Store::is_lasting(warning)
                && !warnings.contains(warning)
            {
                warnings.push(warning.clone());
            }
            events.send(Event::Stored(reply));
        }
        if has_ended {
            // Nothing waits for this: what it leaves undone is made up when it is needed.
            let mut reviewer = store.on_same_file();
            thread::spawn(move || reviewer.review_latest());
        }
    }
    // The player may have quit before reading these, so they are said again.
    let mut report = store.close(calendar::now_ms());
    warnings.append(&mut report.warnings);
    report_to.send(ClosingReport { warnings, ..report }).ok();
}

/// Writes the games. The verdict on a loss is left to a thread that nothing waits for: if the
/// program ends first, it is made up when the games are next listed.
fn flush(store: &mut Store) -> Option<Reply> {
    if !store.flush_moves(calendar::now_ms()) {
        return None;
    }
    if let Some(scoring) = store.take_loss_scoring() {
        thread::spawn(scoring);
    }
    store.flush(calendar::now_ms()).map(Reply::Record)
}

/// Runs a `query` that may need the solver on a thread that can be left behind.
fn unless_quitting<T: Send + 'static>(
    store: &Store,
    replies: &mut Vec<Reply>,
    query: impl FnOnce(&mut Store) -> Result<T, Message> + Send + 'static,
) -> Result<Option<T>, Message> {
    let mut reader = store.on_same_file();
    let (sender, listed) = mpsc::channel();
    thread::spawn(move || {
        let games = query(&mut reader);
        let warnings = reader.take_warnings();
        drop(reader);
        sender.send((games, warnings)).ok();
    });
    while !store.quit_signal().is_raised() {
        match listed.recv_timeout(QUIT_CHECK_EVERY) {
            Ok((games, warnings)) => {
                replies.extend(warnings.into_iter().map(Reply::Warning));
                return games.map(Some);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

pub(super) fn serve(store: &mut Store, requests: impl Iterator<Item = Request>) -> Vec<Reply> {
    let mut replies = Vec::new();
    for request in requests {
        match request {
            Request::Begin(stored) => store.begin(stored),
            Request::Save(progress) => store.queue_changes(progress),
            question => {
                replies.extend(flush(store));
                if let Err(fault) = answer(store, question, &mut replies) {
                    replies.push(Reply::Failed(fault));
                }
            }
        }
    }
    replies.extend(flush(store));
    replies.extend(store.take_warnings().into_iter().map(Reply::Warning));
    replies
}

fn answer(store: &mut Store, question: Request, replies: &mut Vec<Reply>) -> Result<(), Message> {
    match question {
        // The player did not ask for an offer, so a fault is not reported until a save fails.
        Request::Offer => match store.last_unfinished() {
            Ok(Some(game)) => replies.push(Reply::Offer(game)),
            _ => replies.extend(store.is_unused().then_some(Reply::FirstLaunch)),
        },
        Request::PracticeLog => {
            replies.push(Reply::PracticeLog(store.practice_log(calendar::local_day()).into()))
        }
        Request::PracticeLogWithOwnDrills => {
            let log = store.practice_log_with_own_drills(calendar::local_day());
            replies.push(Reply::PracticeLog(log.into()));
        }
        Request::LogPractice(entries) => store.queue_practice(&entries),
        Request::Resume => {
            replies.push(Reply::Loaded(Box::new(store.resume()?), Purpose::Continue))
        }
        Request::Load(id, purpose) => {
            if purpose != Purpose::Continue {
                if store.current_id() == Some(id) {
                    replies.push(Reply::CurrentGameSeen);
                }
                store.mark_if_unfinished(id)?;
            }
            replies.push(Reply::Loaded(Box::new(store.load(id)?), purpose));
        }
        Request::Delete(id) => {
            store.delete(id)?;
            if store.current_id() == Some(id) {
                replies.push(Reply::CurrentGameDeleted);
            }
        }
        Request::History => {
            let Some(games) = unless_quitting(store, replies, Store::summaries)? else {
                return Ok(());
            };
            let today = calendar::today();
            let stats = Stats::of(&games, today);
            let history = History {
                games,
                stats,
                current: store.current_id(),
                zone: calendar::zone(),
                today,
            };
            replies.push(Reply::History(history.into()));
        }
        Request::Progress(to_review) => {
            let query = move |store: &mut Store| {
                store.review_games(&to_review);
                store.progress()
            };
            if let Some(kinds) = unless_quitting(store, replies, query)? {
                let practice = store.practice_log(calendar::local_day());
                replies.push(Reply::Progress(
                    AllProgress { kinds, practice, zone: calendar::zone() }.into(),
                ));
            }
        }
        Request::Baseline(kind, subject) => {
            let except = match subject {
                Subject::OnBoard => store.current_id(),
                Subject::Stored(id) => Some(id),
                Subject::File => None,
            };
            let found = unless_quitting(store, replies, move |store| store.baseline(kind, except));
            // If the other games cannot be read, the report is made without them.
            let baseline = found.clone().ok().flatten().unwrap_or_default();
            replies.push(Reply::Baseline(kind, subject, Box::new(baseline)));
            found?;
        }
        Request::Begin(_) | Request::Save(_) => {}
    }
    Ok(())
}
