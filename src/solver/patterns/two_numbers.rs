//! The names of proofs from two numbers.

use super::Pattern;
use super::demand::Demand;
use crate::solver::pairs::Pair;
use crate::solver::{Knowledge, State};

/// The name of `pair`, or of the longer line of numbers that it is a half of.
pub(super) fn name(known: &Knowledge, pair: Pair) -> Option<Pattern> {
    line_name(known, pair).or_else(|| name_alone(known, pair))
}

/// The numbers that [`name`] stands for: those of `pair`, the needier first, then the rest of its line.
pub(super) fn numbers(known: &Knowledge, pair: Pair) -> Vec<usize> {
    let (one, two) = (pair.other, pair.needier);
    match line_name(known, pair) {
        None => vec![two, one],
        Some(Pattern::OneTwoTwoOne) => vec![two, one, 2 * two - one, 3 * two - 2 * one],
        Some(_) => vec![two, one, 2 * two - one],
    }
}

/// The name of `pair`, whatever stands beside it.
pub(super) fn name_alone(known: &Knowledge, pair: Pair) -> Option<Pattern> {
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
    let (needier, other) = (Demand::of(known, pair.needier), Demand::of(known, pair.other));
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

/// 1-2-1 or 1-2-2-1, if `pair` is a 1-2 and its mirror image follows it in a row or column.
fn line_name(known: &Knowledge, pair: Pair) -> Option<Pattern> {
    let is_one_two = |two: usize, one: usize| {
        let pair = known.pair_of(two, one).filter(|pair| pair.needier == two);
        let name = pair.and_then(|pair| unreduced_name(known, pair));
        matches!(name, Some(Pattern::OneTwo | Pattern::OneTwoC))
    };
    let (one, two) = (pair.other, pair.needier);
    if !known.are_side_by_side(one, two) || !is_one_two(two, one) {
        return None;
    }
    let (third, fourth) = (2 * two - one, 3 * two - 2 * one);
    if is_one_two(two, third) {
        let is_reduced = touches_mine(known, &[one, two, third]);
        return Some(if is_reduced { Pattern::OneTwoOneReduced } else { Pattern::OneTwoOne });
    }
    (is_one_two(third, fourth) && !touches_mine(known, &[one, two, third, fourth]))
        .then_some(Pattern::OneTwoTwoOne)
}

fn touches_mine(known: &Knowledge, numbers: &[usize]) -> bool {
    let mut around = numbers.iter().flat_map(|&number| known.grid.neighbours(number));
    around.any(|cell| known.state(cell) == State::Mine)
}

impl Knowledge {
    /// Whether two cells have a side in common.
    pub(super) fn are_side_by_side(&self, one: usize, other: usize) -> bool {
        let (one, other) = (self.grid.pos(one), self.grid.pos(other));
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
    }
}
