//! What the solver found, in words: tips, odds and verdicts.

use super::phrases::{percent, seconds};
use crate::core::Pos;
use crate::game::{Blame, Game, MoveReview, Outcome, Verdict};
use crate::message::{Message, msg};
use crate::solver::{Analysis, Guess, GuessReason};

/// One press of the tip key: what it says, and the cells that it points at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub(crate) message: Message,
    /// The lit cells: the numbers that it speaks of, or a guess, or a wrong flag.
    pub(crate) focus: Vec<Pos>,
    /// The covered cells that it calls "shaded". None is in another list.
    pub(crate) shaded: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
    /// Cells that are safe, or mines, only under what the argument supposes for now.
    pub(crate) supposed_safe: Vec<Pos>,
    pub(crate) supposed_mines: Vec<Pos>,
}

impl Page {
    pub(super) fn new(message: Message, focus: &[Pos]) -> Self {
        Self {
            message,
            focus: focus.to_vec(),
            shaded: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            supposed_safe: Vec::new(),
            supposed_mines: Vec::new(),
        }
    }
}

/// How a tip points at cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    /// By how they are drawn: lit or shaded.
    Screen,
    /// By row and column.
    Plain,
    /// As `Plain`, but the number that a tip begins with is at "(2,14)", for a script to find.
    Script,
}

/// A chance as a percentage that never rounds to a certainty.
pub(crate) fn chance(chance: f64) -> Message {
    match chance * 100.0 {
        value if chance == 0.0 || chance == 1.0 || (9.95..99.5).contains(&value) => {
            percent(value, 0)
        }
        value => percent(value.clamp(0.1, 99.9), 1),
    }
}

/// An uncertain chance as a percentage of at most two digits, so from 1 to 99.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// The best guess and its risk, and why it is best if it is not the safest.
pub(crate) fn guess(guess: Guess, lowest: f64) -> Message {
    let best = msg!("tip.guess", place = guess.at, risk = chance(guess.risk));
    match why_riskier(guess, lowest) {
        Some(why) => best.then(why),
        None => best,
    }
}

/// Why the best guess is not the safest, if it is not.
pub(super) fn why_riskier(guess: Guess, lowest: f64) -> Option<Message> {
    let why = match guess.reason {
        GuessReason::Safest => return None,
        GuessReason::Toss => msg!("guess.toss"),
        GuessReason::Endgame(wins) => msg!("guess.endgame", wins = chance(wins)),
        GuessReason::Lookahead => msg!("guess.lookahead"),
    };
    Some(msg!("guess.riskier", lowest = chance(lowest), why = why))
}

/// The odds on one cell.
pub(crate) fn odds(risk: f64, exact: bool) -> Message {
    match risk {
        0.0 => msg!("odds.safe"),
        1.0 => msg!("odds.mine"),
        _ if exact => msg!("odds.chance", risk = chance(risk)),
        _ => msg!("odds.estimate", risk = chance(risk)),
    }
}

/// The lowest risk on the board, and the nearest cell to `from` that has it.
pub(crate) fn lowest(analysis: &Analysis, from: Pos) -> Message {
    let lowest = analysis.lowest();
    let (place, cells) = analysis.nearest_with(lowest, from).unwrap_or((from, 0));
    match lowest {
        0.0 => msg!("odds.some_safe", cells = cells, place = place),
        risk => msg!("odds.lowest", risk = chance(risk), place = place),
    }
}

/// Whether a loss was bad luck or a mistake.
pub(crate) fn why_lost(verdict: Verdict) -> Option<Message> {
    Some(match verdict.blame()? {
        Blame::FirstPick => msg!("lost.first"),
        Blame::OffStart { start } => msg!("lost.off_start", place = start),
        Blame::SealedToss => msg!("lost.toss"),
        Blame::BestGuess { risk } => msg!("lost.best", risk = chance(risk)),
        Blame::PoorGuess { risk, lowest } => {
            msg!("lost.poor", risk = chance(risk), lowest = chance(lowest))
        }
        Blame::ForcedGuess { risk, lowest, exact: true } => {
            msg!("lost.luck", risk = chance(risk), lowest = chance(lowest))
        }
        Blame::ForcedGuess { risk, lowest, exact: false } => {
            msg!("lost.likely_luck", risk = chance(risk), lowest = chance(lowest))
        }
        Blame::NeedlessGuess { risk, safe } => {
            msg!("lost.needless", risk = chance(risk), place = safe)
        }
        Blame::ProvenMine { safe: Some(safe) } => msg!("lost.mine_and_safe", place = safe),
        Blame::ProvenMine { safe: None } => msg!("lost.mine"),
    })
}

/// How a reviewed game ended.
pub(crate) fn ending(game: &Game, reviews: &[MoveReview]) -> Message {
    let why = || reviews.last().and_then(|last| why_lost(last.verdict?));
    match game.outcome() {
        Outcome::Won => msg!("review.won", time = seconds(game.elapsed_ms())),
        Outcome::Lost => why().unwrap_or_else(|| msg!("result.lost")),
        Outcome::Unfinished => msg!("review.unfinished"),
    }
}
