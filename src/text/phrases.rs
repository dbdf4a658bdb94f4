//! Facts about a game as messages, for every front end alike.

use crate::core::{Cell, Pos, Size, Spec, Status, View};
use crate::game::{DetailedScores, Game, Measure, Move, MoveKind, NumberFormat, Scores};
use crate::message::{Arg, Label, Message, msg};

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

/// Time to the tenth of a second, for a drill or a lead, where hundredths would mean nothing.
pub(super) fn tenths(ms: u64) -> Message {
    msg!("number.seconds", value = Arg::Decimal(ms as f64 / 1000.0, 1))
}

pub(crate) fn percent(value: f64, places: usize) -> Message {
    msg!("number.percent", value = Arg::Decimal(value, places))
}

/// A value in its measure's format, or a dash if there is none.
pub(crate) fn measured(measure: Measure, value: Option<f64>) -> Arg {
    let Some(value) = value else { return "-".into() };
    match measure.row().format {
        NumberFormat::Seconds => seconds((value * 1000.0).round() as u64).into(),
        NumberFormat::Percent => percent(value, 0).into(),
        NumberFormat::Decimals(places) => Arg::Decimal(value, places),
        NumberFormat::YesOrNo if value == 0.0 => msg!("measure.no").into(),
        NumberFormat::YesOrNo => msg!("measure.yes").into(),
    }
}

/// Every measure of a game: its name, its value, and a line that explains it.
pub(crate) fn explained_scores(
    scores: DetailedScores,
) -> impl Iterator<Item = (Label, Arg, Label)> {
    Measure::ALL.iter().map(move |&measure| {
        (measure.name(), measured(measure, measure.of_detailed(&scores)), measure.explanation())
    })
}

/// The name of a standard board, or the word for any other.
pub(crate) fn level(spec: Spec) -> Message {
    match spec {
        Spec::BEGINNER => msg!("level.beginner"),
        Spec::INTERMEDIATE => msg!("level.intermediate"),
        Spec::EXPERT => msg!("level.expert"),
        Spec::CLASSIC_BEGINNER => msg!("ranked.beginner"),
        _ => msg!("level.custom"),
    }
}

pub(crate) fn dimensions(spec: Spec) -> Message {
    let size = spec.size();
    msg!("level.dimensions", cols = size.cols(), rows = size.rows(), count = spec.mines())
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
    why_move_does_nothing(game.view(), game.moves().last().filter(|last| !last.changed)?.step)
}

/// Why `step` does nothing on `view`, where a player may wonder.
pub(super) fn why_move_does_nothing(view: &View, step: Move) -> Option<Message> {
    let has_unflagged_neighbour = view.unflagged_around(step.at).next().is_some();
    match (view.cell(step.at), step.kind) {
        (Cell::FLAG, MoveKind::Idle(_)) => Some(msg!("play.flagged")),
        (Cell::Open(number), MoveKind::Chord) if has_unflagged_neighbour => {
            Some(msg!("play.no_chord", count = number))
        }
        (Cell::Open(number), MoveKind::FlagAround) if has_unflagged_neighbour => {
            Some(msg!("play.no_flag_around", number = number))
        }
        _ => None,
    }
}

/// That the game was won, or what lost it.
pub(crate) fn outcome(game: &Game) -> Option<Message> {
    if let Some(flag) = game.fatal_flag() {
        return Some(msg!("quick.lost", flag = flag));
    }
    let last = game.moves().last()?.step;
    match game.status() {
        Status::Playing => None,
        Status::Won => Some(msg!("end.won")),
        Status::Lost(_) if last.kind == MoveKind::Chord => Some(msg!("end.chord", place = last.at)),
        Status::Lost(mine) => Some(msg!("end.pick", place = mine)),
    }
}

/// The figures of the scores line, each with its own words, the most important first.
pub(crate) fn score_figures(scores: Scores) -> Vec<Message> {
    let mut figures = Vec::new();
    for &measure in Measure::ALL {
        let Some(wording) = measure.row().in_scores else { continue };
        let value = if measure == Measure::Bbbv && scores.cleared != scores.bbbv {
            format!("{}/{}", scores.cleared, scores.bbbv).into()
        } else {
            measured(measure, measure.of(scores))
        };
        figures.push(wording(value));
    }
    figures
}

/// The scores of a replay as it plays, short enough to stand beside its title.
pub(crate) fn running_scores(scores: Scores) -> Message {
    let [speed, efficiency] =
        [Measure::Speed, Measure::Efficiency].map(|measure| measured(measure, measure.of(scores)));
    msg!("review.running", bbbv = scores.cleared, speed = speed, efficiency = efficiency)
}

/// The whole scores line.
pub(crate) fn scores(scores: Scores) -> Message {
    let join =
        |first: Message, second: Message| msg!("join.figures", first = first, second = second);
    score_figures(scores).into_iter().reduce(join).expect("the table of measures shows the time")
}

/// A list of cells, cut off if it is long.
pub(crate) fn places(cells: &[Pos]) -> Arg {
    const LONGEST: usize = 24;
    let more = (cells.len() > LONGEST).then(|| Arg::from("..."));
    let places = cells.iter().take(LONGEST).map(|&pos| Arg::from(pos)).chain(more);
    places
        .reduce(|first, second| msg!("join.clauses", first = first, second = second).into())
        .unwrap_or("".into())
}
