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

pub(crate) use evf_writer::write_evf;

use crate::game::Game;
use crate::message::{Fault, Message, msg};
use crate::user_files;
use recording::Recording;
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

const SET_EXTENSION: &str = "evfs";

/// Whether a file's extension or contents show it to be a replay, or a set of them.
pub(super) fn is_replay(extension: &str, file: &[u8]) -> bool {
    extension == SET_EXTENSION || Format::of(extension, file).is_some()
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
        mouse::play((self.read)(file)?)
    }
}

impl Replay {
    /// A game that was played here.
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

    /// Every replay in a file with this extension: one, or those of a set.
    pub(crate) fn read_all(extension: &str, file: &[u8]) -> Result<Vec<Self>, Fault> {
        let single = Self::read_single(extension, file).map(|replay| vec![replay]);
        single.or_else(|fault| match Self::read_set(file) {
            Ok(set) => Ok(set),
            Err(cause) if extension == SET_EXTENSION => Err(unreadable("EVFS", cause).into()),
            Err(_) => Err(fault),
        })
    }

    fn read_set(file: &[u8]) -> Result<Vec<Self>, Message> {
        let mut replays = Vec::new();
        for (number, game) in (1_usize..).zip(evfs::split(file)?) {
            let in_game = |fault: Fault| msg!("format.in_game", game = number, cause = fault.cause);
            replays.push(evf::read(game).and_then(mouse::play).map_err(in_game)?);
        }
        Ok(replays)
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

pub(super) fn unreadable(format: &str, cause: Message) -> Message {
    msg!("format.unreadable", format = format, cause = cause)
}
