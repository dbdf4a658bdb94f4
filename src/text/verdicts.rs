//! A review, in words.

use super::advice::{Wording, chance};
use super::patterns;
use super::phrases::{seconds, short_place};
use crate::core::{Mark, Pos};
use crate::game::{GuessChoice, MoveKind, MoveReview, Played, Verdict};
use crate::message::{Message, msg};
use crate::solver::{Guess, GuessReason, Rung};
use crate::text::Arg;

/// What a move was, and what it was worth.
pub(crate) fn on_move(played: &Played, review: MoveReview, wording: Wording) -> Message {
    // A screen has one line for it. By ear, a bare pair of numbers could be anything.
    let name_of =
        |pos: Pos| if wording == Wording::Plain { Arg::from(pos) } else { short_place(pos).into() };
    let what = match played.step.kind {
        _ if !played.changed => msg!("move.idle"),
        MoveKind::Pick => msg!("move.pick"),
        MoveKind::Chord => msg!("move.chord"),
        MoveKind::Mark(Mark::Flag) | MoveKind::FlagAround => msg!("move.flag"),
        MoveKind::Mark(Mark::Question) => msg!("move.question"),
        MoveKind::Mark(_) => msg!("move.unmark"),
        MoveKind::Idle(_) => msg!("move.idle"),
    };

    let mut what = msg!("move.at", what = what, place = name_of(played.step.at));
    let worth = match review.verdict {
        None => None,
        Some(Verdict::First) => Some(msg!("verdict.first")),
        Some(Verdict::Safe) => Some(msg!("verdict.safe")),
        Some(Verdict::OffStart { start }) => {
            Some(msg!("verdict.off_start", place = name_of(start)))
        }
        Some(Verdict::Forced { risk, lowest, exact, choice }) => {
            let (risk, lowest) = (chance(risk), chance(lowest));
            Some(if choice == GuessChoice::SealedToss {
                msg!("verdict.toss", risk = risk)
            } else if choice == GuessChoice::Poor {
                msg!("verdict.poor", risk = risk, lowest = lowest)
            } else if exact && choice == GuessChoice::Best && risk != lowest {
                // Beside a lower risk, the best move would read as a fault.
                msg!("verdict.forced_best", risk = risk)
            } else if exact {
                msg!("verdict.forced", risk = risk, lowest = lowest)
            } else {
                msg!("verdict.likely_forced", risk = risk, lowest = lowest)
            })
        }
        Some(Verdict::Needless { risk, safe }) => {
            Some(msg!("verdict.needless", risk = chance(risk), place = name_of(safe)))
        }
        Some(Verdict::Mine { safe: Some(safe) }) => {
            Some(msg!("verdict.mine_and_safe", place = name_of(safe)))
        }
        Some(Verdict::Mine { safe: None }) => Some(msg!("verdict.mine")),
    };
    if let Some(ms) = review.long_think {
        what = msg!("move.after", what = what, time = seconds(ms));
    }
    let best = review.best.map(|Guess { at, reason, .. }| {
        let place = name_of(at);
        match reason {
            GuessReason::Safest => msg!("verdict.best", place = place),
            GuessReason::Toss => msg!("verdict.best_toss", place = place),
            GuessReason::Endgame(_) => msg!("verdict.best_endgame", place = place),
            GuessReason::Lookahead => msg!("verdict.best_lookahead", place = place),
        }
    });
    let line = match worth.into_iter().chain(best).reduce(Message::and) {
        Some(judgement) => msg!("join.labelled", label = what, value = judgement),
        None => what,
    };
    // Most moves need one number, and naming that on every line would hide the rest.
    match review.pattern.filter(|_| review.logic > Some(Rung::Single)) {
        Some(pattern) => msg!("move.by_pattern", what = line, name = patterns::name(pattern)),
        None => line,
    }
}

/// How many guesses, mistakes and long thinks there were, each with its sign on the timeline.
pub(crate) fn tally(reviews: &[MoveReview]) -> Message {
    let count =
        |holds: fn(&MoveReview) -> bool| reviews.iter().filter(|review| holds(review)).count();
    msg!(
        "review.tally",
        forced = count(MoveReview::is_fair_guess),
        mistakes = count(MoveReview::is_mistake),
        thinks = count(|review| review.long_think.is_some()),
    )
}
