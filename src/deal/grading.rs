//! A board's grade: the logic that it takes to clear it.

use super::candidate::CandidateBoard;
use crate::core::{Layout, Pos};
use crate::solver::{self, Budget, JobControl, Rung};

/// Larger boards are neither graded nor dealt to a grade.
pub(crate) const MOST_GRADED_CELLS: usize = 10_000;
/// The most that grading one board may cost. No search has more, so what it finds can be graded.
pub(super) const GRADING_BUDGET: u64 = 4 * Budget::COUNT;
/// What opening a cell costs, with the single numbers that follow from it.
const OPENING_COST: usize = 12;

/// What a board needs, when the easiest deductions are always taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    /// The highest rung that is needed.
    pub(crate) logic: Rung,
    pub(crate) stops: Stops,
}

/// For each rung above the first, how often it was the lowest that proved anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stops {
    pub(crate) pair: u32,
    pub(crate) chain: u32,
    pub(crate) count: u32,
}

impl Stops {
    pub(crate) fn at(self, rung: Rung) -> u32 {
        match rung {
            Rung::Single => 0,
            Rung::Pair => self.pair,
            Rung::Chain => self.chain,
            Rung::Count => self.count,
        }
    }

    fn add(&mut self, rung: Rung) {
        match rung {
            Rung::Single => {}
            Rung::Pair => self.pair += 1,
            Rung::Chain => self.chain += 1,
            Rung::Count => self.count += 1,
        }
    }
}

/// The grade of `layout`, played from `start`. There is none if it needs a guess, has over
/// [`MOST_GRADED_CELLS`] or is too tangled for the budget, or if the job is cancelled.
pub(crate) fn grade(layout: &Layout, start: Pos, control: &JobControl) -> Option<Grade> {
    let size = layout.size();
    if size.cells() > MOST_GRADED_CELLS || !size.contains(start) {
        return None;
    }
    let mut mines = vec![false; size.cells()];
    for mine in layout.mines() {
        mines[size.index(mine)] = true;
    }
    if mines[size.index(start)] {
        return None;
    }
    let mut candidate = CandidateBoard::new(layout.spec(), start);
    candidate.set_mines(&mines);
    candidate.compute_numbers();
    let played = play(&mut candidate, Rung::Count, &mut Budget::new(GRADING_BUDGET, control))?;
    (played.safe_left == 0).then_some(played.grade)
}

/// How far logic got on a board.
pub(super) struct Playthrough {
    pub(super) grade: Grade,
    /// How many safe cells were never opened.
    pub(super) safe_left: usize,
    /// The cells that were opened at stops below the highest rung allowed.
    pub(super) opened_at_easier_stops: Vec<usize>,
}

/// Plays with the rungs up to `highest` until the board is won or logic is stuck. Returns `None`
/// when the budget is spent.
pub(super) fn play(
    candidate: &mut CandidateBoard,
    highest: Rung,
    budget: &mut Budget<'_>,
) -> Option<Playthrough> {
    let mut grade = Grade { logic: Rung::Single, stops: Stops::default() };
    let mut opened_at_easier_stops = Vec::new();
    candidate.begin();
    loop {
        budget.spend(candidate.open_safe() * OPENING_COST).ok()?;
        let (unknown, mines) = candidate.known.remaining();
        let safe_left = unknown - mines as usize;
        let round = if safe_left > 0 {
            solver::settle_round(&mut candidate.known, highest, budget).ok()?
        } else {
            None
        };
        let Some(rung) = round else {
            return Some(Playthrough { grade, safe_left, opened_at_easier_stops });
        };
        grade.logic = grade.logic.max(rung);
        grade.stops.add(rung);
        if Rung::Single < rung && rung < highest {
            opened_at_easier_stops.extend(candidate.known.waiting_safe());
        }
    }
}
