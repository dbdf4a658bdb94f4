//! The names of proofs from two numbers.

use super::Pattern;
use crate::solver::state::{CellState, Constraint, Knowledge, Pair};

/// The name of `pair`, whatever stands beside it.
pub(crate) fn name(known: &Knowledge, pair: Pair) -> Option<Pattern> {
    let plain = unreduced_name(known, pair)?;
    if !touches_mine(known, &[pair.needier, pair.other]) {
        return Some(plain);
    }
    Some(match plain {
        Pattern::OneOne | Pattern::OneOnePlus => Pattern::OneOneReduced,
        Pattern::OneTwo | Pattern::OneTwoPlus | Pattern::OneTwoC | Pattern::OneTwoCPlus => {
            Pattern::OneTwoReduced
        }
        _ => plain,
    })
}

/// The name that `pair` would have if its numbers showed their needs.
fn unreduced_name(known: &Knowledge, pair: Pair) -> Option<Pattern> {
    let (needier, other) = (Constraint::of(known, pair.needier), Constraint::of(known, pair.other));
    let shared = needier.shared_with(&other);
    let mines = needier.need - other.need;
    let safe = other.cells.len() - shared.len();
    let distance = |a: usize, b: usize| known.grid.pos(a).distance(known.grid.pos(b));
    let (first, second) = match shared[..] {
        [first, second] => (first, second),
        [_, _, _] => return triangle_name(other.need, needier.need),
        _ => return None,
    };
    if mines == 0 && distance(pair.needier, pair.other) == 2 {
        return Some(Pattern::H3);
    }
    if distance(first, second) > 1 {
        let is_between = |number: usize| first + second == 2 * number;
        return match mines {
            0 if is_between(pair.other) => Some(Pattern::H1),
            0 if is_between(pair.needier) => Some(Pattern::H2),
            1 => Some(Pattern::T5),
            _ => None,
        };
    }
    Some(match (mines, safe) {
        (0, 1) => Pattern::OneOne,
        (0, _) => Pattern::OneOnePlus,
        (1, 0) => Pattern::OneTwo,
        (1, _) => Pattern::OneTwoC,
        (_, 0) => Pattern::OneTwoPlus,
        (_, _) => Pattern::OneTwoCPlus,
    })
}

/// The name for two numbers with these needs that share three cells.
fn triangle_name(lower: i8, higher: i8) -> Option<Pattern> {
    match (lower, higher) {
        _ if lower == higher => Some(Pattern::T1),
        (1, 2) => Some(Pattern::T2),
        (2, 3) => Some(Pattern::T3),
        (2, 4) => Some(Pattern::T4),
        _ => None,
    }
}

/// 1-2-1 or 1-2-2-1 and its other half, if `pair` is a 1-2 and its mirror image follows it in a row
/// or column.
pub(crate) fn line(known: &Knowledge, pair: Pair) -> Option<(Pattern, Pair)> {
    let one_two = |two: usize, one: usize| {
        let pair = Pair::of(known, two, one).filter(|pair| pair.needier == two)?;
        matches!(unreduced_name(known, pair)?, Pattern::OneTwo | Pattern::OneTwoC).then_some(pair)
    };
    let (one, two) = (pair.other, pair.needier);
    if !known.grid.are_side_by_side(one, two) || one_two(two, one).is_none() {
        return None;
    }
    let (third, fourth) = (2 * two - one, 3 * two - 2 * one);
    if let Some(half) = one_two(two, third) {
        let is_reduced = touches_mine(known, &[one, two, third]);
        return Some((
            if is_reduced { Pattern::OneTwoOneReduced } else { Pattern::OneTwoOne },
            half,
        ));
    }
    let half = one_two(third, fourth)?;
    (!touches_mine(known, &[one, two, third, fourth])).then_some((Pattern::OneTwoTwoOne, half))
}

fn touches_mine(known: &Knowledge, numbers: &[usize]) -> bool {
    let mut around = numbers.iter().flat_map(|&number| known.grid.neighbours(number));
    around.any(|cell| known.state(cell) == CellState::Mine)
}
