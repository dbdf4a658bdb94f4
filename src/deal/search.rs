//! Boards of a given grade, by moving one mine at a time and playing the board again.
//!
//! A move is kept unless it makes the board worse. First the board has to gain its stops, and then
//! logic has to reach the end.

use super::candidate::CandidateBoard;
use super::grading::{MOST_GRADED_CELLS, Playthrough, play};
use super::sampler::MineSampler;
use super::{FirstPick, NotFound, SeededRng};
use crate::core::{Layout, Pos, Spec};
use crate::solver::{Budget, CellState, JobControl, Rung};

/// A deal may cost this much for each cell, up to [`MOST_BUDGET`], which is about a second.
const BUDGET_PER_CELL: u64 = 500_000;
const MOST_BUDGET: u64 = 80_000_000;
/// What a move costs before any cell is opened, besides a unit for each cell of the board.
const MOVE_COST: usize = 200;
/// A `pair` or `chain` board has one stop of its rung for this many cells or this many mines,
/// whichever gives fewer, up to [`MOST_STOPS`].
const CELLS_PER_STOP: usize = 120;
const MINES_PER_STOP: usize = 20;
const MOST_STOPS: usize = 5;
/// The mine total seldom helps while more safe cells than this are covered.
const ENDGAME_CELLS: usize = 20;
/// After this many moves in a row that gain nothing, the search starts on a new board.
const PATIENCE: usize = 600;
/// How many pairs of cells are drawn in search of a mine and a safe cell.
const SWAPS_TRIED: usize = 256;

/// Deals a board that needs `logic` and no higher rung, played from `start`, which gets an opening.
/// It has at least [`stops_wanted`] stops of that rung. The same arguments give the same board on
/// every machine.
pub(crate) fn graded(
    spec: Spec,
    seed: u64,
    start: Pos,
    logic: Rung,
    control: &JobControl,
) -> Result<Layout, NotFound> {
    search(spec, seed, start, logic, deal_budget(spec), control).ok_or(NotFound)
}

/// The grades that a short search finds on such a board, easiest first. All four searches together
/// cost half as much as one deal that fails.
pub(crate) fn grades_that_work(spec: Spec, start: Pos) -> Vec<Rung> {
    let mut grades = Rung::ALL.to_vec();
    let control = JobControl::default();
    grades.retain(|&logic| {
        // Chains take by far the longest to find.
        let units = deal_budget(spec) / if logic == Rung::Chain { 4 } else { 12 };
        search(spec, 0, start, logic, units, &control).is_some()
    });
    grades
}

fn deal_budget(spec: Spec) -> u64 {
    MOST_BUDGET.min(BUDGET_PER_CELL * spec.size().cells() as u64)
}

/// The fewest stops of its own rung that a graded board has.
fn stops_wanted(spec: Spec, logic: Rung) -> u32 {
    match logic {
        Rung::Single => 0,
        Rung::Pair | Rung::Chain => {
            let stops = (spec.size().cells() / CELLS_PER_STOP).min(spec.mines() / MINES_PER_STOP);
            stops.clamp(1, MOST_STOPS) as u32
        }
        Rung::Count => 1,
    }
}

fn search(
    spec: Spec,
    seed: u64,
    start: Pos,
    logic: Rung,
    units: u64,
    control: &JobControl,
) -> Option<Layout> {
    if spec.size().cells() > MOST_GRADED_CELLS || !spec.size().contains(start) {
        return None;
    }
    let mut search = GradeSearch {
        spec,
        logic,
        candidate: CandidateBoard::new(spec, start),
        sampler: MineSampler::new(spec, start, FirstPick::Opening),
        rng: SeededRng::new(seed),
        budget: Budget::new(units, control),
        control,
        most_done: 0,
    };
    while !search.try_new_board()? {}
    Some(search.candidate.layout())
}

/// How far a board is from the one wanted. Less is better, and the fields are compared in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    stops: u32,
    /// The safe cells that logic does not reach, as far as they matter yet.
    safe_cells: usize,
}

struct GradeSearch<'a> {
    spec: Spec,
    logic: Rung,
    candidate: CandidateBoard,
    sampler: MineSampler,
    rng: SeededRng,
    budget: Budget<'a>,
    control: &'a JobControl,
    /// The most progress that was reported, so that it does not go back with a new board.
    most_done: u64,
}

impl GradeSearch<'_> {
    /// Draws a board and improves it. Returns whether it reached the grade, or `None` when the
    /// budget is spent.
    fn try_new_board(&mut self) -> Option<bool> {
        self.candidate.set_mines(self.sampler.draw(&mut self.rng));
        self.candidate.compute_numbers();
        let played = self.play()?;
        let mut best = self.shortfall(&played);
        let mut targets = self.targets(played);
        let mut moves_without_gain = 0;
        loop {
            self.report(best);
            if best == Shortfall::default() {
                return Some(true);
            }
            if moves_without_gain == PATIENCE {
                return Some(false);
            }
            moves_without_gain += 1;
            let Some((one, other)) = self.choose_swap(&targets) else { return Some(false) };
            self.candidate.swap(one, other);
            let played = self.play()?;
            let shortfall = self.shortfall(&played);
            if shortfall > best {
                self.candidate.swap(one, other);
                continue;
            }
            if shortfall < best {
                moves_without_gain = 0;
            }
            best = shortfall;
            targets = self.targets(played);
        }
    }

    fn play(&mut self) -> Option<Playthrough> {
        self.budget.spend(MOVE_COST + self.spec.size().cells()).ok()?;
        play(&mut self.candidate, self.logic, &mut self.budget)
    }

    fn shortfall(&self, played: &Playthrough) -> Shortfall {
        let found = played.grade.stops.at(self.logic);
        let stops = stops_wanted(self.spec, self.logic).saturating_sub(found);
        let safe_cells = if stops == 0 {
            played.safe_left
        } else if self.logic == Rung::Count {
            // A count stop comes near the end, so logic has to get there first.
            played.safe_left.max(ENDGAME_CELLS)
        } else {
            // Being stuck is no fault yet: that is where a stop can be made.
            0
        };
        Shortfall { stops, safe_cells }
    }

    /// Each stop is an equal part of the work, and reaching the end is one more.
    fn report(&mut self, shortfall: Shortfall) {
        let cells = self.spec.size().cells() as u64;
        let stops = u64::from(stops_wanted(self.spec, self.logic));
        let mut done = (stops - u64::from(shortfall.stops)) * cells;
        if shortfall.stops == 0 {
            done += cells - shortfall.safe_cells as u64;
        }
        self.most_done = self.most_done.max(done);
        self.control.report(self.most_done, (stops + 1) * cells);
    }

    /// The cells near which a move is most likely to help, just after `played`: where logic is
    /// stuck, or else where an easier stop could become a harder one.
    fn targets(&self, played: Playthrough) -> Vec<usize> {
        let (known, grid) = (&self.candidate.known, &self.candidate.grid);
        let mut targets = played.opened_at_easier_stops;
        if played.safe_left > 0 {
            targets.clear();
            for number in known.active_numbers() {
                targets.extend(known.unknown_around(number));
            }
            if targets.is_empty() {
                targets
                    .extend(grid.cells().filter(|&cell| known.state(cell) == CellState::Unknown));
            }
        }
        if targets.is_empty() {
            targets.extend(grid.cells());
        }
        // Sorted, so that a seed does not depend on the order in which the solver works.
        targets.sort_unstable();
        targets
    }

    /// A mine and a safe cell, in either order. The first is at or beside one of `targets`.
    fn choose_swap(&mut self, targets: &[usize]) -> Option<(usize, usize)> {
        let size = self.spec.size();
        for _ in 0..SWAPS_TRIED {
            let target = targets[self.rng.below(targets.len())];
            let one = self.cell_near(target);
            if !self.may_change(one) {
                continue;
            }
            let other = if self.rng.below(2) == 0 {
                self.cell_near(one)
            } else {
                self.candidate.grid.index(size.pos(self.rng.below(size.cells())))
            };
            if self.may_change(other)
                && self.candidate.is_mine(one) != self.candidate.is_mine(other)
            {
                return Some((one, other));
            }
        }
        None
    }

    /// `cell` or one of its neighbours, which may be off the board.
    fn cell_near(&mut self, cell: usize) -> usize {
        let neighbours = self.candidate.grid.neighbours(cell);
        neighbours.get(self.rng.below(neighbours.len() + 1)).copied().unwrap_or(cell)
    }

    fn may_change(&self, cell: usize) -> bool {
        self.candidate.is_on_board(cell) && !self.sampler.keeps_clear(self.candidate.grid.pos(cell))
    }
}
