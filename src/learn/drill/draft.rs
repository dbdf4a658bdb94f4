//! A drill in the making: a small board with its mines, and how it is played up to the drill's logic.
//!
//! With the mines at hand, a rule needs no counting: a number is full just if none of its unknown
//! cells is a mine. The solver, which sees only the view, checks the result.

use super::cells::CellMask;
use super::layouts::MaskConstraint;
use super::sides::Sides;
use crate::core::{Cell, Pos, Size, Spec, View};
use crate::solver::Rung;

#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub(super) size: Size,
    pub(super) cut: Sides,
    pub(super) board: CellMask,
    pub(super) mines: CellMask,
    pub(super) open: CellMask,
    pub(super) flags: CellMask,
}

impl Draft {
    /// The covered cells with no flag.
    pub(super) fn unknown(&self) -> CellMask {
        self.board - self.open - self.flags
    }

    pub(super) fn blanks(&self) -> CellMask {
        self.open - self.mines.grown()
    }

    /// Whether it looks like part of a game: one cleared area with an opening, flags, and work left.
    pub(super) fn is_lifelike(&self) -> bool {
        let cleared = self.open | self.flags;
        self.blanks().len() >= 2
            && !self.flags.is_empty()
            && 3 * cleared.len() >= self.board.len()
            && !self.unknown().is_empty()
            && cleared.is_connected()
    }

    /// How many mines are around a safe cell.
    pub(super) fn number(&self, at: Pos) -> u8 {
        (CellMask::one(at).grown() & self.mines).len() as u8
    }

    /// What each number beside an unknown cell says.
    pub(super) fn constraints(&self) -> impl Iterator<Item = MaskConstraint> {
        let unknown = self.unknown();
        (self.open & unknown.grown()).each().map(move |number| {
            let cells = number.grown() & unknown;
            MaskConstraint { cells, mines: (cells & self.mines).len() }
        })
    }

    /// Opens and flags all that single numbers and pairs prove, except the cells to `keep`. Returns
    /// false as soon as a rung below `rung` proves one of those.
    pub(super) fn play(&mut self, keep: CellMask, rung: Rung) -> bool {
        loop {
            let mut proved = self.proved_by_singles(self.open, self.unknown());
            if rung > Rung::Single && proved.meets(keep) {
                return false;
            }
            if proved.is_within(keep) {
                proved = self.proved_by_pairs();
                if rung > Rung::Pair && proved.meets(keep) {
                    return false;
                }
            }
            if proved.is_within(keep) {
                return true;
            }
            self.settle(proved - keep);
        }
    }

    /// Flags the mines among `cells`, and opens the others.
    pub(super) fn settle(&mut self, cells: CellMask) {
        self.flags |= cells & self.mines;
        self.open |= cells - self.mines;
    }

    /// The `unknown` cells that one of `numbers` proves alone.
    pub(super) fn proved_by_singles(&self, numbers: CellMask, unknown: CellMask) -> CellMask {
        let full = numbers - (unknown & self.mines).grown();
        let needing_all = numbers - (unknown - self.mines).grown();
        (full | needing_all).grown() & unknown
    }

    /// The `unknown` cells that `numbers` prove one after another, with no cell opened.
    pub(super) fn proved_by_singles_in_turn(
        &self,
        numbers: CellMask,
        unknown: CellMask,
    ) -> CellMask {
        let mut left = unknown;
        loop {
            let proved = self.proved_by_singles(numbers, left);
            if proved.is_empty() {
                return unknown - left;
            }
            left = left - proved;
        }
    }

    /// Two numbers prove their own cells if those of one are all mines, and those of the other safe.
    fn proved_by_pairs(&self) -> CellMask {
        let constraints: Vec<CellMask> =
            self.constraints().map(|constraint| constraint.cells).collect();
        let mut proved = CellMask::NONE;
        for &one in &constraints {
            for &other in constraints.iter().filter(|other| other.meets(one)) {
                if (one - other).is_within(self.mines) && !(other - one).meets(self.mines) {
                    proved |= (one - other) | (other - one);
                }
            }
        }
        proved
    }

    /// What single numbers and pairs prove at once, and single numbers after that.
    pub(super) fn plainly_proved(&self) -> CellMask {
        let by_pairs = self.proved_by_pairs();
        by_pairs | self.proved_by_singles_in_turn(self.open, self.unknown() - by_pairs)
    }

    /// Of the cells that are `certain`, those that a drill asks for: the safe ones, if there are any.
    pub(super) fn answers_among(&self, certain: CellMask) -> CellMask {
        if certain.is_within(self.mines) { certain } else { certain - self.mines }
    }

    /// What the player sees. `None` if there is no mine.
    pub(super) fn view(&self) -> Option<View> {
        let spec = Spec::new(self.size, self.mines.len() as u64).ok()?;
        Some(View::from_fn(spec, |pos| match pos {
            _ if self.flags.contains(pos) => Cell::FLAG,
            _ if !self.open.contains(pos) => Cell::BARE,
            _ => Cell::Open(self.number(pos)),
        }))
    }
}
