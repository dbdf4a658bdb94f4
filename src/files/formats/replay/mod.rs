//! Replays from other programs. Each reader yields mouse events, and `mouse` makes them a game.

mod avf;
mod evf;
mod evf_writer;
mod evfs;
mod mouse;
mod mvf;
mod rawvf;
mod recording;
mod rmv;
mod stated;
#[cfg(test)]
mod tests;
mod zip_reader;

pub(crate) use evf_writer::write_evf;
pub(crate) use evfs::SetReader;
pub(crate) use zip_reader::{ZIP_EXTENSION, ZipReader, is_zip};

use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use jiff::tz::TimeZone;

use crate::files::{formats, user_files};
use crate::game::{Dealing, Game, GameState, Guesses};
use crate::message::{Fault, Message, msg};
use recording::{MOST_CLICKS, Recording, too_many_clicks};
use stated::Stated;

/// A game that was played, here or elsewhere.
#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) game: Game,
    pub(crate) player: Option<String>,
    /// When it ended, in milliseconds since 1970, where that is known.
    pub(crate) ended_at: Option<i64>,
    /// What its file says of it, if it came from one.
    stated: Option<Stated>,
}

pub(crate) const SET_EXTENSION: &str = "evfs";
/// A limit on memory, for a set that is read whole.
const MOST_GAMES: usize = 100_000;
/// How much of a file with another extension is read to see whether it is a replay.
const START_BYTES: u64 = 4096;

/// Whether a file's extension or contents show it to be a replay, or a set or zip of them.
pub(super) fn is_replay(extension: &str, file: &[u8]) -> bool {
    matches!(extension, SET_EXTENSION | ZIP_EXTENSION)
        || is_zip(file)
        || Format::of(extension, file).is_some()
}

/// Whether a file that was found in a folder or a zip is meant as a replay, or as several.
pub(crate) fn is_worth_reading<R: Read>(path: &Path, open: impl FnOnce() -> Option<R>) -> bool {
    // Copies from macOS have a "._NAME" of attributes for each file.
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) {
        return false;
    }
    if is_replay(&formats::extension(path), &[]) {
        return true;
    }
    let mut start = Vec::new();
    let is_read = open().is_some_and(|file| file.take(START_BYTES).read_to_end(&mut start).is_ok());
    // Many documents are zips under another extension.
    is_read && !is_zip(&start) && Format::of("", &start).is_some()
}

#[derive(Clone, Copy)]
struct Format {
    /// Its name, which is its extension too.
    name: &'static str,
    read: fn(&[u8]) -> Result<Recording, Fault>,
    /// Whether a file's contents leave no doubt that it is one.
    is_certain: fn(&[u8]) -> bool,
}

const FORMATS: [Format; 5] = [
    Format { name: "EVF", read: evf::read, is_certain: |_| false },
    Format { name: "AVF", read: avf::read, is_certain: |_| false },
    Format { name: "RMV", read: rmv::read, is_certain: |file| file.starts_with(rmv::MAGIC) },
    Format { name: "RAWVF", read: rawvf::read, is_certain: rawvf::is_certain },
    Format { name: "MVF", read: mvf::read, is_certain: |file| file.starts_with(mvf::MAGIC) },
];

impl Format {
    /// The format that a file's contents show, or else its extension.
    fn of(extension: &str, file: &[u8]) -> Option<Self> {
        let by_extension =
            FORMATS.iter().find(|format| format.name.eq_ignore_ascii_case(extension));
        FORMATS.iter().find(|format| (format.is_certain)(file)).or(by_extension).copied()
    }

    fn replay(self, file: &[u8]) -> Result<Replay, Fault> {
        play((self.read)(file)?)
    }
}

fn play(recording: Recording) -> Result<Replay, Fault> {
    let replay = mouse::play(recording)?;
    if replay.game.moves().len() > MOST_CLICKS { Err(too_many_clicks().into()) } else { Ok(replay) }
}

impl Replay {
    /// A game from the store.
    pub(crate) fn own(game: Game, ended_at: i64) -> Self {
        Self { game, player: None, ended_at: Some(ended_at), stated: None }
    }

    /// The one replay in a file with this extension.
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        match <[Self; 1]>::try_from(Self::read_all(extension, file)?) {
            Ok([replay]) => Ok(replay),
            Err(set) => Err(msg!("format.is_set", games = set.len()).into()),
        }
    }

    /// Every replay in a file with this extension: one, or those of a set or a zip.
    pub(crate) fn read_all(extension: &str, file: &[u8]) -> Result<Vec<Self>, Fault> {
        if extension == ZIP_EXTENSION || is_zip(file) {
            return Ok(Self::read_zip(file)?);
        }
        let single = Self::read_single(extension, file).map(|replay| vec![replay]);
        single.or_else(|fault| match Self::read_set(file) {
            Ok(set) => Ok(set),
            Err(cause) if extension == SET_EXTENSION => Err(unreadable("EVFS", cause).into()),
            Err(_) => Err(fault),
        })
    }

    fn read_zip(file: &[u8]) -> Result<Vec<Self>, Message> {
        let mut replays = Vec::new();
        for zipped in ZipReader::in_memory(file)? {
            let path = Path::new(&zipped.name);
            let bytes = zipped.bytes.map_err(|cause| cause.in_file(path))?;
            let found = Self::read_all(&formats::extension(path), &bytes);
            replays.extend(found.map_err(|fault| fault.in_file(path))?);
            if replays.len() > MOST_GAMES {
                return Err(msg!("format.too_many_games", most = MOST_GAMES));
            }
        }
        if replays.is_empty() { Err(msg!("zip.empty")) } else { Ok(replays) }
    }

    fn read_set(file: &[u8]) -> Result<Vec<Self>, Message> {
        let mut set = SetReader::new(file);
        let mut replays = Vec::new();
        while let Some(game) = set.next_game()? {
            if replays.len() == MOST_GAMES {
                return Err(msg!("format.too_many_games", most = MOST_GAMES));
            }
            replays.push(Self::read_in_set(replays.len() + 1, &game)?);
        }
        Ok(replays)
    }

    /// A game that a [`SetReader`] gave. Its `number` in the set counts from 1.
    pub(crate) fn read_in_set(number: usize, game: &[u8]) -> Result<Self, Message> {
        let replay = evf::read(game).and_then(play);
        replay.map_err(|fault| msg!("format.in_game", game = number, cause = fault.cause))
    }

    /// Takes a date that its file gave with no time zone as a local time in `zone`.
    pub(crate) fn in_zone(mut self, zone: &TimeZone) -> Self {
        if let Some(stated) = &mut self.stated {
            stated.set_zone(zone);
            self.ended_at = stated.ended_at(self.game.elapsed_ms());
        }
        self
    }

    /// When it ended, by whichever of its file's dates is `plausible`.
    pub(crate) fn ended_within(&self, plausible: &RangeInclusive<i64>) -> Option<i64> {
        let by_start = Stated { end_us: None, ..self.stated? }.ended_at(self.game.elapsed_ms());
        [self.ended_at, by_start].into_iter().flatten().find(|ms| plausible.contains(ms))
    }

    /// Marks `state` with what the file says of how the board was dealt and played.
    pub(crate) fn apply_mode(&self, state: &mut GameState) {
        let mode = self.stated.unwrap_or_default().mode;
        state.origin.known |= mode == stated::MODE_KNOWN_BOARD;
        state.origin.ranked = mode <= stated::MODE_DENSITY;
        if matches!(mode, stated::MODE_NO_GUESS | stated::MODE_STRICT_NO_GUESS) {
            state.origin.dealing = Dealing::NoGuess;
        }
        state.origin.guesses = match mode {
            stated::MODE_STRICT_NO_GUESS | stated::MODE_STRICT => Guesses::Strict,
            stated::MODE_FAIR => Guesses::Fair,
            _ => Guesses::Luck,
        };
        // In the later modes, the program is kinder still to a guess, or we do not know what it does.
        state.assisted |= mode == stated::MODE_ASSISTED || mode > stated::MODE_FAIR;
    }

    /// With no extension to go by, each format is tried.
    fn read_single(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        if user_files::is_blank(file) {
            return Err(msg!("format.empty").into());
        }
        let any_that_fits =
            || FORMATS.iter().find_map(|format| Some((format.name, format.replay(file).ok()?)));
        let Some(format) = Format::of(extension, file) else {
            let choices = FORMATS.map(|format| format.name).join(", ") + ", EVFS";
            let unknown = msg!("format.unknown", choices = choices);
            return any_that_fits().map(|found| found.1).ok_or(unknown.into());
        };
        format.replay(file).map_err(|fault| match any_that_fits() {
            Some((real, _)) => msg!(
                "format.mislabelled",
                format = format.name,
                real = real,
                extension = real.to_lowercase()
            )
            .into(),
            None => Fault { cause: unreadable(format.name, fault.cause), ..fault },
        })
    }
}

pub(crate) fn unreadable(format: &str, cause: Message) -> Message {
    msg!("format.unreadable", format = format, cause = cause)
}
