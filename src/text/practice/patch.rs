//! The drill of the fewest clicks, in words.

use crate::core::Pos;
use crate::learn::practice::DrillAttempt;
use crate::message::{Message, msg};
use crate::text::advice::Wording;
use crate::text::phrases::places;

pub(super) fn clicks_so_far(attempt: &DrillAttempt) -> Message {
    msg!("patch.so_far", clicks = attempt.clicks)
}

/// For plain mode, where nothing is shaded: the clicks so far, and the cells that are left.
pub(crate) fn standing(attempt: &DrillAttempt) -> Message {
    let left = msg!("practice_plain.shaded", list = places(&attempt.patch_left()));
    if attempt.clicks == 0 { left } else { clicks_so_far(attempt).then(left) }
}

/// How to clear the patch in the fewest clicks. If the player cleared it, how many they took too.
pub(crate) fn best_play(attempt: &DrillAttempt, was_cleared: bool, wording: Wording) -> Message {
    let play = attempt.drill.best_play();
    let (flags, chords, picks) = (&play.flags[..], &play.chords[..], &play.picks[..]);
    let step = |cells: &[Pos], on_screen: Message, in_plain: Message| {
        (!cells.is_empty()).then_some(if matches!(wording, Wording::Plain) {
            in_plain
        } else {
            on_screen
        })
    };
    let steps = [
        step(
            flags,
            msg!("patch.flag", count = flags.len()),
            msg!("patch.flag_at", list = places(flags)),
        ),
        step(
            chords,
            msg!("patch.chord", count = chords.len()),
            msg!("patch.chord_at", list = places(chords)),
        ),
        step(
            picks,
            msg!("patch.open", count = picks.len()),
            msg!("patch.open_at", list = places(picks)),
        ),
    ];
    let count = if was_cleared {
        msg!("patch.fewer", fewest = play.clicks(), clicks = attempt.clicks)
    } else {
        msg!("patch.fewest", fewest = play.clicks())
    };
    steps.into_iter().flatten().fold(count, Message::then)
}
