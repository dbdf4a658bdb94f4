//! Facts about a game as messages, for every front end alike.

use crate::core::{Cell, Pos, Size, Spec, Status};
use crate::deal::FirstPick;
use crate::game::{Game, MoveKind, Scores};
use crate::message::{Arg, Message, msg};

/// Time as a running clock shows it.
pub(crate) fn clock(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Time as a result gives it.
pub(crate) fn seconds(ms: u64) -> Message {
    msg!("number.seconds", value = Arg::Decimal((ms / 10) as f64 / 100.0, 2))
}

pub(crate) fn percent(value: f64, places: usize) -> Message {
    msg!("number.percent", value = Arg::Decimal(value, places))
}

pub(crate) fn speed(speed: Option<f64>) -> Arg {
    speed.map_or("-".into(), |speed| Arg::Decimal(speed, 2))
}

/// The name of a standard board, or the word for any other.
pub(crate) fn level(spec: Spec) -> Message {
    match spec {
        Spec::BEGINNER => msg!("level.beginner"),
        Spec::INTERMEDIATE => msg!("level.intermediate"),
        Spec::EXPERT => msg!("level.expert"),
        _ => msg!("level.custom"),
    }
}

pub(crate) fn dimensions(spec: Spec) -> Message {
    let size = spec.size();
    msg!("level.dimensions", cols = size.cols(), rows = size.rows(), count = spec.mines())
}

/// What to know before the first pick.
pub(crate) fn welcome(game: &Game) -> Message {
    match (game.plan(), game.origin.start) {
        (Some(plan), _) if plan.no_guess => msg!("welcome.no_guess"),
        (Some(plan), _) if plan.first_pick != FirstPick::Any => msg!("welcome.safe"),
        (None, Some(start)) => msg!("welcome.start", place = start),
        _ => msg!("welcome.unsafe"),
    }
}

/// A cell where there is no room for words: its row, then its column.
pub(crate) fn short_place(pos: Pos) -> String {
    format!("{},{}", pos.row + 1, pos.col + 1)
}

/// The cell at a row and column as people count them, or where the board ends.
pub(crate) fn place_on(size: Size, row: u64, col: u64) -> Result<Pos, Message> {
    let off_board = || msg!("play.off_board", rows = size.rows(), cols = size.cols());
    size.checked(row.wrapping_sub(1), col.wrapping_sub(1)).ok_or_else(off_board)
}

/// Why the last move did nothing, where a player may wonder.
pub(crate) fn why_nothing_changed(game: &Game) -> Option<Message> {
    let step = game.moves().last().filter(|last| !last.changed)?.step;
    let view = game.view();
    let has_work = view.unflagged_around(step.at).next().is_some();
    match (view.cell(step.at), step.kind) {
        (Cell::FLAG, MoveKind::Idle(_)) => Some(msg!("play.flagged")),
        (Cell::Open(number), MoveKind::Chord) if has_work => {
            Some(msg!("play.no_chord", count = number))
        }
        (Cell::Open(number), MoveKind::FlagAround) if has_work => {
            Some(msg!("play.no_flag_around", number = number))
        }
        _ => None,
    }
}

/// That the game was won, or what lost it.
pub(crate) fn outcome(game: &Game) -> Option<Message> {
    let last = game.moves().last()?.step;
    match game.status() {
        Status::Playing => None,
        Status::Won => Some(msg!("end.won")),
        Status::Lost(_) if last.kind == MoveKind::Chord => Some(msg!("end.chord", place = last.at)),
        Status::Lost(mine) => Some(msg!("end.pick", place = mine)),
    }
}

pub(crate) fn scores(scores: Scores) -> Message {
    let Scores { cleared, bbbv, .. } = scores;
    msg!(
        "end.scores",
        time = seconds(scores.time_ms),
        bbbv = if cleared == bbbv { bbbv.to_string() } else { format!("{cleared}/{bbbv}") },
        speed = speed(scores.speed()),
        efficiency = percent(scores.efficiency(), 0),
    )
}
