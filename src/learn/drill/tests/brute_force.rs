//! Checks a drill by trying layouts. It shares no code with the solver or with the making of drills.

use crate::core::{Cell, Pos};
use crate::learn::drill;
use crate::learn::drill::{Drill, DrillTask};
use crate::solver::{Rung, Tip};

/// A bit for each cell, in reading order.
type Set = u128;

/// These `cells` hold from `fewest` to `most` mines.
#[derive(Clone, Copy, Debug)]
struct Rule {
    cells: Set,
    fewest: i32,
    most: i32,
}

fn count(set: Set) -> i32 {
    set.count_ones() as i32
}

fn each(set: Set) -> impl Iterator<Item = Set> {
    (0..128 - set.leading_zeros()).map(|bit| 1 << bit).filter(move |cell| set & cell != 0)
}

/// Passes `visit` each layout that meets the rules, until it returns true.
fn search(rules: &[Rule], mines: Set, safe: Set, visit: &mut impl FnMut(Set) -> bool) -> bool {
    let mut tightest = (i32::MAX, 0);
    for rule in rules {
        let (placed, free) = (count(rule.cells & mines), rule.cells & !(mines | safe));
        if placed > rule.most || placed + count(free) < rule.fewest {
            return false;
        }
        if free != 0 {
            let slack = (rule.most - placed).min(placed + count(free) - rule.fewest);
            tightest = tightest.min((slack * count(free), free));
        }
    }
    let cell = tightest.1 & tightest.1.wrapping_neg();
    match cell {
        0 => visit(mines),
        _ => search(rules, mines, safe | cell, visit) || search(rules, mines | cell, safe, visit),
    }
}

/// The cells that are safe in every layout, and those that are mines in every one.
fn certain(rules: &[Rule]) -> (Set, Set) {
    let cells = rules.iter().fold(0, |all, rule| all | rule.cells);
    let (mut safe, mut mines) = (cells, cells);
    for cell in each(cells) {
        for (as_mine, as_safe) in [(cell, 0), (0, cell)] {
            if safe & as_mine != 0 || mines & as_safe != 0 {
                search(rules, as_mine, as_safe, &mut |layout| {
                    (safe, mines) = (safe & !layout, mines & layout);
                    true
                });
            }
        }
    }
    assert_eq!(safe & mines, 0, "no layout fits");
    (safe, mines)
}

/// Whether `chosen`, with up to `more` of `rules`, proves any cell.
fn some_prove(chosen: &mut Vec<Rule>, rules: &[Rule], more: usize) -> bool {
    let is_linked = |(index, rule): (usize, &Rule)| {
        chosen.iter().enumerate().any(|(at, other)| at != index && other.cells & rule.cells != 0)
    };
    if (chosen.len() == 1 || chosen.iter().enumerate().all(is_linked)) && certain(chosen) != (0, 0)
    {
        return true;
    }
    more > 0
        && (0..rules.len()).any(|index| {
            chosen.push(rules[index]);
            let proves = some_prove(chosen, &rules[index + 1..], more - 1);
            chosen.pop();
            proves
        })
}

/// A drill, and ways to read it.
struct Reader<'a>(&'a Drill);

impl Reader<'_> {
    fn set(&self, cells: impl IntoIterator<Item = Pos>) -> Set {
        cells.into_iter().fold(0, |set, pos| set | 1 << self.0.view().size().index(pos))
    }

    fn showing(&self, cell: Cell) -> Set {
        let view = self.0.view();
        self.set(view.size().positions().filter(|&pos| view.cell(pos) == cell))
    }

    fn around(&self, at: Pos) -> Set {
        self.set(self.0.view().size().neighbours(at))
    }

    /// How many neighbours of `at` lie past a cut side.
    fn unseen(&self, at: Pos) -> i32 {
        let (size, cut) = (self.0.view().size(), self.0.cut());
        let reach = |place: u16, side: u16, before: bool, after: bool| {
            1 + i32::from(place > 0 || before) + i32::from(place + 1 < side || after)
        };
        let rows = reach(at.row, size.rows(), cut.top, cut.bottom);
        rows * reach(at.col, size.cols(), cut.left, cut.right) - 1 - count(self.around(at))
    }

    /// What each number says of the `covered` cells, if the other flags are mines.
    fn numbers(&self, covered: Set) -> Vec<(Pos, Rule)> {
        let (view, trusted) = (self.0.view(), self.showing(Cell::FLAG) & !covered);
        let rule = |at| {
            let Cell::Open(number) = view.cell(at) else { return None };
            let need = i32::from(number) - count(self.around(at) & trusted);
            let cells = self.around(at) & covered;
            (cells != 0 || need != 0).then_some((at, Rule { cells, fewest: need, most: need }))
        };
        view.size().positions().filter_map(rule).collect()
    }
}

/// Panics unless the drill's answers are just what follows from it, and take its logic.
pub(super) fn check(drill: &Drill) {
    let (reader, view, text) = (Reader(drill), drill.view(), drill::to_text(drill));
    assert!(view.size().cols() <= 12 && view.size().rows() <= 9, "{text}");
    let (unknown, flags) = (reader.showing(Cell::BARE), reader.showing(Cell::FLAG));
    let (safe, mines) = (reader.set(drill.safe().to_vec()), reader.set(drill.mines().to_vec()));
    let exactly = |cells, mines: i32| Rule { cells, fewest: mines, most: mines };

    let mut whole = Vec::from_iter(reader.numbers(unknown | flags).iter().map(|number| number.1));
    whole.push(exactly(unknown | flags, view.spec().mines() as i32));
    assert_eq!(certain(&whole), (safe, mines | flags), "as a whole board: {text}");

    let numbers = reader.numbers(unknown);
    let total = drill.shows_total().then(|| exactly(unknown, view.mines_left() as i32));
    let inner = numbers.iter().filter(|number| reader.unseen(number.0) == 0);
    let shown: Vec<Rule> = inner.map(|number| number.1).chain(total).collect();
    assert_eq!(certain(&shown), (safe, mines), "with no number at a cut side: {text}");
    assert!(total.is_none() || shown.len() == numbers.len() + 1, "{text}");

    let rules = Vec::from_iter(numbers.iter().map(|number| number.1));
    let too_few = match drill.rung() {
        Some(Rung::Pair) => 1,
        Some(Rung::Chain) => 2,
        _ => 0,
    };
    assert!(!some_prove(&mut Vec::new(), &rules, too_few), "easier logic will do: {text}");
    assert!(total.is_none() || certain(&rules) == (0, 0), "the total is not needed: {text}");

    let answers = reader.set(drill.answers().to_vec());
    match (safe, mines) {
        (0, 0) => assert!(drill.task() == DrillTask::BestGuess && answers & unknown != 0, "{text}"),
        (0, _) => assert_eq!((drill.task(), answers), (DrillTask::FlagMine, mines), "{text}"),
        _ => assert_eq!((drill.task(), answers), (DrillTask::OpenSafe, safe), "{text}"),
    }
    for &answer in drill.answers() {
        check_proof(&reader, &drill.proof(Some(answer)).unwrap(), answer, total);
    }
    for &mine in drill.mines().iter().filter(|_| drill.task() == DrillTask::OpenSafe) {
        check_proof(&reader, &drill.proof_after_mine(mine).unwrap(), mine, total);
    }
    let steps = drill.proof(None).unwrap().steps().to_vec();
    let is_named =
        steps.iter().any(|step| (Some(step.rung), step.pattern) == (drill.rung(), drill.pattern()));
    assert!(is_named || drill.rung().is_none(), "{text}");
}

/// Each step must follow from its own numbers and the cells known by then, and they must prove `cell`.
fn check_proof(reader: &Reader<'_>, tip: &Tip, cell: Pos, total: Option<Rule>) {
    let (drill, text) = (reader.0, drill::to_text(reader.0));
    if let Tip::Guess { guess, .. } = tip {
        return assert!(drill.answers().contains(&guess.at), "{text}");
    }
    let numbers = reader.numbers(reader.showing(Cell::BARE));
    let (mut found_safe, mut found_mines) = (0, 0);
    for step in tip.steps() {
        assert!(step.numbers.iter().all(|&at| reader.unseen(at) == 0), "{text}");
        assert_eq!(
            reader.set(step.known_mines.clone()) & !found_mines & !reader.showing(Cell::FLAG),
            0
        );
        assert_eq!(reader.set(step.known_safe.clone()) & !found_safe, 0);
        let used = numbers.iter().filter(|number| step.numbers.contains(&number.0));
        let mut rules = Vec::from_iter(used.map(|number| number.1));
        rules.push(Rule {
            cells: found_mines,
            fewest: count(found_mines),
            most: count(found_mines),
        });
        rules.push(Rule { cells: found_safe, fewest: 0, most: 0 });
        rules.extend(total.filter(|_| step.rung == Rung::Count));
        let (safe, mines) = certain(&rules);
        found_safe |= reader.set(step.safe.clone());
        found_mines |= reader.set(step.mines.clone());
        assert_eq!((found_safe & !safe, found_mines & !mines), (0, 0), "{text}");
    }
    assert_eq!(reader.set([cell]) & !(found_safe | found_mines), 0, "{text}");
}

/// The fewest numbers that prove any cell with no total, if `most` or fewer do.
pub(super) fn shortest_proof(drill: &Drill, most: usize) -> Option<usize> {
    let reader = Reader(drill);
    let rules = Vec::from_iter(reader.numbers(reader.showing(Cell::BARE)).iter().map(|n| n.1));
    (1..=most).find(|&size| some_prove(&mut Vec::new(), &rules, size))
}

/// For each two numbers that prove something: their needs, the lower first, and how many cells they
/// share, prove to be mines, and prove safe.
pub(super) fn pairs(drill: &Drill) -> Vec<[i32; 5]> {
    let reader = Reader(drill);
    let numbers = reader.numbers(reader.showing(Cell::BARE));
    let mut found = Vec::new();
    for (index, &(_, one)) in numbers.iter().enumerate() {
        for &(_, other) in numbers[..index].iter().filter(|other| other.1.cells & one.cells != 0) {
            let (safe, mines) = certain(&[one, other]);
            let (lower, higher) = (one.most.min(other.most), one.most.max(other.most));
            if safe | mines != 0 {
                found.push([
                    lower,
                    higher,
                    count(one.cells & other.cells),
                    count(mines),
                    count(safe),
                ]);
            }
        }
    }
    found
}

/// The mines of each layout that fits the whole drill.
pub(super) fn layouts(drill: &Drill) -> Vec<Set> {
    let reader = Reader(drill);
    let (unknown, left) = (reader.showing(Cell::BARE), drill.view().mines_left() as i32);
    let mut rules = Vec::from_iter(reader.numbers(unknown).iter().map(|number| number.1));
    rules.push(Rule { cells: unknown, fewest: left, most: left });
    let mut layouts = Vec::new();
    search(&rules, 0, 0, &mut |layout| {
        layouts.push(layout);
        false
    });
    layouts
}

/// For each unknown cell, its risk, and how many layouts perfect play wins after picking it.
pub(super) fn guesses(drill: &Drill) -> Vec<(Pos, f64, usize)> {
    let (reader, view, layouts) = (Reader(drill), drill.view(), layouts(drill));
    let places = Vec::from_iter(view.size().positions().filter(|&at| view.cell(at) == Cell::BARE));
    let cells = Vec::from_iter(places.iter().map(|&at| (reader.set([at]), reader.around(at))));
    let judge = |(index, at): (usize, Pos)| {
        let lost = layouts.iter().filter(|&layout| layout & cells[index].0 != 0).count();
        (at, lost as f64 / layouts.len() as f64, wins_after(index, &cells, &layouts))
    };
    places.into_iter().enumerate().map(judge).collect()
}

/// `cells` holds each covered cell with its neighbours, and `pick` is an index into it.
fn wins_after(pick: usize, cells: &[(Set, Set)], layouts: &[Set]) -> usize {
    let mut rest = cells.to_vec();
    let (cell, around) = rest.remove(pick);
    let wins_on = |number| {
        let fits = |layout: &Set| layout & cell == 0 && count(layout & around) == number;
        let left = Vec::from_iter(layouts.iter().copied().filter(fits));
        if left.len() < 2 {
            return left.len();
        }
        let mines = left.iter().fold(0, |all, layout| all | layout);
        match rest.iter().position(|next| next.0 & mines == 0) {
            Some(safe) => wins_after(safe, &rest, &left),
            None => (0..rest.len()).map(|next| wins_after(next, &rest, &left)).max().unwrap(),
        }
    };
    (0..=8).map(wins_on).sum()
}
