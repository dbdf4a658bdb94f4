//! Boards graded by the logic that they need, in words.

use super::{Catalogue, phrases};
use crate::core::Spec;
use crate::deal::{Grade, MOST_GRADED_CELLS};
use crate::game::{
    BoardKind, DealFailure, Dealing, EVIL_LOGIC, EVIL_NAME, GRADE_NAMES, Game, MoveKind,
};
use crate::message::{Label, Message, msg};
use crate::solver::Rung;

/// What sets a no-guess board apart, in a title or a list.
pub(crate) fn tag(logic: Option<Rung>) -> Message {
    match logic {
        Some(rung) => msg!("logic.tag", name = label(rung)),
        None => msg!("tag.no_guess"),
    }
}

/// The name of a built-in board, or the word for any other.
pub(crate) fn board_name(kind: BoardKind) -> Message {
    if kind.spec == Spec::EVIL && kind.dealing.grade() == Some(EVIL_LOGIC) {
        msg!("logic.evil")
    } else {
        phrases::level(kind.spec)
    }
}

/// What the config calls the built-in board that the player's language calls `name`.
pub(crate) fn preset_shown_as(name: &str, text: Catalogue) -> Option<&'static str> {
    let [beginner, intermediate, expert] = Spec::STANDARD.map(phrases::level);
    let boards = [
        ("beginner", beginner),
        ("intermediate", intermediate),
        ("expert", expert),
        (EVIL_NAME, msg!("logic.evil")),
    ];
    let is_name = |shown: &Message| text.say(shown).to_lowercase() == name.to_lowercase();
    boards.into_iter().find(|(_, shown)| is_name(shown)).map(|(key, _)| key)
}

/// A preset's size, and its grade if it has one.
pub(crate) fn preset(spec: Spec, logic: Option<Rung>) -> Message {
    let size = phrases::dimensions(spec);
    if logic.is_some() { size.tagged(tag(logic)) } else { size }
}

fn label(rung: Rung) -> Label {
    GRADE_NAMES[rung as usize].2
}

fn meaning(rung: Rung) -> Message {
    match rung {
        Rung::Single => msg!("logic.means_single"),
        Rung::Pair => msg!("logic.means_pair"),
        Rung::Chain => msg!("logic.means_chain"),
        Rung::Count => msg!("logic.means_count"),
    }
}

/// What a no-guess board of this grade asks of the player.
pub(crate) fn promise(logic: Option<Rung>) -> Message {
    match logic {
        Some(rung) => msg!("logic.no_guess").then(meaning(rung)),
        None => msg!("about.no_guess"),
    }
}

/// What to know before the first pick on a no-guess board.
pub(super) fn welcome(logic: Option<Rung>) -> Message {
    match logic {
        Some(rung) => msg!("logic.begin").then(meaning(rung)),
        None => msg!("welcome.no_guess"),
    }
}

/// What the board of a finished game needed.
pub(crate) fn needed(grade: Grade) -> Message {
    let stops = grade.stops;
    let kinds = [
        (stops.pair, msg!("logic.pair_stops", count = stops.pair)),
        (stops.chain, msg!("logic.chain_stops", count = stops.chain)),
        (stops.count, msg!("logic.count_stops", count = stops.count)),
    ];
    let met = kinds.into_iter().filter(|kind| kind.0 > 0).map(|kind| kind.1);
    match list(met) {
        Some(steps) => msg!("logic.needed", steps = steps),
        None => msg!("logic.needed_single"),
    }
}

/// The result and what the board needed, short enough to share a line of the full screen.
pub(crate) fn outcome(game: &Game, grade: Grade) -> Option<Message> {
    let was_pick = game.last_press().last()?.step.kind == MoveKind::Pick;
    let result = if game.is_won() {
        msg!("logic.won")
    } else if was_pick {
        msg!("logic.lost")
    } else {
        // The board alone does not show how a wrong flag lost the game.
        phrases::outcome(game)?
    };
    Some(result.then(needed(grade)))
}

fn list(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, second| msg!("logic.list", first = first, second = second))
}

/// Why a command stops. It names grades as `--logic` takes them.
pub(crate) fn refusal(failure: &DealFailure) -> Message {
    match failure {
        DealFailure::NeedsGuess => msg!("deal.not_found"),
        DealFailure::TooLargeToGrade => msg!("logic.refused_size", most = MOST_GRADED_CELLS),
        DealFailure::NoSuchGrade { wanted, possible } if possible.is_empty() => {
            msg!("logic.refused_all", wanted = wanted.name())
        }
        DealFailure::NoSuchGrade { wanted, possible } => {
            let words: Vec<&str> = possible.iter().map(|rung| rung.name()).collect();
            msg!("logic.refused", wanted = wanted.name(), possible = words.join("|"))
        }
    }
}

/// Why a first pick dealt nothing, and what the next one will deal.
pub(crate) fn offer(failure: &DealFailure) -> Message {
    match failure {
        DealFailure::NeedsGuess => msg!("deal.offer"),
        DealFailure::TooLargeToGrade => msg!("logic.offer_size", most = MOST_GRADED_CELLS),
        DealFailure::NoSuchGrade { wanted, possible } => {
            let wanted = label(*wanted);
            match list(possible.iter().map(|&rung| label(rung).into())) {
                Some(possible) => msg!("logic.offer", wanted = wanted, possible = possible),
                None => msg!("logic.offer_ordinary", wanted = wanted),
            }
        }
    }
}

pub(super) fn fell_back(fallback: Dealing) -> Message {
    match fallback {
        Dealing::NoGuess | Dealing::Graded(_) => msg!("logic.ungraded"),
        Dealing::Random => msg!("deal.ordinary"),
    }
}
