//! A proof as a list of points, each small enough to check by eye. A tip shows one on each page.

mod board;
mod claim;
mod inference;
mod supposition;

pub(crate) use claim::{Claim, Conflict};

use crate::core::{Pos, View};
use crate::solver::proof::patterns::Pattern;
use crate::solver::proof::step::ProofStep;
use crate::solver::state::Rung;
use board::{Facts, StepBoard};
use inference::Inference;

/// From this many steps on, the mines that single numbers give are shown together.
const SINGLES_TOGETHER: usize = 3;

/// Some mines and some safe cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CertainCells {
    pub(crate) mines: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) claim: Claim,
    pub(crate) numbers: Vec<Pos>,
    pub(crate) shaded: Vec<Pos>,
    /// What it takes as proved: by earlier points, or as mines that are rightly flagged.
    pub(crate) known: CertainCells,
    /// What it takes as true only under the suppositions in force.
    pub(crate) supposed: CertainCells,
    /// What it concludes.
    pub(crate) found: CertainCells,
    /// How many suppositions are in force. With none, what it finds is proved.
    pub(crate) depth: usize,
}

impl Point {
    fn new(claim: Claim, numbers: &[Pos], known: CertainCells) -> Self {
        Self {
            claim,
            numbers: numbers.to_vec(),
            shaded: Vec::new(),
            known,
            supposed: CertainCells::default(),
            found: CertainCells::default(),
            depth: 0,
        }
    }
}

/// The points that lead through the `steps` of a tip.
pub(crate) fn argue(view: &View, steps: &[ProofStep]) -> Vec<Point> {
    let is_early_single = |index: usize| {
        let step = &steps[index];
        index + 1 < steps.len() && step.pattern == Some(Pattern::B1) && step.known_safe.is_empty()
    };
    let singles: Vec<usize> = (0..steps.len()).filter(|&index| is_early_single(index)).collect();
    let are_together = singles.len() >= SINGLES_TOGETHER;
    let mut points = Vec::new();
    if are_together {
        let numbers: Vec<Pos> = singles.iter().map(|&index| steps[index].numbers[0]).collect();
        let mut all = Point::new(Claim::EachNeedsAll, &numbers, CertainCells::default());
        let around = numbers.iter().flat_map(|&number| view.size().neighbours(number));
        all.found.mines = around.filter(|&pos| view.cell(pos).is_covered()).collect();
        all.found.mines.sort();
        all.found.mines.dedup();
        points.push(Point::new(
            Claim::Look { step: singles[0] },
            &numbers,
            CertainCells::default(),
        ));
        points.push(all);
    }
    for (index, step) in steps.iter().enumerate() {
        if are_together && is_early_single(index) {
            continue;
        }
        if points.is_empty() || step.rung != Rung::Single {
            points.push(Point::new(Claim::Look { step: index }, &step.numbers, known_to(step)));
        }
        points.extend(walk_through(view, step).unwrap_or_else(|| vec![every_way(step)]));
    }
    points
}

/// The points of one step, unless they are too many to follow.
fn walk_through(view: &View, step: &ProofStep) -> Option<Vec<Point>> {
    let board = StepBoard::of(view, step)?;
    let goal = Facts { mines: board.set_of(&step.mines), safe: board.set_of(&step.safe) };
    let cells = |facts: Facts| CertainCells {
        mines: board.positions(facts.mines),
        safe: board.positions(facts.safe),
    };
    let mut proved = Facts::default();
    let mut points = Vec::new();
    for (inference, before, depth) in supposition::line_to(&board, goal)? {
        let Inference { claim, numbers, shaded, found } = inference;
        let mut known = cells(proved);
        known.mines.extend(&step.known_mines);
        known.safe.extend(&step.known_safe);
        points.push(Point {
            claim,
            numbers,
            shaded: board.positions(shaded),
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

fn known_to(step: &ProofStep) -> CertainCells {
    CertainCells { mines: step.known_mines.clone(), safe: step.known_safe.clone() }
}

fn every_way(step: &ProofStep) -> Point {
    let claim = Claim::EveryWay { with_total: step.rung == Rung::Count };
    let found = CertainCells { mines: step.mines.clone(), safe: step.safe.clone() };
    Point { found, ..Point::new(claim, &step.numbers, known_to(step)) }
}
