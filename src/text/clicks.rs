//! The fewest clicks, in words.

use crate::game::Game;
use crate::learn::clicks::{MOST_CELLS, Solution};
use crate::message::{Message, msg};

/// What a board takes.
pub(crate) fn enough(solution: &Solution) -> Message {
    let count = solution.moves.len();
    if solution.is_proved {
        msg!("clicks.proved", count = count)
    } else {
        msg!("clicks.best_found", count = count)
    }
}

/// The same, beside the clicks of `game` if they cleared the whole board.
pub(crate) fn compared(game: &Game, solution: &Solution) -> Message {
    if !game.is_won() || game.set_up_moves() > 0 {
        return enough(solution);
    }
    let (clicks, count) = (game.clicks(), solution.moves.len());
    match (clicks > count, solution.is_proved) {
        (true, true) => msg!("clicks.were_enough", clicks = clicks, count = count),
        (true, false) => msg!("clicks.were_enough_unproved", clicks = clicks, count = count),
        (false, true) => msg!("clicks.perfect", count = clicks),
        (false, false) => msg!("clicks.none_shorter", count = clicks),
    }
}

pub(crate) fn too_large() -> Message {
    msg!("clicks.too_large", most = MOST_CELLS)
}

/// Why the report on `game` has no fewest clicks.
pub(crate) fn why_none(game: &Game) -> Message {
    if game.is_over() {
        msg!("plain.refused", cause = too_large())
    } else {
        msg!("clicks.unfinished")
    }
}
