//! The easiest thing that a person could say next: of one number, of the total, or of two or three.

use super::argument::{Claim, Conflict};
use super::clues::{CellSet, Clues, Facts};

#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub(super) claim: Claim,
    /// Indices into [`Clues::numbers`].
    pub(super) numbers: Vec<usize>,
    pub(super) shaded: CellSet,
    pub(super) found: Facts,
}

impl Inference {
    pub(super) fn new(claim: Claim, numbers: &[usize], shaded: CellSet, found: Facts) -> Self {
        Self { claim, numbers: numbers.to_vec(), shaded, found }
    }

    fn conflict(conflict: Conflict, numbers: &[usize], shaded: CellSet) -> Self {
        Self::new(Claim::Impossible(conflict), numbers, shaded, Facts::default())
    }

    pub(super) fn is_conflict(&self) -> bool {
        matches!(self.claim, Claim::Impossible(_))
    }
}

/// A number's undecided cells, and the mines that it needs among them.
#[derive(Clone, Copy, Debug)]
struct Group {
    number: usize,
    cells: CellSet,
    need: usize,
}

/// What follows most easily from `facts`: one inference, two for a pair or a corner, or none.
pub(super) fn next(clues: &Clues, facts: Facts) -> Vec<Inference> {
    let groups = match groups(clues, facts) {
        Ok(groups) => groups,
        Err(conflict) => return vec![conflict],
    };
    let by_total = from_total(clues, facts, &groups);
    // A conflict ends the supposition, so it goes before anything else.
    if by_total.as_ref().is_some_and(Inference::is_conflict) {
        return Vec::from_iter(by_total);
    }
    match from_one(clues, &groups).or(by_total) {
        Some(inference) => vec![inference],
        None => {
            let found = from_two(clues, &groups);
            if found.is_empty() { from_three(clues, &groups) } else { found }
        }
    }
}

/// The groups of the numbers that have cells left, or a number that cannot be met.
fn groups(clues: &Clues, facts: Facts) -> Result<Vec<Group>, Inference> {
    let mut groups = Vec::new();
    for (index, number) in clues.numbers.iter().enumerate() {
        let mines = number.given + clues.count(number.cells & facts.mines);
        let cells = number.cells & !facts.cells();
        let Some(need) = number.shows.checked_sub(mines) else {
            return Err(Inference::conflict(Conflict::TooMany { mines }, &[index], 0));
        };
        if need > clues.count(cells) {
            let conflict = Conflict::TooFew { need, cells: clues.count(cells) };
            return Err(Inference::conflict(conflict, &[index], cells));
        }
        if cells != 0 {
            groups.push(Group { number: index, cells, need });
        }
    }
    Ok(groups)
}

fn from_one(clues: &Clues, groups: &[Group]) -> Option<Inference> {
    let &Group { number, cells, need } =
        groups.iter().find(|group| group.need == 0 || group.need == clues.count(group.cells))?;
    Some(match need {
        0 => Inference::new(Claim::Full, &[number], 0, Facts::safe(cells)),
        _ => Inference::new(Claim::NeedsAll { need }, &[number], 0, Facts::mines(cells)),
    })
}

fn from_two(clues: &Clues, groups: &[Group]) -> Vec<Inference> {
    let mut found = Vec::new();
    for first in groups {
        for second in groups.iter().filter(|second| second.cells & first.cells != 0) {
            let (numbers, shared) = ([first.number, second.number], first.cells & second.cells);
            let (mines, safe) = (first.cells & !shared, second.cells & !shared);
            let (most, need) = (second.need, first.need);
            let room = most + clues.count(mines);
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
fn from_three(clues: &Clues, groups: &[Group]) -> Vec<Inference> {
    let &[a, b, c] = groups else { return Vec::new() };
    let is_middle = |[middle, one, other]: &[Group; 3]| {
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
    let least = [one, other].map(|side| side.need.saturating_sub(clues.count(side.cells & outer)));
    let claims = if middle.need == one.need + other.need + clues.count(own) {
        [
            (Claim::BothAtMost { most: needs, need: middle.need }, Facts::mines(own)),
            (Claim::BothFilled { needs }, Facts::safe(outer)),
        ]
    } else if middle.need + clues.count(outer) == one.need + other.need {
        [
            (Claim::BothAtLeast { least }, Facts::safe(own)),
            (Claim::BothNeedOthers { most: middle.need }, Facts::mines(outer)),
        ]
    } else {
        return Vec::new();
    };
    let numbers = [middle.number, one.number, other.number];
    let useful = claims.into_iter().filter(|(_, found)| found.cells() != 0);
    useful.map(|(claim, found)| Inference::new(claim, &numbers, shared, found)).collect()
}

/// Some groups taken together.
#[derive(Debug, Default)]
struct Union {
    numbers: Vec<usize>,
    needs: Vec<usize>,
    cells: CellSet,
}

impl Union {
    /// Goes once round `groups` from `start`, and takes each that `suits` the cells taken so far.
    fn gather(groups: &[Group], start: usize, suits: impl Fn(&Group, CellSet) -> bool) -> Self {
        let mut union = Self::default();
        for group in groups[start..].iter().chain(&groups[..start]) {
            if suits(group, union.cells) {
                union.numbers.push(group.number);
                union.needs.push(group.need);
                union.cells |= group.cells;
            }
        }
        union
    }

    fn need(&self) -> usize {
        self.needs.iter().sum()
    }
}

/// Compares the mines left with the fewest that the groups need, and the most that can be placed.
fn from_total(clues: &Clues, facts: Facts, groups: &[Group]) -> Option<Inference> {
    let Some(left) = clues.total?.checked_sub(clues.count(facts.mines)) else {
        return Some(Inference::conflict(Conflict::OverTotal, &[], 0));
    };
    let outside = |union: &Union| clues.all() & !facts.cells() & !union.cells;
    let room = |union: &Union| union.need() + clues.count(outside(union));
    let (mut neediest, mut tightest) = (Union::default(), Union::default());
    for start in 0..groups.len() {
        let apart =
            Union::gather(groups, start, |group, taken| group.need > 0 && group.cells & taken == 0);
        if apart.need() > neediest.need() {
            neediest = apart;
        }
        let limiting = Union::gather(groups, start, |group, taken| {
            clues.count(group.cells & !taken) > group.need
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
        let others = clues.count(outside(&tightest));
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
