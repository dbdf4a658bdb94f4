//! From the bytes of a file to games with dates.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::FailedFile;
use crate::files::formats::{self, Replay};
use crate::message::{Fault, msg};
use crate::store::ImportedGame;
use crate::tui::terminal;

/// The start of 1990. An earlier date comes from a clock that was never set.
const EARLIEST_MS: i64 = 631_152_000_000;
/// A local time from another zone may be up to a day ahead of ours.
const DAY_MS: i64 = 86_400_000;

/// A file on the disk, or in a zip.
#[derive(Clone)]
pub(super) struct SourceFile {
    pub(super) path: PathBuf,
    pub(super) modified: Option<Timestamp>,
}

/// A replay file, or one game of a set, that is yet to be parsed.
pub(super) struct RawReplay {
    pub(super) file: SourceFile,
    pub(super) number_in_set: Option<usize>,
    pub(super) bytes: Vec<u8>,
}

impl RawReplay {
    /// There is one game, unless the file is a set under another extension.
    pub(super) fn games(self, zone: &TimeZone) -> Result<Vec<ImportedGame>, FailedFile> {
        self.parse(zone).map_err(|fault| FailedFile::new(&self.file.path, fault))
    }

    fn parse(&self, zone: &TimeZone) -> Result<Vec<ImportedGame>, Fault> {
        let replays = match self.number_in_set {
            Some(number) => vec![Replay::read_in_set(number, &self.bytes)?],
            None => Replay::read_all(&formats::extension(&self.file.path), &self.bytes)?,
        };
        replays.into_iter().map(|replay| self.game(replay.in_zone(zone))).collect()
    }

    fn game(&self, mut replay: Replay) -> Result<ImportedGame, Fault> {
        let now = terminal::now_ms();
        let plausible = EARLIEST_MS..=now + DAY_MS;
        let stated_date = replay.ended_within(&plausible);
        let file_date = self.file.modified.map(Timestamp::as_millisecond);
        let played_at =
            stated_date.or(file_date.filter(|ms| plausible.contains(ms))).unwrap_or(now);
        let cursor = replay.game.focus();
        let mut changes = replay.game.take_changes(cursor).ok_or_else(|| msg!("format.no_pick"))?;
        replay.apply_mode(&mut changes.state);
        let mut game =
            ImportedGame::new(replay.game, changes.layout, changes.state, replay.player, played_at);
        game.is_dated = stated_date.is_some();
        Ok(game)
    }
}
