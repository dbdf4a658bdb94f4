//! How a game was played, as the store keeps it: JSON with no field names for the many moves.

use serde::{Deserialize, Serialize};

use crate::core::Pos;
use crate::learn::coach::{Act, BetterPlay, Lapse, PlayRecord, TimedMove, Topic};

/// A kind of move is stored as its place here.
const ACTS: [Act; 5] = [Act::Pick, Act::Flag, Act::Chord, Act::Guess, Act::OtherMark];

/// The fields of a [`TimedMove`] and of a [`Lapse`], in order.
type MoveFields<'a> = (usize, u64, u16, usize, Vec<&'a str>, Vec<&'a str>);
type LapseFields<'a> = (usize, u64, u64, StoredPlay<'a>);
type RowAndCol = (u16, u16);

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum StoredPlay<'a> {
    Click,
    Flag,
    Chord(RowAndCol, Vec<RowAndCol>, usize),
    Back(RowAndCol, usize, u16),
    Guess(RowAndCol, f64),
    Mine(&'a str),
    Slow(&'a str, u64, u64),
}

impl StoredPlay<'_> {
    fn new(better: &BetterPlay) -> Self {
        let cell = |pos: &Pos| (pos.row, pos.col);
        match better {
            BetterPlay::SkipClick => Self::Click,
            BetterPlay::SkipFlag => Self::Flag,
            BetterPlay::Chord { number, flags, picks } => {
                Self::Chord(cell(number), flags.iter().map(cell).collect(), *picks)
            }
            BetterPlay::OpenFirst { cell: left, back_at, distance } => {
                Self::Back(cell(left), *back_at, *distance)
            }
            BetterPlay::OpenSafe { safe, risk } => Self::Guess(cell(safe), *risk),
            BetterPlay::AvoidMine { topic } => Self::Mine(topic.name()),
            BetterPlay::SeeSooner { topic, wait_ms, usual_ms } => {
                Self::Slow(topic.name(), *wait_ms, *usual_ms)
            }
        }
    }

    fn better_play(self) -> Option<BetterPlay> {
        let pos = |(row, col)| Pos::new(row, col);
        Some(match self {
            Self::Click => BetterPlay::SkipClick,
            Self::Flag => BetterPlay::SkipFlag,
            Self::Chord(number, flags, picks) => {
                let flags = flags.into_iter().map(pos).collect();
                BetterPlay::Chord { number: pos(number), flags, picks }
            }
            Self::Back(cell, back_at, distance) => {
                BetterPlay::OpenFirst { cell: pos(cell), back_at, distance }
            }
            Self::Guess(safe, risk) => BetterPlay::OpenSafe { safe: pos(safe), risk },
            Self::Mine(key) => BetterPlay::AvoidMine { topic: Topic::from_name(key)? },
            Self::Slow(key, wait_ms, usual_ms) => {
                BetterPlay::SeeSooner { topic: Topic::from_name(key)?, wait_ms, usual_ms }
            }
        })
    }
}

pub(super) fn to_text(record: &PlayRecord) -> String {
    let keys = |topics: &[Topic]| topics.iter().map(|topic| topic.name()).collect();
    let timed = |timed: &TimedMove| -> MoveFields<'_> {
        let act = ACTS.iter().position(|&act| act == timed.act).unwrap_or(0);
        (timed.index, timed.wait_ms, timed.distance, act, keys(&timed.used), keys(&timed.passed))
    };
    let lapse = |lapse: &Lapse| -> LapseFields<'_> {
        (lapse.index, lapse.stake_ms, lapse.gap_ms, StoredPlay::new(&lapse.better))
    };
    let moves = Vec::from_iter(record.moves.iter().map(timed));
    let lapses = Vec::from_iter(record.lapses.iter().map(lapse));
    serde_json::to_string(&(moves, lapses)).unwrap_or_default()
}

/// `None` if the text is damaged. A topic that this release does not know is left out.
pub(super) fn from_text(text: &str) -> Option<PlayRecord> {
    let (moves, lapses): (Vec<MoveFields<'_>>, Vec<LapseFields<'_>>) =
        serde_json::from_str(text).ok()?;
    let topics = |keys: Vec<&str>| keys.into_iter().filter_map(Topic::from_name).collect();
    let timed = |(index, wait_ms, distance, act, used, passed): MoveFields<'_>| {
        let (used, passed) = (topics(used), topics(passed));
        Some(TimedMove { index, wait_ms, distance, act: *ACTS.get(act)?, used, passed })
    };
    let lapse = |(index, stake_ms, gap_ms, play): LapseFields<'_>| {
        Some(Lapse { index, stake_ms, gap_ms, better: play.better_play()? })
    };
    Some(PlayRecord {
        moves: moves.into_iter().filter_map(timed).collect(),
        lapses: lapses.into_iter().filter_map(lapse).collect(),
    })
}
