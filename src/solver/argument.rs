//! A proof as a list of points, each small enough to check by eye. A tip shows one on each page.

use super::clues::{Clues, Facts};
use super::inference::Inference;
use super::{Rung, Step, supposition};
use crate::core::{Pos, View};

/// From this many steps on, the mines that single numbers give are shown together.
const SINGLES_TOGETHER: usize = 3;

/// What a point says. A number's *need* is its value less the mines known or supposed around it,
/// and its *cells* are the covered neighbours of which nothing is yet known or supposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// Nothing yet: the step with this index begins, and these are its numbers.
    Look { step: usize },
    /// Each of the numbers touches just as many covered cells as it shows.
    EachNeedsAll,
    /// The number needs no more mines.
    Full,
    /// The number has just as many cells as it needs mines.
    NeedsAll { need: usize },
    /// All the first number's cells are shaded, so they hold its `need`.
    Within { need: usize },
    /// The second number allows at `most` so many mines in the shaded cells, so the first needs
    /// all its other cells.
    AtMost { most: usize, need: usize },
    /// The first number puts `need` mines in the shaded cells, and the second needs no others.
    Filled { need: usize },
    /// The last two of three numbers allow at `most` so many mines in the shaded cells, so the first
    /// needs all its other cells.
    BothAtMost { most: [usize; 2], need: usize },
    /// The first of three numbers puts in the shaded cells all that the other two need.
    BothFilled { needs: [usize; 2] },
    /// The last two of three numbers put at `least` so many mines in the shaded cells, and the first
    /// needs no others.
    BothAtLeast { least: [usize; 2] },
    /// The first of three numbers allows at `most` so many mines in the shaded cells, so the other
    /// two need all their other cells.
    BothNeedOthers { most: usize },
    /// The numbers share no cell, and their `needs` add up to the mines that are `left`.
    GroupsTakeAll { needs: Vec<usize>, left: usize },
    /// The shaded cells hold at most the sum of `needs`, so the mines `left` fill all the others.
    GroupsLeaveRest { needs: Vec<usize>, left: usize },
    /// The point's one cell is supposed to be what the point says, until that is `Refuted`.
    Suppose,
    /// The latest supposition cannot be true.
    Impossible(Conflict),
    /// So its cell is the opposite.
    Refuted,
    /// Every way to meet the numbers agrees, but there are too many cases to go through.
    EveryWay { with_total: bool },
}

/// Why a supposition cannot be true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// The number touches more mines than it shows.
    TooMany { mines: usize },
    /// The number has fewer cells than it needs mines.
    TooFew { need: usize, cells: usize },
    /// The first number can get only `room` mines, as the second allows at `most` so many in the
    /// shaded cells.
    Pair { most: usize, need: usize, room: usize },
    /// More mines are placed than the board has.
    OverTotal,
    /// The numbers share no cell, and their `needs` add up to more than the mines `left`.
    GroupsNeedMore { needs: Vec<usize>, left: usize },
    /// The shaded cells hold at most the sum of `needs`. With the `others`, that is under `left`.
    GroupsHoldFewer { needs: Vec<usize>, others: usize, left: usize },
}

/// Some mines and some safe cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells {
    pub(crate) mines: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) claim: Claim,
    pub(crate) numbers: Vec<Pos>,
    pub(crate) shaded: Vec<Pos>,
    /// What it takes as proved: by earlier points, or as mines that are rightly flagged.
    pub(crate) known: Cells,
    /// What it takes as true only under the suppositions in force.
    pub(crate) supposed: Cells,
    /// What it concludes.
    pub(crate) found: Cells,
    /// How many suppositions are in force. With none, what it finds is proved.
    pub(crate) depth: usize,
}

impl Point {
    fn new(claim: Claim, numbers: &[Pos], known_mines: &[Pos]) -> Self {
        Self {
            claim,
            numbers: numbers.to_vec(),
            shaded: Vec::new(),
            known: Cells { mines: known_mines.to_vec(), safe: Vec::new() },
            supposed: Cells::default(),
            found: Cells::default(),
            depth: 0,
        }
    }
}

/// The points that lead through the `steps` of a tip.
pub(crate) fn argue(view: &View, steps: &[Step]) -> Vec<Point> {
    let is_early_single =
        |index: usize| index + 1 < steps.len() && steps[index].rung == Rung::Single;
    let singles: Vec<usize> = (0..steps.len()).filter(|&index| is_early_single(index)).collect();
    let are_together = singles.len() >= SINGLES_TOGETHER;
    let mut points = Vec::new();
    if are_together {
        let numbers: Vec<Pos> = singles.iter().map(|&index| steps[index].numbers[0]).collect();
        let mut all = Point::new(Claim::EachNeedsAll, &numbers, &[]);
        let around = numbers.iter().flat_map(|&number| view.size().neighbours(number));
        all.found.mines = around.filter(|&pos| view.cell(pos).is_covered()).collect();
        all.found.mines.sort();
        all.found.mines.dedup();
        points.push(Point::new(Claim::Look { step: singles[0] }, &numbers, &[]));
        points.push(all);
    }
    for (index, step) in steps.iter().enumerate() {
        if are_together && is_early_single(index) {
            continue;
        }
        if points.is_empty() || step.rung != Rung::Single {
            points.push(Point::new(Claim::Look { step: index }, &step.numbers, &step.given));
        }
        points.extend(walk_through(view, step).unwrap_or_else(|| vec![every_way(step)]));
    }
    points
}

/// The points of one step, unless they are too many to follow.
fn walk_through(view: &View, step: &Step) -> Option<Vec<Point>> {
    let clues = Clues::of(view, step)?;
    let goal = Facts { mines: clues.set_of(&step.mines), safe: clues.set_of(&step.safe) };
    let cells = |facts: Facts| Cells {
        mines: clues.positions(facts.mines),
        safe: clues.positions(facts.safe),
    };
    let mut proved = Facts::default();
    let mut points = Vec::new();
    for (inference, before, depth) in supposition::prove(&clues, goal)? {
        let Inference { claim, numbers, shaded, found } = inference;
        let mut known = cells(proved);
        known.mines.extend(&step.given);
        points.push(Point {
            claim,
            numbers: numbers.into_iter().map(|number| clues.numbers[number].at).collect(),
            shaded: clues.positions(shaded),
            known,
            supposed: cells(before.without(proved)),
            found: cells(found),
            depth,
        });
        if depth == 0 {
            proved = proved.with(found);
        }
    }
    Some(points)
}

fn every_way(step: &Step) -> Point {
    let claim = Claim::EveryWay { with_total: step.rung == Rung::Count };
    let found = Cells { mines: step.mines.clone(), safe: step.safe.clone() };
    Point { found, ..Point::new(claim, &step.numbers, &step.given) }
}
