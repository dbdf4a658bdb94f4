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

    /// Waits until no write is under way. One that was stopped would lock other copies out.
    pub(super) fn catch_up(&self) {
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
            Request::Save(progress) => store.note(progress),
            question => {
                replies.extend(store.flush(calendar::now_ms()).map(Reply::Record));
                replies.extend(
                    answer(store, question).unwrap_or_else(|fault| Some(Reply::Failed(fault))),
                );
            }
        }
    }
    replies.extend(store.flush(calendar::now_ms()).map(Reply::Record));
    replies.extend(store.take_warnings().into_iter().map(Reply::Warning));
    replies
}

fn answer(store: &mut Store, question: Request) -> Result<Option<Reply>, Message> {
    Ok(match question {
        // Nobody asked, so a fault here waits until a game cannot be saved.
        Request::Offer => store.last_unfinished().ok().flatten().map(Reply::Offer),
        Request::Resume => Some(Reply::Loaded(Box::new(store.resume()?), Purpose::Continue)),
        Request::Load(id, purpose) => {
            if purpose != Purpose::Continue {
                store.mark_if_unfinished(id)?;
            }
            Some(Reply::Loaded(Box::new(store.load(id)?), purpose))
        }
        Request::Delete(id) => store.delete(id).and(Ok(None))?,
        Request::History => {
            let games = store.summaries()?;
            let stats = Stats::of(&games, calendar::today());
            Some(Reply::History(History {
                games,
                stats,
                current: store.current_id(),
                zone: calendar::zone(),
            }))
        }
        Request::Begin(_) | Request::Save(_) => None,
    })
}
