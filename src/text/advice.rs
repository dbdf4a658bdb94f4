//! What the solver found, in words: tips, odds and verdicts.

use super::phrases::{percent, seconds, short_place};
use crate::core::{Cell, Pos, View};
use crate::game::{Game, MoveReview, Outcome, Verdict};
use crate::message::{Message, msg};
use crate::solver::{Analysis, Guess, GuessReason, Reason, Step, Tip};

/// One press of the tip key: what it says, and the cells that it points at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Page {
    pub(crate) message: Message,
    pub(crate) focus: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
}

impl Page {
    fn new(message: Message, focus: &[Pos]) -> Self {
        Self { message, focus: focus.to_vec(), safe: Vec::new(), mines: Vec::new() }
    }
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

/// The same for an uncertain chance, where there is room for two digits.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// A tip, a little more of it on each page. A list of cells is cut off after `longest_list`.
pub(crate) fn pages(tip: &Tip, view: &View, longest_list: usize) -> Vec<Page> {
    let (steps, wrong_flag) = match *tip {
        Tip::Lesson { ref steps, wrong_flag } => (steps, wrong_flag),
        Tip::Guess { guess: best, lowest, exact } => {
            let none = if exact { msg!("tip.none") } else { msg!("tip.none_found") };
            return vec![Page::new(none.then(guess(best, lowest)), &[best.at])];
        }
    };
    let mut pages = vec![match wrong_flag {
        Some(flag) => Page::new(msg!("tip.wrong_flag", place = flag), &[flag]),
        None => Page::new(msg!("tip.exists"), &[]),
    }];
    let mut mines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let look = look_at(step, view, longest_list);
        let look =
            if index == 0 && steps.len() > 1 { msg!("tip.mine_first").then(look) } else { look };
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
    let named = |pos: Pos| msg!("tip.number", number = number_at(view, pos), place = pos);
    let mut sorted = step.numbers.clone();
    sorted.sort();
    let mut list: Vec<String> =
        sorted.iter().take(longest_list).map(|&pos| format!("({})", short_place(pos))).collect();
    list.extend((sorted.len() > longest_list).then(|| "...".to_owned()));
    match (step.reason, &step.numbers[..]) {
        (Reason::Total, []) => msg!("tip.look_total"),
        (Reason::Total, _) => msg!("tip.look_total_and", list = list.join(" ")),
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
    let (safe, mine) =
        (step.safe.first().copied(), step.mines.first().copied().unwrap_or_default());
    let why = match (step.reason, safe, &step.given[..]) {
        (Reason::One, None, _) => return msg!("tip.all_mines", count = number(0), place = mine),
        (Reason::One, _, []) => msg!("tip.blank"),
        (Reason::One, _, &[given]) => msg!("tip.has_mine", place = given),
        (Reason::One, ..) => msg!("tip.has_mines", number = number(0)),
        (Reason::Two, None, _) => {
            return msg!("tip.pair_mines", one = placed(0), other = placed(1), place = mine);
        }
        (Reason::Two, ..) if step.mines.is_empty() => {
            msg!("tip.pair_within", one = placed(0), other = placed(1))
        }
        (Reason::Two, ..) => msg!("tip.pair_overlap", one = placed(0), other = placed(1)),
        (Reason::Several, ..) => msg!("tip.several"),
        (Reason::Total, ..) => match view.spec().mines().saturating_sub(step.given.len()) {
            0 => msg!("tip.all_found"),
            left => msg!("tip.total", count = left),
        },
    };
    safe.into_iter().fold(why, |why, safe| why.then(msg!("tip.pick", place = safe)))
}

/// The best guess and its risk, and why it is best if it is not the safest.
pub(crate) fn guess(guess: Guess, lowest: f64) -> Message {
    let why = match guess.reason {
        GuessReason::Safest => None,
        GuessReason::Toss => Some(msg!("guess.toss")),
        GuessReason::Endgame(wins) => Some(msg!("guess.endgame", wins = chance(wins))),
        GuessReason::Outlook => Some(msg!("guess.outlook")),
    };
    let best = msg!("tip.guess", place = guess.at, risk = chance(guess.risk));
    why.into_iter().fold(best, |best, why| {
        best.then(msg!("guess.riskier", lowest = chance(lowest), why = why))
    })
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

/// The best that the odds have on offer, and where, the nearest to `from`.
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
    Some(match verdict {
        Verdict::Safe => return None,
        Verdict::First => msg!("lost.first"),
        // The best guess can be a toss, but none is likelier a mine than not while much less is on offer.
        Verdict::Forced { risk, lowest, exact: true } if risk > 0.55 && risk > lowest + 0.1 => {
            msg!("lost.rash", risk = chance(risk), lowest = chance(lowest))
        }
        Verdict::Forced { risk, lowest, exact: true } => {
            msg!("lost.luck", risk = chance(risk), lowest = chance(lowest))
        }
        Verdict::Forced { risk, lowest, exact: false } => {
            msg!("lost.likely_luck", risk = chance(risk), lowest = chance(lowest))
        }
        Verdict::Needless { risk, safe } => {
            msg!("lost.needless", risk = chance(risk), place = safe)
        }
        Verdict::Mine { safe: Some(safe) } => msg!("lost.mine_and_safe", place = safe),
        Verdict::Mine { safe: None } => msg!("lost.mine"),
    })
}

/// How a reviewed game ended.
pub(crate) fn ending(game: &Game, remarks: &[MoveReview]) -> Message {
    let why = || remarks.last().and_then(|last| why_lost(last.verdict?));
    match game.outcome() {
        Outcome::Won => msg!("review.won", time = seconds(game.elapsed_ms())),
        Outcome::Lost => why().unwrap_or_else(|| msg!("result.lost")),
        Outcome::Unfinished => msg!("review.unfinished"),
    }
}
