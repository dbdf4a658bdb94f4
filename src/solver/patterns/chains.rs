//! The named proofs from three or four numbers. Each has a *hub*: a number that shares cells with
//! the others, or with most of them.

use super::Pattern;
use super::deductions::Deduction;
use super::demand::Demand;
use crate::solver::Knowledge;

/// The name of the proof that uses just these `numbers`.
pub(super) fn name(known: &Knowledge, numbers: &[usize]) -> Option<Pattern> {
    let mut found = numbers.iter().flat_map(|&hub| around(known, hub, numbers));
    found.find_map(|deduction| {
        let size = if deduction.pattern == Some(Pattern::TShape) { 4 } else { 3 };
        deduction.pattern.filter(|_| size == numbers.len())
    })
}

/// The named proofs that `hub` makes with some of `numbers`.
pub(super) fn around(known: &Knowledge, hub: usize, numbers: &[usize]) -> Vec<Deduction> {
    let arms = overlapping(known, hub, numbers);
    let mut found = Vec::new();
    for (index, &arm) in arms.iter().enumerate() {
        for &other_arm in &arms[..index] {
            found.extend(with_two_arms(known, hub, [arm, other_arm]));
        }
        if known.grid.neighbours(hub).contains(&arm) {
            for (hub_part, higher) in reductions(known, hub, arm, numbers) {
                for (arm_part, lower) in reductions(known, arm, hub, numbers) {
                    found.extend(t_shape([hub, arm, hub_part, arm_part], &higher, &lower));
                }
            }
        }
    }
    found.retain(|deduction| !deduction.mines.is_empty() || !deduction.safe.is_empty());
    found
}

/// The others of `numbers` that share a cell with `number`.
fn overlapping(known: &Knowledge, number: usize, numbers: &[usize]) -> Vec<usize> {
    let demand = Demand::of(known, number);
    let overlaps = |other| !demand.shared_with(&Demand::of(known, other)).is_empty();
    numbers.iter().copied().filter(|&other| other != number && overlaps(other)).collect()
}

/// A corner or a 1>2<1: two arms that share no cell, weighed against the hub.
fn with_two_arms(known: &Knowledge, hub: usize, arms: [usize; 2]) -> Option<Deduction> {
    let centre = Demand::of(known, hub);
    let [one, other] = arms.map(|arm| Demand::of(known, arm));
    if !one.shared_with(&other).is_empty() {
        return None;
    }
    let hub_cells = centre.own(&[&one, &other]).to_vec();
    let arm_cells = [&one.own(&[&centre])[..], &other.own(&[&centre])[..]].concat();
    let is_corner =
        arms.iter().all(|&arm| known.are_side_by_side(hub, arm)) && arms[0] + arms[1] != 2 * hub;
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
    Some(Deduction { pattern: Some(pattern), numbers: vec![hub, arms[0], arms[1]], mines, safe })
}

/// What is left of `number` after subtracting one of `numbers` that lies within it, in every way
/// that leaves it two cells shared with `partner`. Each comes with the number subtracted.
fn reductions(
    known: &Knowledge,
    number: usize,
    partner: usize,
    numbers: &[usize],
) -> Vec<(usize, Demand)> {
    let (whole, beside) = (Demand::of(known, number), Demand::of(known, partner));
    let mut found = Vec::new();
    for part in overlapping(known, number, numbers) {
        if part != partner
            && let Some(rest) = whole.less(&Demand::of(known, part))
            && rest.shared_with(&beside).len() >= 2
        {
            found.push((part, rest));
        }
    }
    found
}

/// The T-pattern, if two reduced numbers make a 1-2.
fn t_shape(numbers: [usize; 4], higher: &Demand, lower: &Demand) -> Option<Deduction> {
    let (mines, safe) = (higher.own(&[lower]).to_vec(), lower.own(&[higher]).to_vec());
    let is_one_two = (higher.need, lower.need) == (2, 1) && mines.len() == 1;
    is_one_two.then(|| Deduction {
        pattern: Some(Pattern::TShape),
        numbers: numbers.to_vec(),
        mines,
        safe,
    })
}
