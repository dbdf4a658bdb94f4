//! The easiest thing that a person could say next: of one number, of the total, or of two or three.

use super::board::{ArgumentConstraint, CellSet, Facts, StepBoard};
use super::claim::{Claim, Conflict};
use crate::core::Pos;

#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub(super) claim: Claim,
    pub(super) numbers: Vec<Pos>,
    pub(super) shaded: CellSet,
    pub(super) found: Facts,
}

impl Inference {
    pub(super) fn new(claim: Claim, numbers: &[Pos], shaded: CellSet, found: Facts) -> Self {
        Self { claim, numbers: numbers.to_vec(), shaded, found }
    }

    fn conflict(conflict: Conflict, numbers: &[Pos], shaded: CellSet) -> Self {
        Self::new(Claim::Impossible(conflict), numbers, shaded, Facts::default())
    }

    pub(super) fn is_conflict(&self) -> bool {
        matches!(self.claim, Claim::Impossible(_))
    }
}

/// What follows most easily from `facts`: one inference, two for a pair or a corner, or none.
pub(super) fn next(board: &StepBoard, facts: Facts) -> Vec<Inference> {
    let constraints = match remaining(board, facts) {
        Ok(constraints) => constraints,
        Err(conflict) => return vec![conflict],
    };
    let by_total = from_total(board, facts, &constraints);
    // A conflict ends the supposition, so it goes before anything else.
    if by_total.as_ref().is_some_and(Inference::is_conflict) {
        return Vec::from_iter(by_total);
    }
    match from_one(board, &constraints).or(by_total) {
        Some(inference) => vec![inference],
        None => {
            let found = from_two(board, &constraints);
            if found.is_empty() { from_three(board, &constraints) } else { found }
        }
    }
}

/// What is left of the constraints after `facts`, or a number that cannot be met.
fn remaining(board: &StepBoard, facts: Facts) -> Result<Vec<ArgumentConstraint>, Inference> {
    let mut left = Vec::new();
    for &whole in &board.constraints {
        let (placed, cells) =
            (board.count(whole.cells & facts.mines), whole.cells & !facts.cells());
        let Some(need) = whole.need.checked_sub(placed) else {
            let mines = whole.shows - whole.need + placed;
            return Err(Inference::conflict(Conflict::TooMany { mines }, &[whole.at], 0));
        };
        if need > board.count(cells) {
            let conflict = Conflict::TooFew { need, cells: board.count(cells) };
            return Err(Inference::conflict(conflict, &[whole.at], cells));
        }
        if cells != 0 {
            left.push(ArgumentConstraint { cells, need, ..whole });
        }
    }
    Ok(left)
}

fn from_one(board: &StepBoard, constraints: &[ArgumentConstraint]) -> Option<Inference> {
    let &ArgumentConstraint { at, cells, need, .. } =
        constraints.iter().find(|next| next.need == 0 || next.need == board.count(next.cells))?;
    Some(match need {
        0 => Inference::new(Claim::Full, &[at], 0, Facts::safe(cells)),
        _ => Inference::new(Claim::NeedsAll { need }, &[at], 0, Facts::mines(cells)),
    })
}

fn from_two(board: &StepBoard, constraints: &[ArgumentConstraint]) -> Vec<Inference> {
    let mut found = Vec::new();
    for first in constraints {
        for second in constraints.iter().filter(|second| second.cells & first.cells != 0) {
            let (numbers, shared) = ([first.at, second.at], first.cells & second.cells);
            let (mines, safe) = (first.cells & !shared, second.cells & !shared);
            let (most, need) = (second.need, first.need);
            let room = most + board.count(mines);
            if need > room {
                let conflict = Conflict::Pair { most, need, room };
                return vec![Inference::conflict(conflict, &numbers, shared)];
            }
            if need < room || mines | safe == 0 || !found.is_empty() {
                continue;
            }
            let claim =
                if mines == 0 { Claim::Within { need } } else { Claim::AtMost { most, need } };
            found.push(Inference::new(claim, &numbers, shared, Facts::mines(mines)));
            if safe != 0 {
                let claim = Claim::Filled { need: most };
                found.push(Inference::new(claim, &numbers, shared, Facts::safe(safe)));
            }
        }
    }
    found
}

/// Weighs the middle one of just three numbers against the other two, which share no cell.
fn from_three(board: &StepBoard, constraints: &[ArgumentConstraint]) -> Vec<Inference> {
    let &[a, b, c] = constraints else { return Vec::new() };
    let is_middle = |[middle, one, other]: &[ArgumentConstraint; 3]| {
        one.cells & other.cells == 0
            && one.cells & middle.cells != 0
            && other.cells & middle.cells != 0
    };
    let Some([middle, one, other]) = [[a, b, c], [b, a, c], [c, a, b]].into_iter().find(is_middle)
    else {
        return Vec::new();
    };
    let shared = middle.cells & (one.cells | other.cells);
    let (own, outer) = (middle.cells & !shared, (one.cells | other.cells) & !shared);
    let needs = [one.need, other.need];
    let least = [one, other].map(|side| side.need.saturating_sub(board.count(side.cells & outer)));
    let claims = if middle.need == one.need + other.need + board.count(own) {
        [
            (Claim::BothAtMost { most: needs, need: middle.need }, Facts::mines(own)),
            (Claim::BothFilled { needs }, Facts::safe(outer)),
        ]
    } else if middle.need + board.count(outer) == one.need + other.need {
        [
            (Claim::BothAtLeast { least }, Facts::safe(own)),
            (Claim::BothNeedOthers { most: middle.need }, Facts::mines(outer)),
        ]
    } else {
        return Vec::new();
    };
    let numbers = [middle.at, one.at, other.at];
    let useful = claims.into_iter().filter(|(_, found)| found.cells() != 0);
    useful.map(|(claim, found)| Inference::new(claim, &numbers, shared, found)).collect()
}

/// Some constraints taken together.
#[derive(Debug, Default)]
struct Union {
    numbers: Vec<Pos>,
    needs: Vec<usize>,
    cells: CellSet,
}

impl Union {
    /// Goes once round `constraints` from `start`, and takes each that `suits` the cells taken so far.
    fn gather(
        constraints: &[ArgumentConstraint],
        start: usize,
        suits: impl Fn(&ArgumentConstraint, CellSet) -> bool,
    ) -> Self {
        let mut union = Self::default();
        for next in constraints[start..].iter().chain(&constraints[..start]) {
            if suits(next, union.cells) {
                union.numbers.push(next.at);
                union.needs.push(next.need);
                union.cells |= next.cells;
            }
        }
        union
    }

    fn need(&self) -> usize {
        self.needs.iter().sum()
    }
}

/// Compares the mines left with the fewest that the constraints need, and the most that can be placed.
fn from_total(
    board: &StepBoard,
    facts: Facts,
    constraints: &[ArgumentConstraint],
) -> Option<Inference> {
    let Some(left) = board.total?.checked_sub(board.count(facts.mines)) else {
        return Some(Inference::conflict(Conflict::OverTotal, &[], 0));
    };
    let outside = |union: &Union| board.all() & !facts.cells() & !union.cells;
    let room = |union: &Union| union.need() + board.count(outside(union));
    let (mut neediest, mut tightest) = (Union::default(), Union::default());
    for start in 0..constraints.len() {
        let apart = Union::gather(constraints, start, |next, taken| {
            next.need > 0 && next.cells & taken == 0
        });
        if apart.need() > neediest.need() {
            neediest = apart;
        }
        let limiting = Union::gather(constraints, start, |next, taken| {
            board.count(next.cells & !taken) > next.need
        });
        if room(&limiting) < room(&tightest) {
            tightest = limiting;
        }
    }
    let about = |union: &Union, claim, found| {
        Some(Inference::new(claim, &union.numbers, union.cells, found))
    };
    if neediest.need() > left {
        let conflict = Conflict::GroupsNeedMore { needs: neediest.needs.clone(), left };
        about(&neediest, Claim::Impossible(conflict), Facts::default())
    } else if room(&tightest) < left {
        let others = board.count(outside(&tightest));
        let conflict = Conflict::GroupsHoldFewer { needs: tightest.needs.clone(), others, left };
        about(&tightest, Claim::Impossible(conflict), Facts::default())
    } else if neediest.need() == left && outside(&neediest) != 0 {
        let claim = Claim::GroupsTakeAll { needs: neediest.needs.clone(), left };
        about(&neediest, claim, Facts::safe(outside(&neediest)))
    } else if room(&tightest) == left && outside(&tightest) != 0 {
        let claim = Claim::GroupsLeaveRest { needs: tightest.needs.clone(), left };
        about(&tightest, claim, Facts::mines(outside(&tightest)))
    } else {
        None
    }
}
