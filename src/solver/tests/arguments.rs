//! Every point of every argument on many small boards, checked by listing layouts.

use std::collections::BTreeSet;

use super::*;
use crate::core::tests::spec;
use crate::solver::{Claim, Conflict, JobControl, Point, Tip, argue, explain, tip};

/// Positions from games on small boards, each with its tip and the proof of every certain cell.
pub(crate) fn small_tips(games: u64) -> Vec<(View, Tip)> {
    let control = JobControl::default();
    let mut tips = Vec::new();
    for seed in 0..games {
        let mut field = scattered(spec(6, 4, 4 + seed % 5), seed, 7);
        while field.status() == Status::Playing {
            let view = field.view().clone();
            let given = tip(&view, Pos::default(), &control).unwrap();
            let next = match &given {
                Tip::Proof { steps, .. } => steps.last().unwrap().safe[0],
                Tip::Guess { guess, .. } => guess.at,
            };
            tips.push((view.clone(), given));
            for cell in view.size().positions() {
                tips.extend(explain(&view, cell, &control).map(|proof| (view.clone(), proof)));
            }
            if view.cell(next) == Cell::FLAG {
                field = field.toggle_flag(next);
            }
            field = field.pick(next);
        }
    }
    tips
}

/// What a reader of one page has: its numbers, and the cells that are known or supposed.
struct Reader<'a> {
    view: &'a View,
    point: &'a Point,
    mines: Vec<Pos>,
    undecided: Vec<Pos>,
}

impl<'a> Reader<'a> {
    fn new(view: &'a View, point: &'a Point) -> Self {
        let mines = [&point.known.mines[..], &point.supposed.mines].concat();
        let decided = [&mines[..], &point.known.safe, &point.supposed.safe].concat();
        let covered = view.size().positions().filter(|&pos| view.cell(pos).is_covered());
        Self {
            view,
            point,
            mines,
            undecided: covered.filter(|pos| !decided.contains(pos)).collect(),
        }
    }

    fn shows(&self, nth: usize) -> usize {
        let Cell::Open(number) = self.view.cell(self.point.numbers[nth]) else { panic!() };
        number.into()
    }

    fn around(&self, nth: usize, cells: &[Pos]) -> Vec<Pos> {
        cells.iter().copied().filter(|cell| cell.distance(self.point.numbers[nth]) == 1).collect()
    }

    fn cells(&self, nth: usize) -> Vec<Pos> {
        self.around(nth, &self.undecided)
    }

    fn need(&self, nth: usize) -> usize {
        self.shows(nth) - self.around(nth, &self.mines).len()
    }

    fn left(&self) -> usize {
        self.view.spec().mines() - self.mines.len()
    }

    /// Every way to meet the point's numbers alone, and the total if it speaks of that.
    fn layouts(&self, with_total: bool) -> Vec<Vec<Pos>> {
        let Point { numbers, found, .. } = self.point;
        let bears = |pos: &&Pos| {
            with_total
                || found.mines.contains(pos)
                || found.safe.contains(pos)
                || numbers.iter().any(|number| number.distance(**pos) == 1)
        };
        let cells: Vec<Pos> = self.undecided.iter().filter(bears).copied().collect();
        let reduced = View::from_fn(self.view.spec(), |pos| {
            match numbers.iter().position(|&number| number == pos) {
                Some(nth) => Cell::Open(self.need(nth) as u8),
                None => self.view.cell(pos),
            }
        });
        layouts(&reduced, numbers, &cells, with_total.then(|| self.left()))
    }

    fn check_pair(&self, first_need: usize, second_need: usize) {
        assert_eq!((self.need(0), self.need(1)), (first_need, second_need));
        assert_eq!(self.point.shaded, self.around(1, &self.cells(0)));
    }

    /// The most mines, and the fewest, that the second and third numbers have in the shaded cells.
    fn outer_two(&self) -> ([usize; 2], [usize; 2]) {
        let shared = |nth| self.around(nth, &self.cells(0));
        let mut both = [shared(1), shared(2)].concat();
        both.sort();
        assert_eq!(both, self.point.shaded);
        let fewest =
            |nth| (self.need(nth) + shared(nth).len()).saturating_sub(self.cells(nth).len());
        ([1, 2].map(|nth| self.need(nth)), [1, 2].map(fewest))
    }

    /// Returns whether the groups share no cell.
    fn check_groups(&self, needs: &[usize], left: usize) -> bool {
        let each = 0..self.point.numbers.len();
        assert_eq!(needs, each.clone().map(|nth| self.need(nth)).collect::<Vec<_>>());
        assert_eq!(left, self.left());
        let cells: Vec<Pos> = each.flat_map(|nth| self.cells(nth)).collect();
        assert_eq!(BTreeSet::from_iter(&cells), BTreeSet::from_iter(&self.point.shaded));
        cells.len() == self.point.shaded.len()
    }

    /// Checks the counts that the point states, and that what it finds follows.
    fn check_claim(&self) {
        let Point { claim, shaded, found, .. } = self.point;
        let others = self.undecided.len() - shaded.len();
        match *claim {
            Claim::Look { .. } | Claim::Suppose | Claim::Refuted => return,
            Claim::Impossible(ref conflict) => return self.check_conflict(conflict),
            Claim::EachNeedsAll => {
                assert!(
                    (0..self.point.numbers.len()).all(|n| self.cells(n).len() == self.shows(n))
                );
            }
            Claim::Full => assert_eq!((self.need(0), &self.cells(0)), (0, &found.safe)),
            Claim::NeedsAll { need } => {
                assert_eq!(
                    (self.need(0), self.cells(0).len(), found.mines.len()),
                    (need, need, need)
                );
            }
            Claim::Within { need } => assert_eq!((self.need(0), &self.cells(0)), (need, shaded)),
            Claim::AtMost { most, need } => self.check_pair(need, most),
            Claim::Filled { need } => {
                self.check_pair(need, need);
                assert_eq!(&self.cells(0), shaded);
            }
            Claim::BothAtMost { most, need } => {
                assert_eq!((self.need(0), self.outer_two().0), (need, most))
            }
            Claim::BothFilled { needs } => {
                assert_eq!((self.need(0), &self.cells(0)), (needs[0] + needs[1], shaded));
                assert_eq!(self.outer_two().0, needs);
            }
            Claim::BothAtLeast { least } => {
                assert_eq!((self.need(0), self.outer_two().1), (least[0] + least[1], least));
            }
            Claim::BothNeedOthers { most } => {
                assert_eq!((self.need(0), self.outer_two().1.iter().sum()), (most, most));
            }
            Claim::GroupsTakeAll { ref needs, left } => {
                assert!(self.check_groups(needs, left));
                assert_eq!((needs.iter().sum(), found.safe.len()), (left, others));
            }
            Claim::GroupsLeaveRest { ref needs, left } => {
                self.check_groups(needs, left);
                assert_eq!(
                    (needs.iter().sum::<usize>() + others, found.mines.len()),
                    (left, others)
                );
            }
            Claim::EveryWay { .. } => {}
        }
        let all = self.layouts(matches!(
            claim,
            Claim::GroupsTakeAll { .. }
                | Claim::GroupsLeaveRest { .. }
                | Claim::EveryWay { with_total: true }
        ));
        assert!(self.point.depth > 0 || !all.is_empty());
        for mines in all {
            assert!(found.mines.iter().all(|mine| mines.contains(mine)));
            assert!(!found.safe.iter().any(|safe| mines.contains(safe)));
        }
    }

    fn check_conflict(&self, conflict: &Conflict) {
        let with_total = match *conflict {
            Conflict::TooMany { mines } => {
                return assert!(
                    mines == self.around(0, &self.mines).len() && mines > self.shows(0)
                );
            }
            Conflict::OverTotal => return assert!(self.mines.len() > self.view.spec().mines()),
            Conflict::TooFew { need, cells } => {
                assert_eq!((self.need(0), self.cells(0).len()), (need, cells));
                false
            }
            Conflict::Pair { most, need, room } => {
                self.check_pair(need, most);
                assert_eq!(room, most + self.cells(0).len() - self.point.shaded.len());
                false
            }
            Conflict::GroupsNeedMore { ref needs, left } => {
                assert!(self.check_groups(needs, left) && needs.iter().sum::<usize>() > left);
                true
            }
            Conflict::GroupsHoldFewer { ref needs, others, left } => {
                self.check_groups(needs, left);
                assert_eq!(others, self.undecided.len() - self.point.shaded.len());
                assert!(needs.iter().sum::<usize>() + others < left);
                true
            }
        };
        assert!(self.layouts(with_total).is_empty());
    }
}

/// A cell, and whether it is a mine.
type Fact = (Pos, bool);

fn facts(mines: &[Pos], safe: &[Pos]) -> Vec<Fact> {
    mines.iter().map(|&pos| (pos, true)).chain(safe.iter().map(|&pos| (pos, false))).collect()
}

/// Checks that each point rests only on earlier ones. Returns what they prove.
fn check_order(points: &[Point], flagged: &[Pos]) -> Vec<Fact> {
    // What is proved, then what holds under each supposition, which comes first in its level.
    let mut levels = vec![facts(flagged, &[])];
    for (index, point) in points.iter().enumerate() {
        let found = facts(&point.found.mines, &point.found.safe);
        if point.claim == Claim::Refuted {
            assert!(matches!(points[index - 1].claim, Claim::Impossible(_)));
            let (cell, is_mine) = levels.pop().unwrap()[0];
            assert_eq!(found, [(cell, !is_mine)]);
        }
        assert!(facts(&point.known.mines, &point.known.safe).iter().all(|f| levels[0].contains(f)));
        let supposed = facts(&point.supposed.mines, &point.supposed.safe);
        assert_eq!(BTreeSet::from_iter(supposed), BTreeSet::from_iter(levels[1..].concat()));
        if point.claim == Claim::Suppose {
            assert_eq!(found.len(), 1);
            levels.push(Vec::new());
        }
        assert_eq!(point.depth + 1, levels.len());
        levels[point.depth].extend(found);
    }
    assert_eq!(levels.len(), 1, "a supposition was left open");
    levels.remove(0)
}

#[test]
fn every_point_is_true_and_follows_from_what_it_shows() {
    let mut kinds = BTreeSet::new();
    let mut deepest = 0;
    for (view, tip) in small_tips(400) {
        let Tip::Proof { steps, .. } = tip else { continue };
        let certain = crate::solver::analyse(&view).unwrap();
        let flagged: Vec<Pos> =
            certain.mines().filter(|&pos| view.cell(pos) == Cell::FLAG).collect();
        let points = argue(&view, &steps);
        for point in &points {
            Reader::new(&view, point).check_claim();
            let name = format!("{:?}", point.claim);
            kinds.insert(name.split(' ').next().unwrap().to_owned());
            deepest = deepest.max(point.depth);
        }
        let (proved, last) = (check_order(&points, &flagged), steps.last().unwrap());
        assert!(facts(&last.mines, &last.safe).iter().all(|fact| proved.contains(fact)));
    }
    kinds.remove("EveryWay");
    kinds.remove("Impossible(OverTotal)");
    assert_eq!(kinds.len(), 20, "{kinds:?}");
    assert!(deepest > 1, "no argument needed cases");
}

#[test]
fn just_the_certain_cells_are_explained_and_each_is_named_first() {
    for seed in 0..150 {
        let field = scattered(spec(5, 4, 4 + seed % 3), seed, 7);
        for (cell, chance) in brute_force(field.view()).unwrap() {
            let Some(Tip::Proof { steps, .. }) =
                explain(field.view(), cell, &JobControl::default())
            else {
                assert!(0.0 < chance && chance < 1.0, "seed {seed}: {cell:?}");
                continue;
            };
            let last = steps.last().unwrap();
            assert!(chance == 0.0 || chance == 1.0, "seed {seed}: {cell:?}");
            assert_eq!(if chance == 1.0 { last.mines[0] } else { last.safe[0] }, cell);
        }
    }
}

#[test]
fn the_mines_of_a_toss_can_trade_places_with_no_number_changing() {
    let mut certain = 0;
    for (view, tip) in small_tips(150) {
        let Tip::Guess { guess, toss: Some(toss), .. } = tip else { continue };
        let is_unseen = |mines: &&Vec<Pos>| {
            let change = |pos: Pos| -> i32 {
                let touched = toss.cells.iter().filter(|cell| cell.distance(pos) == 1);
                touched.map(|cell| if mines.contains(cell) { -1 } else { 1 }).sum()
            };
            let inside = toss.cells.iter().filter(|cell| mines.contains(cell)).count();
            let mut outside = view.size().positions().filter(|pos| !toss.cells.contains(pos));
            2 * inside == toss.cells.len()
                && outside.all(|pos| mines.contains(&pos) || change(pos) == 0)
        };
        let all = all_layouts(&view);
        let share = all.iter().filter(is_unseen).count() as f64 / all.len() as f64;
        assert!(toss.cells.contains(&guess.at) && share > toss.chance - 1e-9, "{toss:?}: {share}");
        certain += usize::from(toss.chance == 1.0);
    }
    assert!(certain > 5, "{certain}");
}
