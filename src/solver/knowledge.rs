//! What is known of each cell, and what one number alone adds to it.

use super::Grid;
use crate::core::{Cell, Pos, Spec, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    /// Off the board, or open with neighbours outside the window: it says nothing.
    #[default]
    Silent,
    Unknown,
    Mine,
    /// Proved safe, but not opened.
    Safe,
    Number,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub(super) state: State,
    /// The cell's number, or 0 while it has none, less the known mines around it.
    pub(super) need: i8,
    /// A bit for each direction in which the neighbour is unknown.
    pub(super) unknown: u8,
    /// Whether it waits in `changed`.
    pub(super) is_changed: bool,
}

impl Slot {
    /// Whether it is a number with unknown neighbours.
    pub(super) fn is_active(self) -> bool {
        self.state == State::Number && self.unknown != 0
    }

    pub(super) fn room(self) -> i8 {
        self.unknown.count_ones() as i8
    }
}

/// The number at this index cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contradiction(pub(super) usize);

/// A position as the solver works on it. It learns only from the numbers that it is shown.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) grid: Grid,
    pub(super) slots: Vec<Slot>,
    pub(super) unknown: usize,
    /// The mines among the unknown cells. In a window that is only an estimate.
    pub(super) mines_left: i64,
    /// Whether the whole board is in sight, so that `mines_left` can prove things.
    pub(super) has_total: bool,
    /// Every active number, among some that no longer are.
    pub(super) numbers: Vec<usize>,
    /// Numbers that may settle their neighbours alone.
    ripe: Vec<usize>,
    /// Numbers that have changed since they were compared with those near them.
    pub(super) changed: Vec<usize>,
    /// Cells that are proved safe and wait to be opened.
    pub(super) safe: Vec<usize>,
}

impl Knowledge {
    /// A board with nothing open.
    pub(crate) fn blank(spec: Spec) -> Self {
        Self::read(&View::new(spec), Grid::whole(spec.size()))
    }

    /// The part of `view` that `grid` covers, with nothing deduced yet.
    pub(super) fn read(view: &View, grid: Grid) -> Self {
        let mut slots = vec![Slot::default(); grid.len()];
        let (mut unknown, mut shown_mines) = (0, Vec::new());
        for row in grid.rows.clone() {
            let cells = &view.row(row)[usize::from(grid.cols.start)..];
            for (index, cell) in grid.row(row).zip(cells) {
                let (state, need) = match *cell {
                    Cell::Open(number) => (State::Number, number.min(9) as i8),
                    _ => (State::Unknown, 0),
                };
                slots[index] = Slot { state, need, ..Slot::default() };
                unknown += usize::from(state == State::Unknown);
                if *cell == Cell::Mine {
                    shown_mines.push(index);
                }
            }
        }
        let has_total = grid == Grid::whole(view.size());
        let total = view.spec().mines();
        let mines_left =
            if has_total { total } else { total * unknown / view.covered().max(1) } as i64;
        let (numbers, ripe, changed, safe) = Default::default();
        let mut known =
            Self { grid, slots, unknown, mines_left, has_total, numbers, ripe, changed, safe };
        if !has_total {
            known.silence_rim(view);
        }
        known.link();
        shown_mines.into_iter().for_each(|mine| known.settle(mine, State::Mine));
        known
    }

    /// A number on the window's rim counts cells that we do not look at.
    fn silence_rim(&mut self, view: &View) {
        let (rows, cols) = (self.grid.rows.clone(), self.grid.cols.clone());
        let top_and_bottom =
            cols.clone().flat_map(|col| [rows.start, rows.end - 1].map(|row| Pos::new(row, col)));
        let sides =
            rows.clone().flat_map(|row| [cols.start, cols.end - 1].map(|col| Pos::new(row, col)));
        for pos in top_and_bottom.chain(sides) {
            let slot = &mut self.slots[self.grid.index(pos)];
            if slot.state == State::Number
                && view.size().neighbours(pos).any(|next| !self.grid.contains(next))
            {
                *slot = Slot::default();
            }
        }
    }

    /// Tells each cell which of its neighbours are unknown, a direction at a time: that way the
    /// compiler does many cells at once.
    fn link(&mut self) {
        let is_unknown: Vec<u8> =
            self.slots.iter().map(|slot| u8::from(slot.state == State::Unknown)).collect();
        let first = self.grid.row(self.grid.rows.start).start;
        let mut masks = vec![0_u8; self.grid.row(self.grid.rows.end - 1).end - first];
        for (direction, neighbour) in self.grid.neighbours(first).into_iter().enumerate() {
            masks
                .iter_mut()
                .zip(&is_unknown[neighbour..])
                .for_each(|(mask, bit)| *mask |= bit << direction);
        }
        for (index, mask) in (first..).zip(masks) {
            let slot = &mut self.slots[index];
            slot.unknown = mask;
            if slot.state == State::Number && (mask != 0 || slot.need != 0) {
                self.numbers.push(index);
                self.note_change(index);
            }
        }
    }

    /// Becomes `other` again, in the memory that it already has.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.slots.clone_from(&other.slots);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
        self.numbers.clone_from(&other.numbers);
        self.ripe.clone_from(&other.ripe);
        self.changed.clone_from(&other.changed);
        self.safe.clone_from(&other.safe);
    }

    pub(crate) fn state(&self, index: usize) -> State {
        self.slots[index].state
    }

    /// How many cells are unknown, and how many of those are mines.
    pub(crate) fn remaining(&self) -> (usize, i64) {
        (self.unknown, self.mines_left)
    }

    pub(crate) fn unknown_around(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.grid.towards(index, self.slots[index].unknown)
    }

    pub(super) fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        self.grid.cells().filter(|&index| self.state(index) == State::Unknown)
    }

    pub(crate) fn active_numbers(&self) -> Vec<usize> {
        self.numbers.iter().copied().filter(|&index| self.slots[index].is_active()).collect()
    }

    /// Records that an unknown cell is a [`State::Mine`] or [`State::Safe`].
    pub(crate) fn settle(&mut self, index: usize, state: State) {
        if self.slots[index].state != State::Unknown {
            return;
        }
        self.slots[index].state = state;
        let is_mine = state == State::Mine;
        self.unknown -= 1;
        self.mines_left -= i64::from(is_mine);
        if !is_mine {
            self.safe.push(index);
        }
        let mut numbers = 0_u8;
        for (direction, next) in self.grid.neighbours(index).into_iter().enumerate() {
            let slot = &mut self.slots[next];
            slot.unknown &= !(0x80 >> direction);
            slot.need -= i8::from(is_mine);
            numbers |=
                u8::from(slot.state == State::Number && (slot.unknown != 0 || slot.need != 0))
                    << direction;
        }
        self.grid.towards(index, numbers).for_each(|number| self.note_change(number));
    }

    /// A cell that is proved safe and has not been given out before.
    pub(crate) fn next_safe(&mut self) -> Option<usize> {
        self.safe.pop()
    }

    /// Takes the number that a safe cell shows.
    pub(crate) fn open(&mut self, index: usize, number: u8) {
        let slot = &mut self.slots[index];
        slot.state = State::Number;
        slot.need += number as i8;
        if slot.unknown != 0 || slot.need != 0 {
            self.numbers.push(index);
            self.note_change(index);
        }
    }

    /// Takes a change in the number that a cell shows, if it shows one.
    pub(crate) fn renumber(&mut self, index: usize, by: i8) {
        if self.state(index) == State::Number {
            self.slots[index].need += by;
            self.note_change(index);
        }
    }

    fn note_change(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        if slot.need <= 0 || slot.need >= slot.room() {
            self.ripe.push(index);
        } else if !std::mem::replace(&mut slot.is_changed, true) {
            self.changed.push(index);
        }
    }

    /// Settles the neighbours of each number that has all its mines, or just room for them.
    pub(crate) fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(index) = self.ripe.pop() {
            let slot = self.slots[index];
            let state = match slot.need {
                0 => State::Safe,
                need if need == slot.room() => State::Mine,
                need if need < 0 || need > slot.room() => return Err(Contradiction(index)),
                _ => continue,
            };
            self.unknown_around(index).for_each(|next| self.settle(next, state));
        }
        Ok(())
    }
}
