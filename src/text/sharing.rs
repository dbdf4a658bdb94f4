//! A result to share, in words, for the full screen and plain mode alike.

use super::{phrases, records};
use crate::core::Spec;
use crate::files::formats::{code, pace_word};
use crate::game::{BoardKind, Dealing, Game, Measure, NoRecord, Rival, Scores};
use crate::message::{Arg, Message, msg};

/// The line that shares a finished game, or why there is none. `formats/shared_line.rs` reads it back.
pub(crate) fn line(game: &Game) -> Result<Message, Message> {
    let (code, board, result) = (code::of_finished(game)?, board(game), result(game));
    let pace = Rival::of(game, None).and_then(|rival| pace_word::write(&rival, game.layout()?));
    Ok(match pace {
        Some(pace) => msg!("share.line", board = board, result = result, pace = pace, code = code),
        None => msg!("share.board_only", board = board, result = result, code = code),
    })
}

/// The board, and the one thing that a friend most needs to know of how it was played.
fn board(game: &Game) -> Message {
    let kind = game.kind();
    let is_named = Spec::STANDARD.contains(&kind.spec) || kind.spec == Spec::CLASSIC_BEGINNER;
    let name = if is_named { phrases::level(kind.spec) } else { phrases::dimensions(kind.spec) };
    let rules = BoardKind { dealing: Dealing::Random, imported: false, ..kind };
    match (game.origin.daily, records::kind_tags(rules).pop()) {
        (Some(day), _) => msg!("join.tags", first = name, second = day.to_string()),
        (None, Some(tag)) => name.tagged(tag),
        (None, None) => name,
    }
}

fn result(game: &Game) -> Message {
    let scores = Scores::of(game);
    let time = Arg::Decimal((scores.time_ms / 10) as f64 / 100.0, 2);
    if !game.is_won() {
        // By cells, as a race against it goes.
        let cleared = (game.opened() * 100 / game.spec().safe_cells()) as f64;
        let result = msg!("share.lost", time = time, cleared = phrases::percent(cleared, 0));
        return marked(result, game.no_record());
    }
    match game.no_record() {
        None => msg!(
            "share.won",
            time = time,
            speed = phrases::measured(Measure::Speed, scores.speed())
        ),
        reason => marked(msg!("share.won_aided", time = time), reason),
    }
}

/// A result, with the reason why it could set no record.
pub(super) fn marked(result: Message, no_record: Option<NoRecord>) -> Message {
    match no_record {
        None => result,
        Some(NoRecord::Assisted) => msg!("share.with_help", result = result),
        Some(NoRecord::KnownBoard | NoRecord::Exposed) => {
            msg!("share.on_known_board", result = result)
        }
    }
}
