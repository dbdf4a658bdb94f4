//! What a drill must contain. The rest is dealt at random.

use super::Sides;
use super::cells::Cells;
use super::layouts::{self, Group};
use super::position::Position;
use crate::core::{Pos, Size};
use crate::deal::SeededRng;
use crate::solver::Rung;

#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub(super) size: Size,
    pub(super) cut: Sides,
    pub(super) open: Cells,
    /// The open cells whose number is fixed.
    pub(super) numbers: Vec<(Pos, u8)>,
    /// Known mines. Each gets a flag only if the position proves it.
    pub(super) mines: Cells,
    /// The cells that stay covered, with no flag.
    pub(super) keep: Cells,
    /// Whether to open a blank at random, if no open cell is one.
    pub(super) needs_opening: bool,
}

impl Sketch {
    pub(super) fn empty(size: Size, cut: Sides) -> Self {
        let none = Cells::NONE;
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
    pub(super) fn positions(
        &self,
        count: usize,
        rung: Rung,
        rng: &mut SeededRng,
    ) -> impl Iterator<Item = Position> {
        let board = Cells::all(self.size);
        let covered = board - self.open - self.mines;
        let group = |&(pos, number): &(Pos, u8)| {
            let around = Cells::one(pos).grown();
            let mines = usize::from(number).saturating_sub((around & self.mines).len());
            Group { cells: around & covered, mines }
        };
        let mut groups: Vec<Group> = self.numbers.iter().map(group).collect();
        groups.retain(|group| !group.cells.is_empty());
        let free = groups.iter().fold(covered, |free, group| free - group.cells);
        (0..count).filter_map(move |_| {
            let mines = self.mines | layouts::random(&groups, rng)? | free.random_mines(rng);
            let mut open = self.open;
            if self.needs_opening && open.is_within(mines.grown()) {
                open |= Cells::one((board - mines.grown() - self.keep.grown()).any(rng)?);
            }
            let mut position =
                Position { size: self.size, cut: self.cut, board, mines, open, flags: Cells::NONE };
            position.play(self.keep, rung).then_some(position)
        })
    }
}
