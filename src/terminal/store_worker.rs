//! The thread that owns the store, so that no write ever delays a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Event, calendar};
use crate::app::{History, Purpose, Reply, Request};
use crate::game::Stats;
use crate::message::Message;
use crate::store::Store;

enum StoreCommand {
    Serve(Request),
    /// Dropped once all that came before it is on disk.
    Receipt(Sender<()>),
}

pub(super) struct StoreWorker {
    requests: Sender<StoreCommand>,
    thread: JoinHandle<()>,
}

impl StoreWorker {
    pub(super) fn start(store: Store, events: Sender<Event>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let thread = thread::spawn(move || work(store, &inbox, &events));
        Self { requests, thread }
    }

    pub(super) fn send(&self, request: Request) {
        self.requests.send(StoreCommand::Serve(request)).ok();
    }

    /// Waits until no write is under way: a process suspended in mid-write would lock others out.
    pub(super) fn wait_until_written(&self) {
        let (receipt, dropped) = mpsc::channel();
        self.requests.send(StoreCommand::Receipt(receipt)).ok();
        dropped.recv().ok();
    }

    /// Waits until all that was sent is on disk.
    pub(super) fn finish(self) {
        drop(self.requests);
        self.thread.join().ok();
    }
}

fn work(mut store: Store, inbox: &Receiver<StoreCommand>, events: &Sender<Event>) {
    while let Ok(first) = inbox.recv() {
        // Whatever has piled up is written in one go.
        let mut receipts = Vec::new();
        let requests =
            std::iter::once(first).chain(inbox.try_iter()).filter_map(|command| match command {
                StoreCommand::Serve(request) => Some(request),
                StoreCommand::Receipt(receipt) => {
                    receipts.push(receipt);
                    None
                }
            });
        for reply in serve(&mut store, requests) {
            events.send(Event::Stored(reply)).ok();
        }
    }
    store.flush(calendar::now_ms());
}

pub(super) fn serve(store: &mut Store, requests: impl Iterator<Item = Request>) -> Vec<Reply> {
    let mut replies = Vec::new();
    for request in requests {
        match request {
            Request::Begin(stored) => store.begin(stored),
            Request::Save(progress) => store.queue_changes(progress),
            question => {
                replies.extend(store.flush(calendar::now_ms()).map(Reply::Record));
                if let Err(fault) = answer(store, question, &mut replies) {
                    replies.push(Reply::Failed(fault));
                }
            }
        }
    }
    replies.extend(store.flush(calendar::now_ms()).map(Reply::Record));
    replies.extend(store.take_warnings().into_iter().map(Reply::Warning));
    replies
}

fn answer(store: &mut Store, question: Request, replies: &mut Vec<Reply>) -> Result<(), Message> {
    match question {
        // The player did not ask for an offer, so a fault is not reported until a save fails.
        Request::Offer => replies.extend(store.last_unfinished().ok().flatten().map(Reply::Offer)),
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
            let games = store.summaries()?;
            let stats = Stats::of(&games, calendar::today());
            let history =
                History { games, stats, current: store.current_id(), zone: calendar::zone() };
            replies.push(Reply::History(history.into()));
        }
        Request::Begin(_) | Request::Save(_) => {}
    }
    Ok(())
}
