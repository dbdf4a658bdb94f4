//! What the app asks of the world, and what the store replies.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Job;
use crate::coach::Baseline;
use crate::coach::progress::Progress;
use crate::config::{Change, LastBoard, NewPreset};
use crate::core::Spec;
use crate::game::{BoardKind, Game, GameChanges, Record, Stats, Summary};
use crate::message::Message;
use crate::practice::{LogEntry, PracticeLog};
use crate::store::{LoadedGame, StoredCopy};

/// Something for the terminal layer to carry out.
#[derive(Debug)]
pub(crate) enum Effect {
    Work(Job),
    Store(Request),
    /// Find the date, and call [`App::start_daily`](super::App::start_daily).
    Daily(Spec),
    SaveSetting(Change),
    SavePreset(NewPreset),
    /// Open on this board next time.
    Remember(LastBoard),
    /// Find the date, and call [`share`](super::screens::play::share).
    Share(Box<Game>),
    /// Put this on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}

#[derive(Debug)]
pub(crate) enum Request {
    /// Changes now belong to a new game, or to this stored one.
    Begin(Option<StoredCopy>),
    Save(GameChanges),
    /// Whether there is a game to continue.
    Offer,
    Resume,
    Load(i64, Purpose),
    Delete(i64),
    History,
    /// The progress of every kind, once the games with these ids have been reviewed.
    Progress(Vec<i64>),
    /// What the games of this kind say, other than the one under review.
    Baseline(BoardKind, Subject),
    /// All that is remembered of practice.
    PracticeLog,
    /// The same, after cutting drills from the latest games, which takes longer.
    PracticeLogWithOwnDrills,
    LogPractice(Vec<LogEntry>),
}

/// Which game a review is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    OnBoard,
    Stored(i64),
    File,
}

/// Why a stored game is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Continue,
    Review,
    Again,
}

#[derive(Debug)]
pub(crate) enum Reply {
    Offer(Summary),
    Loaded(Box<LoadedGame>, Purpose),
    /// The game on the board has been loaded to be looked at.
    CurrentGameSeen,
    CurrentGameDeleted,
    History(Arc<History>),
    Progress(Arc<AllProgress>),
    Baseline(BoardKind, Subject, Box<Baseline>),
    Record(Record),
    PracticeLog(Arc<PracticeLog>),
    /// Nothing has ever been played here. It answers [`Request::Offer`].
    FirstLaunch,
    /// What was asked for could not be done.
    Failed(Message),
    /// Something is wrong that nobody asked about.
    Warning(Message),
}

/// What the store holds.
#[derive(Debug)]
pub(crate) struct History {
    /// The newest first.
    pub(crate) games: Vec<Summary>,
    pub(crate) stats: Vec<Stats>,
    /// The id of the game on the board, if it is stored.
    pub(crate) current: Option<i64>,
    pub(crate) zone: TimeZone,
    /// The date of the current daily boards.
    pub(crate) today: Date,
}

#[derive(Debug)]
pub(crate) struct AllProgress {
    /// The most played first.
    pub(crate) kinds: Vec<Progress>,
    pub(crate) practice: PracticeLog,
    pub(crate) zone: TimeZone,
}
