//! The named proofs from three or four numbers. Each has a *hub*: a number that shares cells with
//! the others, or with most of them.

use super::Pattern;
use crate::solver::state::{Constraint, Knowledge};

/// What a few numbers prove, and the name of that.
pub(crate) struct Shape {
    pub(crate) pattern: Pattern,
    pub(crate) numbers: Vec<usize>,
    pub(crate) mines: Vec<usize>,
    pub(crate) safe: Vec<usize>,
}

/// The shapes that `hub` makes with the numbers near it.
pub(crate) fn around(known: &Knowledge, hub: usize) -> Vec<Shape> {
    let arms = overlapping(known, hub);
    let mut found = Vec::new();
    for (index, &arm) in arms.iter().enumerate() {
        for &other_arm in &arms[..index] {
            found.extend(with_two_arms(known, hub, [arm, other_arm]));
        }
        if known.grid.neighbours(hub).contains(&arm) {
            for (hub_part, higher) in reductions(known, hub, arm) {
                for (arm_part, lower) in reductions(known, arm, hub) {
                    found.extend(t_shape([hub, arm, hub_part, arm_part], &higher, &lower));
                }
            }
        }
    }
    found.retain(|shape| !shape.mines.is_empty() || !shape.safe.is_empty());
    found
}

/// The other undecided numbers that share a cell with `number`.
fn overlapping(known: &Knowledge, number: usize) -> Vec<usize> {
    let around = known.unknown_around(number).flat_map(|cell| known.grid.neighbours(cell));
    let mut others =
        Vec::from_iter(around.filter(|&other| other != number && known.is_undecided(other)));
    others.sort_unstable();
    others.dedup();
    others
}

/// A corner or a 1>2<1: two arms that share no cell, weighed against the hub.
fn with_two_arms(known: &Knowledge, hub: usize, arms: [usize; 2]) -> Option<Shape> {
    let centre = Constraint::of(known, hub);
    let [one, other] = arms.map(|arm| Constraint::of(known, arm));
    if !one.shared_with(&other).is_empty() {
        return None;
    }
    let hub_cells = centre.own(&[&one, &other]).to_vec();
    let arm_cells = [&one.own(&[&centre])[..], &other.own(&[&centre])[..]].concat();
    let is_corner = arms.iter().all(|&arm| known.grid.are_side_by_side(hub, arm))
        && arms[0] + arms[1] != 2 * hub;
    let excess = centre.need - one.need - other.need;
    let (pattern, mines, safe) = if excess == 0 && hub_cells.is_empty() {
        (Pattern::BetweenTwo, hub_cells, arm_cells)
    } else if is_corner && excess == hub_cells.len() as i8 {
        (Pattern::OneThreeOneCorner, hub_cells, arm_cells)
    } else if is_corner && -excess == arm_cells.len() as i8 {
        (Pattern::TwoTwoTwoCorner, arm_cells, hub_cells)
    } else {
        return None;
    };
    Some(Shape { pattern, numbers: vec![hub, arms[0], arms[1]], mines, safe })
}

/// What is left of `number` after subtracting another that lies within it, in every way
/// that leaves it two cells shared with `partner`. Each comes with the number subtracted.
fn reductions(known: &Knowledge, number: usize, partner: usize) -> Vec<(usize, Constraint)> {
    let (whole, beside) = (Constraint::of(known, number), Constraint::of(known, partner));
    let mut found = Vec::new();
    for part in overlapping(known, number) {
        if part != partner
            && let Some(rest) = whole.less(&Constraint::of(known, part))
            && rest.shared_with(&beside).len() >= 2
        {
            found.push((part, rest));
        }
    }
    found
}

/// The T-pattern, if two reduced numbers make a 1-2.
fn t_shape(numbers: [usize; 4], higher: &Constraint, lower: &Constraint) -> Option<Shape> {
    let (mines, safe) = (higher.own(&[lower]).to_vec(), lower.own(&[higher]).to_vec());
    let is_one_two = (higher.need, lower.need) == (2, 1) && mines.len() == 1;
    is_one_two.then(|| Shape { pattern: Pattern::TShape, numbers: numbers.to_vec(), mines, safe })
}
