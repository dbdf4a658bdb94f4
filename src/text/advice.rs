//! What the solver found, in words: tips, odds and verdicts.

use super::phrases::{percent, seconds, short_place};
use crate::core::{Cell, Pos, View};
use crate::game::{Blame, Game, MoveReview, Outcome, Verdict};
use crate::message::{Message, msg};
use crate::solver::{Analysis, Guess, GuessReason, Rung, Step, Tip};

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
    fn new(message: Message, focus: &[Pos]) -> Self {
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

/// A tip, a little more of it on each page.
pub(crate) fn pages(tip: &Tip, view: &View, wording: Wording) -> Vec<Page> {
    let longest_list = if wording == Wording::Screen { 8 } else { usize::MAX };
    let (steps, wrong_flag) = match *tip {
        Tip::Proof { ref steps, wrong_flag } => (steps, wrong_flag),
        Tip::Guess { guess: best, lowest, exact } => {
            let none = if exact { msg!("tip.none") } else { msg!("tip.none_found") };
            return vec![Page::new(none.then(guess(best, lowest)), &[best.at])];
        }
    };
    let mut pages = Vec::new();
    if let Some(flag) = wrong_flag {
        pages.push(Page::new(msg!("tip.wrong_flag", place = flag), &[flag]));
    }
    let mut mines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let mut look = look_at(step, view, longest_list);
        if index == 0 {
            let intro = if steps.len() > 1 { msg!("tip.mine_first") } else { msg!("tip.exists") };
            look = intro.then(look);
        }
        pages.push(Page { mines: mines.clone(), ..Page::new(look, &step.numbers) });
        mines.extend(&step.mines);
        pages.push(Page {
            mines: mines.clone(),
            safe: step.safe.clone(),
            ..Page::new(explain(step, view), &step.numbers)
        });
    }
    pages
}

fn number_at(view: &View, pos: Pos) -> u8 {
    if let Cell::Open(number) = view.cell(pos) { number } else { 0 }
}

fn look_at(step: &Step, view: &View, longest_list: usize) -> Message {
    let named = |pos: Pos| match number_at(view, pos) {
        0 => msg!("tip.empty", place = pos),
        number => msg!("tip.number", number = number, place = pos),
    };
    let mut sorted = step.numbers.clone();
    sorted.sort();
    let mut list: Vec<String> =
        sorted.iter().take(longest_list).map(|&pos| format!("({})", short_place(pos))).collect();
    if sorted.len() > longest_list {
        list.push("...".to_owned());
    }
    match (step.rung, &step.numbers[..]) {
        (Rung::Count, []) => msg!("tip.look_total"),
        (Rung::Count, &[one]) => msg!("tip.look_total_and_one", one = named(one)),
        (Rung::Count, _) => msg!("tip.look_total_and", list = list.join(" ")),
        (_, &[one]) => msg!("tip.look_one", one = named(one)),
        (_, &[one, other]) => msg!("tip.look_two", one = named(one), other = named(other)),
        (_, all) => msg!("tip.look_several", numbers = all.len(), list = list.join(" ")),
    }
}

fn explain(step: &Step, view: &View) -> Message {
    let number = |nth: usize| step.numbers.get(nth).map_or(0, |&pos| number_at(view, pos));
    let placed = |nth: usize| {
        format!(
            "{} ({})",
            number(nth),
            step.numbers.get(nth).copied().map(short_place).unwrap_or_default()
        )
    };
    let safe = step.safe.first().copied();
    let mine = step.mines.first().copied().unwrap_or_default();
    let why = match (step.rung, safe, &step.given[..]) {
        (Rung::Single, None, _) => return msg!("tip.all_mines", count = number(0), place = mine),
        (Rung::Single, _, []) => msg!("tip.blank"),
        (Rung::Single, _, &[given]) => msg!("tip.has_mine", place = given),
        (Rung::Single, ..) => msg!("tip.has_mines", number = number(0)),
        (Rung::Pair, None, _) => {
            return msg!("tip.pair_mines", one = placed(0), other = placed(1), place = mine);
        }
        (Rung::Pair, ..) if step.mines.is_empty() => {
            msg!("tip.pair_within", one = placed(0), other = placed(1))
        }
        (Rung::Pair, ..) => msg!("tip.pair_overlap", one = placed(0), other = placed(1)),
        (Rung::Chain, ..) => msg!("tip.several"),
        (Rung::Count, ..) => match view.spec().mines().saturating_sub(step.given.len()) {
            0 => msg!("tip.all_found"),
            left => msg!("tip.total", count = left),
        },
    };
    match safe {
        Some(safe) => why.then(msg!("tip.pick", place = safe)),
        None => why,
    }
}

/// The best guess and its risk, and why it is best if it is not the safest.
pub(crate) fn guess(guess: Guess, lowest: f64) -> Message {
    let why = match guess.reason {
        GuessReason::Safest => None,
        GuessReason::Toss => Some(msg!("guess.toss")),
        GuessReason::Endgame(wins) => Some(msg!("guess.endgame", wins = chance(wins))),
        GuessReason::Lookahead => Some(msg!("guess.outlook")),
    };
    let best = msg!("tip.guess", place = guess.at, risk = chance(guess.risk));
    match why {
        Some(why) => best.then(msg!("guess.riskier", lowest = chance(lowest), why = why)),
        None => best,
    }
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
