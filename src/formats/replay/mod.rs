//! Replays from other programs. Each reader yields mouse events, and `mouse` makes them a game.

mod avf;
mod evf;
mod evf_writer;
mod mouse;
mod mvf;
mod rawvf;
mod recording;
mod rmv;
#[cfg(test)]
mod tests;

pub(crate) use evf_writer::write_evf;

use crate::game::Game;
use crate::message::{Fault, Message, msg};
use crate::user_files;
use recording::Recording;

/// A game that was played, here or elsewhere.
#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) game: Game,
    pub(crate) player: Option<String>,
    /// When it ended, in milliseconds since 1970, where that is known.
    pub(crate) ended_at: Option<i64>,
}

#[derive(Clone, Copy)]
pub(super) struct Format {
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
    pub(super) fn of(extension: &str, file: &[u8]) -> Option<Self> {
        let by_extension =
            FORMATS.iter().find(|format| format.name.eq_ignore_ascii_case(extension));
        FORMATS.iter().find(|format| (format.is_certain)(file)).or(by_extension).copied()
    }

    fn replay(self, file: &[u8]) -> Result<Replay, Fault> {
        mouse::play((self.read)(file)?)
    }
}

impl Replay {
    /// The replay in a file with this extension. With none, each format is tried.
    pub(crate) fn read(extension: &str, file: &[u8]) -> Result<Self, Fault> {
        if user_files::is_blank(file) {
            return Err(msg!("format.empty").into());
        }
        let any_that_fits =
            || FORMATS.iter().find_map(|format| Some((format.name, format.replay(file).ok()?)));
        let Some(format) = Format::of(extension, file) else {
            let unknown =
                msg!("format.unknown", choices = FORMATS.map(|format| format.name).join(", "));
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
