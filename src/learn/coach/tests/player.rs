//! A made-up player, who reasons with one and two numbers, the nearest deduction first.
//!
//! It shares no logic with the solver or the coach, so what it thought is known independently.

use arrayvec::ArrayVec;

use crate::core::{Layout, Mark, Pos, Spec};
use crate::deal::{self, FirstPick, SeededRng};
use crate::game::{Move, MoveKind};

pub(super) const PATTERNS: [&str; 9] =
    ["1-1", "1-1R", "1-2", "1-2R", "1-2-1", "1-2-1R", "1-2-2-1", "hole", "triangle"];
/// It takes a single number this many cells further off rather than a pair.
const PAIR_HANDICAP: u16 = 2;

/// The habits that change which clicks are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Manner {
    Careful,
    /// It now and then opens a known mine beside the cell that it meant.
    Clumsy,
    /// Half the time, it opens the mine that this pattern proves.
    Misses(&'static str),
    /// It clicks twice on a cell, and flags mines, though it never chords.
    Wasteful,
    /// It leaves safe cells behind to work far away.
    Wandering,
}

pub(super) struct Click {
    pub(super) step: Move,
    /// The pairs that were worked out since the click before.
    pub(super) thoughts: Vec<&'static str>,
    pub(super) is_spare: bool,
}

pub(super) fn uniform(rng: &mut SeededRng) -> f64 {
    const STEPS: usize = 1 << 30;
    (rng.below(STEPS) as f64 + 0.5) / STEPS as f64
}

/// A board that this logic clears, and the clicks of one game on it.
pub(super) fn play(spec: Spec, manner: Manner, rng: &mut SeededRng) -> (Layout, Vec<Click>) {
    loop {
        let layout = deal::random(spec, rng.seed(), spec.size().centre(), FirstPick::Opening);
        let seen = vec![Seen::Unknown; spec.size().cells()];
        let mut mind = Mind { layout: &layout, seen, numbers: Vec::new() };
        if let Some(mut clicks) = mind.clear(manner, rng) {
            let fatal = clicks.iter().position(|click| {
                click.step.kind == MoveKind::Pick && layout.is_mine(click.step.at)
            });
            clicks.truncate(fatal.map_or(usize::MAX, |index| index + 1));
            return (layout, clicks);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Seen {
    Unknown,
    Safe,
    Open,
    Mine,
    Flagged,
}

type Cells = ArrayVec<Pos, 8>;

struct Mind<'a> {
    layout: &'a Layout,
    seen: Vec<Seen>,
    /// The open numbers that may still touch an unknown cell.
    numbers: Vec<Pos>,
}

impl Mind<'_> {
    fn at(&self, pos: Pos) -> Seen {
        self.seen[self.layout.size().index(pos)]
    }

    fn set(&mut self, pos: Pos, seen: Seen) {
        self.seen[self.layout.size().index(pos)] = seen;
    }

    fn around(&self, pos: Pos, seen: Seen) -> Cells {
        self.layout.size().neighbours(pos).filter(|&next| self.at(next) == seen).collect()
    }

    fn mines_in(&self, cells: &[Pos]) -> usize {
        cells.iter().filter(|&&pos| self.layout.is_mine(pos)).count()
    }

    fn learn(&mut self, cells: &[Pos]) {
        for &pos in cells {
            self.set(pos, if self.layout.is_mine(pos) { Seen::Mine } else { Seen::Safe });
        }
    }

    fn open(&mut self, pos: Pos) {
        if self.at(pos) != Seen::Open {
            self.set(pos, Seen::Open);
            self.numbers.push(pos);
            if self.layout.number(pos) == Some(0) {
                self.layout.size().neighbours(pos).for_each(|next| self.open(next));
            }
        }
    }

    fn settle_singles(&mut self) {
        let mut count = usize::MAX;
        while self.numbers.len() < count {
            count = self.numbers.len();
            for number in std::mem::take(&mut self.numbers) {
                let rest = self.around(number, Seen::Unknown);
                if [0, rest.len()].contains(&self.mines_in(&rest)) {
                    self.learn(&rest);
                } else {
                    self.numbers.push(number);
                }
            }
        }
    }

    /// The cells that two numbers share, and those that they prove, if they prove any.
    fn pair(&self, needier: Pos, other: Pos) -> Option<(Cells, Vec<Pos>)> {
        let [ours, theirs] = [needier, other].map(|number| self.around(number, Seen::Unknown));
        let (shared, own): (Cells, Cells) =
            ours.iter().copied().partition(|at| theirs.contains(at));
        let proves = self.mines_in(&ours) == self.mines_in(&theirs) + own.len();
        let safe = theirs.iter().copied().filter(|at| !shared.contains(at));
        (proves && !shared.is_empty() && shared.len() < ours.len().max(theirs.len()))
            .then(|| (shared.clone(), own.into_iter().chain(safe).collect()))
    }

    fn name(&self, needier: Pos, other: Pos, shared: &[Pos]) -> &'static str {
        let &[first, second] = shared else { return "triangle" };
        if first.distance(second) > 1 || needier.distance(other) > 1 {
            return "hole";
        }
        let need = |number| self.mines_in(&self.around(number, Seen::Unknown));
        let is_one_two = |two: Pos, one: Pos| {
            [two, one].iter().all(|&number| self.at(number) == Seen::Open)
                && (need(two), need(one)) == (2, 1)
                && self.pair(two, one).is_some_and(|pair| pair.0.len() == 2)
        };
        let is_reduced = |numbers: &[Pos]| {
            let mut around = numbers.iter().flat_map(|&at| self.layout.size().neighbours(at));
            around.any(|at| matches!(self.at(at), Seen::Mine | Seen::Flagged))
        };
        let down = needier.row as i16 - other.row as i16;
        let right = needier.col as i16 - other.col as i16;
        let next = |from: Pos| self.layout.size().step(from, down, right);
        if down * right == 0
            && is_one_two(needier, other)
            && let Some(third) = next(needier)
        {
            let line = [other, needier, third];
            if is_one_two(needier, third) {
                return if is_reduced(&line) { "1-2-1R" } else { "1-2-1" };
            }
            let ends_line =
                |end| is_one_two(third, end) && !is_reduced(&[end]) && !is_reduced(&line);
            if next(third).is_some_and(ends_line) {
                return "1-2-2-1";
            }
        }
        match (need(needier) == need(other), is_reduced(&[needier, other])) {
            (true, false) => "1-1",
            (true, true) => "1-1R",
            (false, false) => "1-2",
            (false, true) => "1-2R",
        }
    }

    /// The name and the cells of the pair that is nearest to `hand`, if it is nearer than `reach`.
    fn nearest_pair(&self, hand: Pos, reach: u16) -> Option<(&'static str, Vec<Pos>)> {
        let gap = |cells: &[Pos]| cells.iter().map(|at| at.distance(hand)).min().unwrap();
        let near = self.numbers.iter().filter(|number| number.distance(hand) <= reach);
        let pairs = near.flat_map(|&needier| {
            let others = self.numbers.iter().filter(move |other| other.distance(needier) <= 2);
            others.filter_map(move |&other| Some((needier, other, self.pair(needier, other)?)))
        });
        let (needier, other, (shared, proved)) = pairs.min_by_key(|pair| gap(&pair.2.1))?;
        (gap(&proved) < reach).then(|| (self.name(needier, other, &shared), proved))
    }

    /// Every click to the end, as if a mine did not stop the game. `None` if the logic sticks.
    fn clear(&mut self, manner: Manner, rng: &mut SeededRng) -> Option<Vec<Click>> {
        let (size, mut hand) = (self.layout.size(), self.layout.size().centre());
        let (mut clicks, mut thoughts) = (Vec::new(), Vec::new());
        let mut click = |kind: MoveKind, at, thoughts: &mut Vec<_>, is_spare| {
            clicks.push(Click { step: kind.on(at), thoughts: std::mem::take(thoughts), is_spare });
        };
        self.set(hand, Seen::Safe);
        while size.positions().any(|at| self.at(at) != Seen::Open && !self.layout.is_mine(at)) {
            self.settle_singles();
            let ready = || size.positions().filter(|&at| self.at(at) == Seen::Safe);
            let target = match manner == Manner::Wandering && uniform(rng) < 0.1 {
                true => ready().max_by_key(|at| at.distance(hand)).map(|at| (at, 0)),
                false => {
                    ready().min_by_key(|at| at.distance(hand)).map(|at| (at, at.distance(hand)))
                }
            };
            let reach = target.map_or(u16::MAX, |(_, gap)| gap.saturating_sub(PAIR_HANDICAP));
            if let Some((name, proved)) = self.nearest_pair(hand, reach) {
                thoughts.push(name);
                let mine = proved.iter().find(|&&at| self.layout.is_mine(at));
                if let Some(&mine) =
                    mine.filter(|_| manner == Manner::Misses(name) && uniform(rng) < 0.5)
                {
                    click(MoveKind::Pick, mine, &mut thoughts, false);
                }
                self.learn(&proved);
                continue;
            }
            hand = target?.0;
            let mine = self.around(hand, Seen::Mine).first().copied();
            if let Some(mine) = mine.filter(|_| manner == Manner::Clumsy && uniform(rng) < 0.004) {
                click(MoveKind::Pick, mine, &mut thoughts, false);
            }
            if let Some(mine) = mine.filter(|_| manner == Manner::Wasteful && uniform(rng) < 0.1) {
                click(MoveKind::Mark(Mark::Flag), mine, &mut thoughts, true);
                self.set(mine, Seen::Flagged);
            }
            click(MoveKind::Pick, hand, &mut thoughts, false);
            self.open(hand);
            let has_more = self.seen.contains(&Seen::Safe);
            if manner == Manner::Wasteful && has_more && uniform(rng) < 0.1 {
                click(MoveKind::Pick, hand, &mut thoughts, true);
            }
        }
        Some(clicks)
    }
}
