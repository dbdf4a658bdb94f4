//! No-guess boards by moving a few mines wherever logic gets stuck.
//!
//! Only the rules for one and for two numbers are used. After either, the numbers involved share
//! all the unknown cells that they still touch, so a later move of mines among unknown cells
//! changes them alike, and the deduction stands. One pass that reaches the end is thus a proof.

use super::SeededRng;
use super::candidate::CandidateBoard;
use crate::core::Spec;
use crate::solver::{self, Budget, CellState, JobControl, Rung};

/// How many stuck numbers are compared, for the one that takes the fewest moves.
const NUMBERS_TRIED: usize = 12;
/// How many unknown cells are tried for one that no number touches.
const PARTNERS_TRIED: usize = 48;
/// With at most this many stuck numbers, a fix takes mines away. Adding them there could wall off
/// the rest of the board.
const FEW_STUCK: usize = 8;
/// What a fix costs, in cells opened.
const FIX_COST: usize = 30;
/// The budget, in cells opened, is this many, and [`BUDGET_PASSES`] times the size of the board.
const BASE_BUDGET: u64 = 8_000_000;
const BUDGET_PASSES: u64 = 12;

/// Repairs the board in `candidate`, and tells whether that worked within the budget.
pub(super) fn repair(
    candidate: &mut CandidateBoard,
    spec: Spec,
    rng: &mut SeededRng,
    control: &JobControl,
) -> bool {
    let budget = Budget::new(BASE_BUDGET + BUDGET_PASSES * spec.size().cells() as u64, control);
    candidate.compute_numbers();
    Repair { candidate, spec, rng, budget, control, unknown: Vec::new(), stuck: Vec::new() }
        .run()
        .is_some()
}

struct Repair<'a> {
    candidate: &'a mut CandidateBoard,
    spec: Spec,
    rng: &'a mut SeededRng,
    budget: Budget<'a>,
    control: &'a JobControl,
    /// Every unknown cell. A cell stays listed after it is settled, until it is next drawn.
    unknown: Vec<usize>,
    /// Numbers that had unknown neighbours when the list was last filled.
    stuck: Vec<usize>,
}

impl Repair<'_> {
    fn run(&mut self) -> Option<()> {
        while !self.pass()? {
            self.shuffle_border();
        }
        Some(())
    }

    /// Plays the board once, with a fix wherever logic is stuck. Returns whether that cleared the
    /// board, or `None` when the budget is spent.
    fn pass(&mut self) -> Option<bool> {
        let cells = self.spec.size().cells();
        self.budget.spend(cells / 4 + FIX_COST).ok()?;
        self.candidate.begin();
        self.unknown = self.candidate.grid.cells().collect();
        self.stuck.clear();
        let mut fixes_in_a_row = 0;
        loop {
            solver::find_safe(&mut self.candidate.known, Rung::Pair, &mut self.budget).ok()?;
            let opened = self.candidate.open_safe();
            self.budget.spend(if opened > 0 { opened } else { FIX_COST }).ok()?;
            self.control.report((cells - self.candidate.known.remaining().0) as u64, cells as u64);
            fixes_in_a_row = if opened > 0 { 0 } else { fixes_in_a_row + 1 };
            if self.candidate.is_cleared() {
                return Some(true);
            }
            if opened == 0 && (fixes_in_a_row > cells || self.fix().is_none()) {
                return Some(false);
            }
        }
    }

    /// Makes one stuck number's unknown neighbours all safe or all mines, by swapping them with
    /// unknown cells elsewhere. Returns `None` if there are none to swap with.
    fn fix(&mut self) -> Option<()> {
        // Mines are taken from the unknown cells while those have more than their share, and given
        // to them while they have less, so that the board stays as dense everywhere.
        let (unknown, mines) = self.candidate.known.remaining();
        let adds_mines = mines as u64 * self.spec.size().cells() as u64
            > self.spec.mines() as u64 * unknown as u64;
        // A short list is refreshed, so that its length is right when it is compared below.
        if self.stuck.len() < 4 * FEW_STUCK {
            self.stuck = self.candidate.known.active_numbers();
        }
        let adds_mines = adds_mines && self.stuck.len() > FEW_STUCK;
        let numbers: Vec<usize> = (0..NUMBERS_TRIED).map_while(|_| self.stuck_number()).collect();
        let to_change =
            |candidate: &CandidateBoard, number: usize, adds_mines: bool| -> Vec<usize> {
                candidate
                    .known
                    .unknown_around(number)
                    .filter(|&cell| candidate.is_mine(cell) != adds_mines)
                    .collect()
            };
        let number = numbers.into_iter().min_by_key(|&number| {
            let changed = to_change(self.candidate, number, adds_mines);
            (changed.len(), clumping(self.candidate, &changed, adds_mines))
        })?;
        'attempts: for adds_mines in [adds_mines, !adds_mines] {
            for cell in to_change(self.candidate, number, adds_mines) {
                let Some(partner) = self.partner(number, adds_mines) else { continue 'attempts };
                self.candidate.swap(cell, partner);
            }
            return Some(());
        }
        None
    }

    /// A random number that still has unknown neighbours.
    fn stuck_number(&mut self) -> Option<usize> {
        let known = &self.candidate.known;
        let is_stuck = |number: usize| known.unknown_around(number).next().is_some();
        random_wanted(&mut self.stuck, self.rng, is_stuck).or_else(|| {
            self.stuck = known.active_numbers();
            random_wanted(&mut self.stuck, self.rng, is_stuck)
        })
    }

    /// An unknown mine or safe cell away from `number`: if possible, away from every number.
    fn partner(&mut self, number: usize, is_mine: bool) -> Option<usize> {
        let candidate = &*self.candidate;
        let mut second_best = None;
        for _ in 0..PARTNERS_TRIED {
            let cell = random_wanted(&mut self.unknown, self.rng, |cell| {
                candidate.known.state(cell) == CellState::Unknown
            })?;
            let around = candidate.grid.neighbours(cell);
            if candidate.is_mine(cell) != is_mine || around.contains(&number) {
                continue;
            }
            if around.iter().all(|&next| candidate.known.state(next) != CellState::Number) {
                return Some(cell);
            }
            second_best = Some(cell);
        }
        second_best
    }

    /// After a pass has failed, swaps each cell on the border between the known and the unknown
    /// with a random cell, so that the next pass goes differently.
    fn shuffle_border(&mut self) {
        let (grid, size) = (self.candidate.grid.clone(), self.spec.size());
        let is_unknown = |cell: &usize| self.candidate.known.state(*cell) == CellState::Unknown;
        let is_edge = |cell: &usize| {
            grid.neighbours(*cell).iter().any(|next| {
                is_unknown(next) != is_unknown(cell) && self.candidate.is_on_board(*next)
            })
        };
        let edge: Vec<usize> = grid.cells().filter(is_edge).collect();
        let start = grid.pos(self.candidate.start);
        for cell in edge {
            let other = size.pos(self.rng.below(size.cells()));
            if other.distance(start) > 1 && grid.pos(cell).distance(start) > 1 {
                self.candidate.swap(cell, grid.index(other));
            }
        }
    }
}

/// How far changing `cells` would go towards walls of mines or bare patches: the mines that the
/// filled cells touch, or the blanks that the emptied ones leave.
fn clumping(candidate: &CandidateBoard, cells: &[usize], adds_mines: bool) -> usize {
    let around = cells.iter().flat_map(|&cell| candidate.grid.neighbours(cell));
    around
        .filter(
            |&next| if adds_mines { candidate.is_mine(next) } else { candidate.numbers[next] == 1 },
        )
        .count()
}

/// A random item that is still wanted. Those that turn out not to be are dropped.
fn random_wanted(
    items: &mut Vec<usize>,
    rng: &mut SeededRng,
    is_wanted: impl Fn(usize) -> bool,
) -> Option<usize> {
    while !items.is_empty() {
        let index = rng.below(items.len());
        if is_wanted(items[index]) {
            return Some(items[index]);
        }
        items.swap_remove(index);
    }
    None
}
