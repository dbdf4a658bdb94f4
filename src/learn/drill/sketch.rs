//! What a drill must contain. The rest is dealt at random.

use super::cells::CellMask;
use super::draft::Draft;
use super::layouts::{self, MaskConstraint};
use super::sides::Sides;
use crate::core::{Pos, Size};
use crate::deal::SeededRng;
use crate::solver::Rung;

#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub(super) size: Size,
    pub(super) cut: Sides,
    pub(super) open: CellMask,
    /// The open cells whose number is fixed.
    pub(super) numbers: Vec<(Pos, u8)>,
    /// Known mines. Each gets a flag only if the position proves it.
    pub(super) mines: CellMask,
    /// The cells that stay covered, with no flag.
    pub(super) keep: CellMask,
    /// Whether to open a blank at random, if no open cell is one.
    pub(super) needs_opening: bool,
}

impl Sketch {
    pub(super) fn empty(size: Size, cut: Sides) -> Self {
        let none = CellMask::NONE;
        Self {
            size,
            cut,
            open: none,
            numbers: Vec::new(),
            mines: none,
            keep: none,
            needs_opening: true,
        }
    }

    /// Deals `count` times. Gives each position in which no rung below `rung` proves a cell to
    /// keep, played until single numbers and pairs prove nothing else.
    pub(super) fn drafts(
        &self,
        count: usize,
        rung: Rung,
        rng: &mut SeededRng,
    ) -> impl Iterator<Item = Draft> {
        let board = CellMask::all(self.size);
        let covered = board - self.open - self.mines;
        let constraint = |&(pos, number): &(Pos, u8)| {
            let around = CellMask::one(pos).grown();
            let mines = usize::from(number).saturating_sub((around & self.mines).len());
            MaskConstraint { cells: around & covered, mines }
        };
        let mut constraints: Vec<MaskConstraint> = self.numbers.iter().map(constraint).collect();
        constraints.retain(|constraint| !constraint.cells.is_empty());
        let free = constraints.iter().fold(covered, |free, constraint| free - constraint.cells);
        (0..count).filter_map(move |_| {
            let mines = self.mines | layouts::random(&constraints, rng)? | free.random_mines(rng);
            let mut open = self.open;
            if self.needs_opening && open.is_within(mines.grown()) {
                open |= CellMask::one((board - mines.grown() - self.keep.grown()).any(rng)?);
            }
            let mut draft =
                Draft { size: self.size, cut: self.cut, board, mines, open, flags: CellMask::NONE };
            draft.play(self.keep, rung).then_some(draft)
        })
    }
}
