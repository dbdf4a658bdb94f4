//! What the solver says of a position, in words, for the screen, plain mode and `solve`.

use crate::core::View;
use crate::message::{Arg, Message, msg};
use crate::solver::{
    Analysis, BEST_FEW, ChancesToWin, Impossible, PositionAnswer, WhyBest, WinChance,
};
use crate::text::advice::{self, Wording};
use crate::text::phrases;

/// The size, and the total if it is known.
pub(crate) fn dimensions(view: &View) -> Message {
    match view.total() {
        Some(_) => phrases::dimensions(view.spec()),
        None => msg!("analysis.sides", cols = view.size().cols(), rows = view.size().rows()),
    }
}

/// What is proved, or what is wrong.
pub(crate) fn summary(view: &View, answer: &PositionAnswer, wording: Wording) -> Message {
    let total = view.spec().mines();
    let (why, numbers) = match answer {
        PositionAnswer::Odds(odds) => return proved(view, odds),
        PositionAnswer::Impossible { why, numbers } => (*why, numbers),
    };
    match (why, wording) {
        (Impossible::Numbers(_), Wording::Screen) => {
            msg!("analysis.lit_conflict", count = numbers.len())
        }
        (Impossible::Numbers(_), Wording::Plain | Wording::Script) => {
            msg!("analysis.conflict", count = numbers.len(), list = phrases::places(numbers))
        }
        (Impossible::TooFewMines(fewest), _) => {
            msg!("analysis.too_few", fewest = fewest, total = total)
        }
        (Impossible::TooManyMines(most), _) => {
            msg!("analysis.too_many", most = most, total = total)
        }
        (Impossible::Total, _) => msg!("analysis.wrong_total", total = total),
    }
}

fn proved(view: &View, odds: &Analysis) -> Message {
    let (safe, mines) = (odds.safe().count(), odds.mines().count());
    let proved = match safe {
        0 if view.total().is_some() && mines == view.covered() => return msg!("analysis.cleared"),
        0 if odds.is_exact() => msg!("analysis.none_safe", mines = mines),
        _ => msg!("analysis.proved", safe = safe, mines = mines),
    };
    caveat(view, odds).into_iter().fold(proved, Message::then)
}

/// Why the answer is not the whole of it, if it is not.
pub(crate) fn caveat(view: &View, odds: &Analysis) -> Option<Message> {
    match view.total() {
        None => Some(msg!("analysis.no_total")),
        Some(_) => (!odds.is_exact()).then(|| msg!("odds.estimates")),
    }
}

/// Why there is no chance to win for a position that has odds.
pub(crate) fn why_no_win(view: &View, odds: &Analysis) -> Message {
    match view.total() {
        None => msg!("analysis.needs_total"),
        Some(_) if odds.lowest() == 1.0 => msg!("analysis.cleared"),
        Some(_) => msg!("analysis.cannot_play_out"),
    }
}

/// A chance to win in few characters: exact to a decimal, or else its interval.
pub(crate) fn win_figure(cell: WinChance) -> Message {
    match cell.interval {
        None if cell.chance == 1.0 => phrases::percent(100.0, 0),
        None => phrases::percent((cell.chance * 100.0).clamp(0.1, 99.9), 1),
        Some([low, high]) => {
            msg!(
                "analysis.interval",
                low = Arg::Decimal(low * 100.0, 0),
                high = phrases::percent(high * 100.0, 0)
            )
        }
    }
}

/// One cell's risk and chance to win.
pub(crate) fn guess(cell: WinChance) -> Message {
    msg!(
        "analysis.guess",
        place = cell.at,
        risk = advice::chance(cell.risk),
        wins = win_figure(cell)
    )
}

pub(crate) fn why_best(chances: &ChancesToWin) -> Message {
    match chances.why_best() {
        WhyBest::Tied => msg!("why_best.tied"),
        WhyBest::TooClose => msg!("why_best.too_close", games = chances.games()),
        WhyBest::Safest => msg!("why_best.safest"),
        WhyBest::Toss => msg!("why_best.toss"),
        WhyBest::Progress(own, other) => {
            msg!("why_best.progress", own = advice::chance(own), other = advice::chance(other))
        }
        WhyBest::LaterGuesses => msg!("why_best.later"),
    }
}

/// The best few guesses a line each, why the best is best, and where the figures come from.
pub(crate) fn win_report(chances: &ChancesToWin) -> Vec<Message> {
    let ranked = chances.ranked();
    let mut lines = Vec::new();
    if ranked[0].risk == 0.0 {
        lines.push(msg!("analysis.wins_from_safe", wins = win_figure(ranked[0])));
    } else {
        lines.push(msg!("analysis.best_guesses"));
        lines.extend(ranked.into_iter().take(BEST_FEW).map(guess));
        lines.push(why_best(chances));
    }
    lines.push(match chances.is_exact() {
        true => msg!("analysis.exact"),
        false => msg!("analysis.played_out", games = chances.games()),
    });
    lines
}
