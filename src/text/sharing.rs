//! A result to share and a time to beat, in words, for the full screen and plain mode alike.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::{phrases, records};
use crate::game::Scores;
use crate::game::{Game, Measure, NoRecord, TimeToBeat};
use crate::message::{Arg, Message, msg};

/// The line that shares a finished game, with the `code` from `formats::code::of_finished`.
/// A daily board gives its own date. `formats/shared_line.rs` reads the line back.
pub(crate) fn line(game: &Game, code: &str, today: Date) -> Message {
    msg!(
        "share.line",
        board = records::kind(game.kind()),
        date = game.origin.daily.unwrap_or(today).to_string(),
        result = result(game),
        code = code
    )
}

fn result(game: &Game) -> Message {
    let scores = Scores::of(&game);
    let time = Arg::Decimal((scores.time_ms / 10) as f64 / 100.0, 2);
    let result = if game.is_won() {
        let speed = phrases::measured(Measure::Speed, scores.speed());
        msg!("share.won", time = time, speed = speed)
    } else {
        let cleared = (scores.cleared * 100 / scores.bbbv.max(1)) as f64;
        msg!("share.lost", time = time, cleared = phrases::percent(cleared, 0))
    };
    marked(result, game.no_record())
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

pub(crate) fn time_to_beat(target: TimeToBeat) -> Message {
    let time = phrases::seconds(target.ms);
    if target.is_aided {
        msg!("beat.aided_time", time = time)
    } else {
        msg!("beat.time", time = time)
    }
}

/// If `game` has a time to beat: that time, or once the game is over, whether it was beaten.
pub(crate) fn about_time_to_beat(game: &Game) -> Option<Message> {
    let target = game.time_to_beat?;
    if !game.is_over() {
        return Some(time_to_beat(target));
    }
    let time = phrases::seconds(target.ms);
    // The shared time has only hundredths, so this one is compared in hundredths too.
    let own_ms = game.elapsed_ms() / 10 * 10;
    let margin = phrases::seconds(own_ms.abs_diff(target.ms));
    Some(match own_ms.cmp(&target.ms) {
        _ if !game.is_won() => msg!("beat.lost", time = time),
        Ordering::Less if game.is_assisted() => {
            msg!("beat.faster_with_help", time = time, margin = margin)
        }
        Ordering::Less => msg!("beat.faster", time = time, margin = margin),
        Ordering::Equal => msg!("beat.level", time = time),
        Ordering::Greater => msg!("beat.slower", time = time, margin = margin),
    })
}
