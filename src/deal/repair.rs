//! No-guess boards by moving a few mines wherever logic sticks.
//!
//! Only the rules for one and for two numbers are used. After either, the numbers involved share
//! all the unknown cells that they still touch, so a later move of mines among unknown cells
//! changes them alike, and the deduction stands. One pass that reaches the end is thus a proof.

use super::SeededRng;
use super::draft::Draft;
use crate::core::Spec;
use crate::solver::{Budget, JobControl, State};

/// How many stuck numbers are compared, for the one that takes the fewest moves.
const NUMBERS_TRIED: usize = 12;
/// How many unknown cells are tried for one that no number touches.
const PARTNERS_TRIED: usize = 48;
/// With no more stuck numbers than this, cells are emptied and not filled.
const FEW_GAPS: usize = 8;
/// What a fix costs, in cells opened.
const FIX_COST: usize = 30;
/// The cells that may be opened in all: so many, and so many passes over the board.
const BUDGET: (u64, u64) = (8_000_000, 12);

/// Repairs the board in `draft`, and tells whether that worked within the budget.
pub(super) fn repair(
    draft: &mut Draft,
    spec: Spec,
    rng: &mut SeededRng,
    control: &JobControl,
) -> bool {
    let budget = Budget::new(BUDGET.0 + BUDGET.1 * spec.size().cells() as u64, control);
    draft.count();
    Repair { draft, spec, rng, budget, control, unknown: Vec::new(), stuck: Vec::new() }
        .run()
        .is_some()
}

struct Repair<'a> {
    draft: &'a mut Draft,
    spec: Spec,
    rng: &'a mut SeededRng,
    budget: Budget<'a>,
    control: &'a JobControl,
    /// Every unknown cell, among some that no longer are.
    unknown: Vec<usize>,
    /// Numbers that had unknown neighbours when the list was last filled.
    stuck: Vec<usize>,
}

impl Repair<'_> {
    fn run(&mut self) -> Option<()> {
        while !self.pass()? {
            self.shake();
        }
        Some(())
    }

    /// Plays the board once, fixing as it goes. `None` when the budget is spent.
    fn pass(&mut self) -> Option<bool> {
        let cells = self.spec.size().cells();
        self.budget.spend(cells / 4 + FIX_COST).ok()?;
        self.draft.begin();
        self.unknown = self.draft.grid.cells().collect();
        self.stuck.clear();
        let mut fixes_in_a_row = 0;
        loop {
            self.draft.known.apply_pairs().ok()?;
            let opened = self.draft.open_safe();
            self.budget.spend(if opened > 0 { opened } else { FIX_COST }).ok()?;
            self.control.report((cells - self.draft.known.remaining().0) as u64, cells as u64);
            fixes_in_a_row = if opened > 0 { 0 } else { fixes_in_a_row + 1 };
            if self.draft.is_cleared() {
                return Some(true);
            }
            if opened == 0 && (fixes_in_a_row > cells || self.fix().is_none()) {
                return Some(false);
            }
        }
    }

    /// Makes one stuck number's unknown neighbours all safe or all mines.
    fn fix(&mut self) -> Option<()> {
        // Mines are taken from the unknown cells while those have more than their share, and given
        // to them while they have less, so that the board stays as dense everywhere.
        let (unknown, mines) = self.draft.known.remaining();
        let fills = mines as u64 * self.spec.size().cells() as u64
            > self.spec.mines() as u64 * unknown as u64;
        // Filling the last few gaps would wall the rest of the board off.
        if self.stuck.len() < 4 * FEW_GAPS {
            self.stuck = self.draft.known.active_numbers();
        }
        let fills = fills && self.stuck.len() > FEW_GAPS;
        let numbers: Vec<usize> = (0..NUMBERS_TRIED).map_while(|_| self.stuck_number()).collect();
        let to_change = |draft: &Draft, number: usize, fills: bool| -> Vec<usize> {
            draft
                .known
                .unknown_around(number)
                .filter(|&cell| draft.is_mine(cell) != fills)
                .collect()
        };
        let number = numbers.into_iter().min_by_key(|&number| {
            let changed = to_change(self.draft, number, fills);
            (changed.len(), blandness(self.draft, &changed, fills))
        })?;
        [fills, !fills].into_iter().find_map(|fills| {
            to_change(self.draft, number, fills).into_iter().try_for_each(|cell| {
                let partner = self.partner(number, fills)?;
                self.draft.swap(cell, partner);
                Some(())
            })
        })
    }

    fn stuck_number(&mut self) -> Option<usize> {
        let known = &self.draft.known;
        let is_stuck = |number: usize| known.unknown_around(number).next().is_some();
        draw(&mut self.stuck, self.rng, is_stuck).or_else(|| {
            self.stuck = known.active_numbers();
            draw(&mut self.stuck, self.rng, is_stuck)
        })
    }

    /// An unknown mine or safe cell away from `number`: if possible, away from every number.
    fn partner(&mut self, number: usize, is_mine: bool) -> Option<usize> {
        let draft = &*self.draft;
        let mut second_best = None;
        for _ in 0..PARTNERS_TRIED {
            let cell = draw(&mut self.unknown, self.rng, |cell| {
                draft.known.state(cell) == State::Unknown
            })?;
            let around = draft.grid.neighbours(cell);
            if draft.is_mine(cell) != is_mine || around.contains(&number) {
                continue;
            }
            if around.iter().all(|&next| draft.known.state(next) != State::Number) {
                return Some(cell);
            }
            second_best = Some(cell);
        }
        second_best
    }

    /// After a dead end, deals the cells on the edge of the unknown again, for another pass.
    fn shake(&mut self) {
        let (grid, size) = (self.draft.grid.clone(), self.spec.size());
        let is_unknown = |cell: &usize| self.draft.known.state(*cell) == State::Unknown;
        let is_edge = |cell: &usize| {
            grid.neighbours(*cell)
                .iter()
                .any(|next| is_unknown(next) != is_unknown(cell) && self.draft.is_on_board(*next))
        };
        let edge: Vec<usize> = grid.cells().filter(is_edge).collect();
        let start = grid.pos(self.draft.start);
        for cell in edge {
            let other = size.pos(self.rng.below(size.cells()));
            if other.distance(start) > 1 && grid.pos(cell).distance(start) > 1 {
                self.draft.swap(cell, grid.index(other));
            }
        }
    }
}

/// How far changing `cells` would go towards walls of mines or bare patches: the mines that the
/// filled cells touch, or the blanks that the emptied ones leave.
fn blandness(draft: &Draft, cells: &[usize], fills: bool) -> usize {
    let around = cells.iter().flat_map(|&cell| draft.grid.neighbours(cell));
    around
        .filter(|&next| if fills { draft.is_mine(next) } else { draft.numbers[next] == 1 })
        .count()
}

/// A random item that is still wanted. Those that turn out not to be are dropped.
fn draw(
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
