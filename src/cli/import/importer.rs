//! Takes files in, a batch at a time: parses and scores on every core, then writes.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::iter::{IntoParallelIterator, IntoParallelRefMutIterator, ParallelIterator};

use super::FailedFile;
use super::raw_replay::{RawReplay, SourceFile};
use super::walk::Walk;
use crate::cli::{argument, progress_bar};
use crate::derived;
use crate::files::formats::{self, SET_EXTENSION, SetReader, ZIP_EXTENSION, ZipReader};
use crate::message::Message;
use crate::store::{ImportedGame, OwnBoards, Store};
use crate::tui::terminal;

/// A batch ends at either limit. They bound the memory, and how long the store is locked.
const BATCH_REPLAYS: usize = 128;
const BATCH_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Totals {
    pub(super) imported: usize,
    pub(super) duplicates: usize,
    /// How many of those games, new or not, each name has.
    pub(super) games_by_name: BTreeMap<String, usize>,
    pub(super) failed: Vec<FailedFile>,
}

/// Imports what `paths` hold. A bad file goes into `totals`. An error is the store's: it ends the
/// import, and `totals` then say what was done before it.
pub(super) fn import(
    paths: &[PathBuf],
    store: &mut Store,
    totals: &mut Totals,
) -> Result<(), Message> {
    let mut importer = Importer {
        own_boards: store.imports().own_boards()?,
        store,
        progress: progress_bar(paths),
        zone: terminal::zone(),
        batch: Vec::new(),
        batch_bytes: 0,
        totals,
    };
    for file in Walk::new(paths) {
        match file {
            Ok(path) => importer.add_file(&path)?,
            Err(failed) => importer.add(Err(failed))?,
        }
    }
    importer.import_batch()
}

/// The folders are walked once just for their size, so that no list of files is kept.
fn progress_bar(paths: &[PathBuf]) -> ProgressBar {
    let sizes = Walk::new(paths).filter_map(|file| Some(file.ok()?.metadata().ok()?.len()));
    let bar = progress_bar::new(sizes.fold(0, u64::saturating_add), false);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {percent}% {eta}") {
        bar.set_style(style);
    }
    bar
}

struct Importer<'a> {
    store: &'a mut Store,
    /// Counts bytes, as one file may hold most of the games.
    progress: ProgressBar,
    zone: TimeZone,
    own_boards: OwnBoards,
    /// Failures wait their turn here too, so that those of one file stay together.
    batch: Vec<Result<RawReplay, FailedFile>>,
    batch_bytes: usize,
    totals: &'a mut Totals,
}

impl Importer<'_> {
    /// Sets and zips are read a piece at a time, so they may be of any size.
    fn add_file(&mut self, path: &Path) -> Result<(), Message> {
        let metadata = path.metadata().ok();
        let size = metadata.as_ref().map_or(0, |metadata| metadata.len());
        let modified = metadata.and_then(|data| Timestamp::try_from(data.modified().ok()?).ok());
        let file = SourceFile { path: path.to_owned(), modified };
        let open = || Ok::<_, Message>(BufReader::new(File::open(path)?));
        match formats::extension(path).as_str() {
            ZIP_EXTENSION => self.add_zip(path, open().and_then(|zip| ZipReader::new(zip, size))),
            SET_EXTENSION => match open() {
                Ok(set) => self.add_set(&file, self.progress.wrap_read(set)),
                Err(cause) => self.fail(path, cause),
            },
            _ => match argument::read_file(path) {
                Ok(bytes) if formats::is_zip(&bytes) => {
                    self.add_zip(path, ZipReader::in_memory(&bytes))
                }
                Ok(bytes) => {
                    self.progress.inc(size);
                    self.add(Ok(RawReplay { file, number_in_set: None, bytes }))
                }
                Err(cause) => self.fail(path, cause),
            },
        }
    }

    fn add_zip(&mut self, path: &Path, zip: Result<ZipReader<'_>, Message>) -> Result<(), Message> {
        let zip = match zip {
            Ok(zip) => zip,
            Err(cause) => return self.fail(path, cause),
        };
        for zipped in zip {
            self.progress.inc(zipped.packed_size);
            let file = SourceFile {
                path: format!("{}/{}", path.display(), zipped.name).into(),
                modified: zipped.modified.and_then(|time| self.zone.to_timestamp(time).ok()),
            };
            match zipped.bytes {
                Ok(bytes) if formats::extension(&file.path) == SET_EXTENSION => {
                    self.add_set(&file, bytes.as_slice())?;
                }
                Ok(bytes) => self.add(Ok(RawReplay { file, number_in_set: None, bytes }))?,
                Err(cause) => self.fail(&file.path, cause)?,
            }
        }
        Ok(())
    }

    /// If the set is cut off, the games before the cut are kept.
    fn add_set(&mut self, file: &SourceFile, source: impl BufRead) -> Result<(), Message> {
        let mut set = SetReader::new(source);
        let mut number = 1;
        loop {
            match set.next_game() {
                Ok(Some(bytes)) => {
                    let file = file.clone();
                    self.add(Ok(RawReplay { file, number_in_set: Some(number), bytes }))?;
                }
                Ok(None) => return Ok(()),
                Err(cause) => return self.fail(&file.path, formats::unreadable("EVFS", cause)),
            }
            number += 1;
        }
    }

    fn fail(&mut self, path: &Path, cause: Message) -> Result<(), Message> {
        self.add(Err(FailedFile::new(path, cause)))
    }

    fn add(&mut self, replay: Result<RawReplay, FailedFile>) -> Result<(), Message> {
        self.batch_bytes += replay.as_ref().map_or(0, |replay| replay.bytes.len());
        self.batch.push(replay);
        if self.batch.len() >= BATCH_REPLAYS || self.batch_bytes >= BATCH_BYTES {
            self.import_batch()?;
        }
        Ok(())
    }

    fn import_batch(&mut self) -> Result<(), Message> {
        self.batch_bytes = 0;
        let replays = std::mem::take(&mut self.batch).into_par_iter();
        let zone = &self.zone;
        let parsed: Vec<_> = replays.map(|replay| replay?.games(zone)).collect();
        let mut games = Vec::new();
        for outcome in parsed {
            match (outcome, self.totals.failed.last_mut()) {
                (Ok(found), _) => games.extend(found),
                (Err(failed), Some(last)) if last.path == failed.path => last.further_faults += 1,
                (Err(failed), _) => self.totals.failed.push(failed),
            }
        }
        if games.is_empty() { Ok(()) } else { self.store_games(games) }
    }

    fn store_games(&mut self, games: Vec<ImportedGame>) -> Result<(), Message> {
        let found = games.len();
        let names: Vec<String> =
            games.iter().filter_map(ImportedGame::player).map(str::to_owned).collect();
        // Duplicates go before the scoring, which is most of the work.
        let mut games = self.store.imports().without_stored(games, &self.own_boards)?;
        games.par_iter_mut().for_each(|game| game.score(derived::scores_of));
        let imported = self.store.imports().import(&games)?;
        self.totals.imported += imported;
        self.totals.duplicates += found - imported;
        for name in names {
            *self.totals.games_by_name.entry(name).or_default() += 1;
        }
        Ok(())
    }
}
