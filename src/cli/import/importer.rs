//! Takes files in, a batch at a time: parses and scores on every core, then writes.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use indicatif::ProgressBar;
use jiff::tz::TimeZone;
use rayon::iter::{IntoParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

use super::FailedFile;
use super::raw_replay::RawReplay;
use crate::cli::{Context, argument};
use crate::formats::{self, SET_EXTENSION, SetReader};
use crate::message::Message;
use crate::store::{ImportedGame, OwnBoards, Store};
use crate::terminal;

/// A batch ends at either limit. They bound the memory, and how long the store is locked.
const BATCH_REPLAYS: usize = 128;
const BATCH_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Totals {
    pub(super) imported: usize,
    pub(super) duplicates: usize,
    pub(super) failed: Vec<FailedFile>,
}

/// A bad file goes into the totals. An error from a method is the store's, and ends the import.
pub(super) struct Importer<'a> {
    store: &'a mut Store,
    context: &'a Context,
    /// Counts bytes, as one file may hold most of the games.
    progress: ProgressBar,
    zone: TimeZone,
    own_boards: OwnBoards,
    batch: Vec<RawReplay>,
    batch_bytes: usize,
    totals: Totals,
}

impl<'a> Importer<'a> {
    pub(super) fn new(
        store: &'a mut Store,
        context: &'a Context,
        progress: ProgressBar,
    ) -> Result<Self, Message> {
        Ok(Self {
            own_boards: store.own_boards()?,
            store,
            context,
            progress,
            zone: terminal::zone(),
            batch: Vec::new(),
            batch_bytes: 0,
            totals: Totals::default(),
        })
    }

    pub(super) fn add_file(&mut self, path: &Path) -> Result<(), Message> {
        if formats::extension(path) == SET_EXTENSION {
            return self.add_set(path);
        }
        match argument::read_file(path) {
            Ok(bytes) => {
                self.add(RawReplay { path: path.to_owned(), number_in_set: None, bytes })?
            }
            Err(cause) => self.fail(FailedFile::new(path, cause)),
        }
        Ok(())
    }

    /// If the set is cut off, the games before the cut are kept.
    fn add_set(&mut self, path: &Path) -> Result<(), Message> {
        let mut set = match File::open(path) {
            Ok(file) => SetReader::new(BufReader::new(file)),
            Err(error) => {
                self.fail(FailedFile::new(path, error.into()));
                return Ok(());
            }
        };
        let mut number = 1;
        loop {
            match set.next_game() {
                Ok(Some(bytes)) => {
                    self.add(RawReplay {
                        path: path.to_owned(),
                        number_in_set: Some(number),
                        bytes,
                    })?;
                }
                Ok(None) => return Ok(()),
                Err(cause) => {
                    self.fail(FailedFile::new(path, formats::unreadable("EVFS", cause)));
                    return Ok(());
                }
            }
            number += 1;
        }
    }

    pub(super) fn fail(&mut self, failed: FailedFile) {
        let message = failed.fault.clone().in_file(&failed.path);
        self.progress.suspend(|| self.context.warn(&message));
        self.totals.failed.push(failed);
    }

    pub(super) fn finish(mut self) -> Result<Totals, Message> {
        self.import_batch()?;
        Ok(self.totals)
    }

    fn add(&mut self, replay: RawReplay) -> Result<(), Message> {
        self.batch_bytes += replay.bytes.len();
        self.batch.push(replay);
        if self.batch.len() >= BATCH_REPLAYS || self.batch_bytes >= BATCH_BYTES {
            self.import_batch()?;
        }
        Ok(())
    }

    fn import_batch(&mut self) -> Result<(), Message> {
        let replays = std::mem::take(&mut self.batch).into_par_iter();
        let zone = &self.zone;
        let parsed: Vec<_> = replays.map(|replay| replay.games(zone)).collect();
        let mut games = Vec::new();
        for outcome in parsed {
            match outcome {
                Ok(found) => games.extend(found),
                Err(failed) => self.fail(failed),
            }
        }
        let found = games.len();
        // Duplicates go before the scoring, which is most of the work.
        let mut games = self.store.without_stored(games, &self.own_boards)?;
        games.par_iter_mut().for_each(ImportedGame::score);
        let imported = self.store.import(&games)?;
        self.totals.imported += imported;
        self.totals.duplicates += found - imported;
        self.progress.inc(std::mem::take(&mut self.batch_bytes) as u64);
        Ok(())
    }
}
