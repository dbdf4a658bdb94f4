//! 3BV, the fewest picks that clear a board, and the openings and islands that make it up.

use std::ops::Range;

use super::{Layout, Pos};

/// The stretches of like cells seen so far, joined into areas as rows are added.
/// On a large board this is ten times quicker than flooding each area.
#[derive(Default)]
struct Areas<T> {
    /// For each stretch, an earlier one of the same area, or itself.
    joined_to: Vec<usize>,
    /// For the first stretch of each area, the greatest value of the area's cells.
    greatest: Vec<Option<T>>,
    /// The columns and the index of each stretch in the last row.
    last_row: Vec<(Range<usize>, usize)>,
}

impl<T: Ord + Copy> Areas<T> {
    /// The first stretch of the area that has `stretch`. It shortens the links that it follows.
    fn first_of(&mut self, mut stretch: usize) -> usize {
        while self.joined_to[stretch] != stretch {
            self.joined_to[stretch] = self.joined_to[self.joined_to[stretch]];
            stretch = self.joined_to[stretch];
        }
        stretch
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.first_of(one), self.first_of(other));
        if one == other {
            return;
        }
        let (first, later) = (one.min(other), one.max(other));
        self.joined_to[later] = first;
        self.greatest[first] = self.greatest[later].take().max(self.greatest[first]);
    }

    fn add_row(&mut self, members: &[bool], value: impl Fn(usize) -> T) {
        let above = std::mem::take(&mut self.last_row);
        let mut end = 0;
        for run in members.chunk_by(PartialEq::eq) {
            let cols = end..end + run.len();
            end = cols.end;
            if run[0] {
                let stretch = self.joined_to.len();
                self.joined_to.push(stretch);
                self.greatest.push(cols.clone().map(&value).max());
                // Stretches that touch only at a corner join too, so ranges that just meet count.
                let from = above.partition_point(|(over, _)| over.end < cols.start);
                let touching = above[from..].iter().take_while(|(over, _)| over.start <= cols.end);
                for &(_, over) in touching {
                    self.join(over, stretch);
                }
                self.last_row.push((cols, stretch));
            }
        }
    }
}

impl Layout {
    /// The board's 3BV: the fewest picks that clear it without chords.
    pub fn bbbv(&self) -> usize {
        self.bbbv_where(|_| true)
    }

    /// How many separate areas of blank cells the board has.
    pub fn openings(&self) -> usize {
        self.areas(|pos| self.number(pos) == Some(0), &|_| ()).len()
    }

    /// How many separate areas the lone numbers make.
    pub(crate) fn islands(&self) -> usize {
        self.areas(|pos| self.is_lone_number(pos), &|_| ()).len()
    }

    /// Whether `pos` is a number that no opening uncovers.
    pub(super) fn is_lone_number(&self, pos: Pos) -> bool {
        self.number(pos) > Some(0)
            && self.size().neighbours(pos).all(|next| self.number(next) != Some(0))
    }

    /// The 3BV, counting only the lone numbers that are done and the openings whose blanks all are.
    pub(super) fn bbbv_where(&self, is_done: impl Fn(Pos) -> bool) -> usize {
        self.bbbv_parts(|pos| !is_done(pos)).filter(|&is_left| !is_left).count()
    }

    /// One item for each unit of 3BV: the `value` of a lone number, or the greatest among the
    /// blanks of an opening.
    pub(crate) fn bbbv_parts<T: Ord + Copy + Default>(
        &self,
        value: impl Fn(Pos) -> T,
    ) -> impl Iterator<Item = T> {
        let openings = self.areas(|pos| self.number(pos) == Some(0), &value);
        let lone_numbers = self.size().positions().filter(|&pos| self.is_lone_number(pos));
        openings.into_iter().chain(lone_numbers.map(value))
    }

    /// For each area that the member cells make, the greatest `value` of its cells.
    fn areas<T: Ord + Copy + Default>(
        &self,
        is_member: impl Fn(Pos) -> bool,
        value: &impl Fn(Pos) -> T,
    ) -> Vec<T> {
        let mut areas = Areas::default();
        for row in 0..self.size().rows() {
            let members: Vec<bool> =
                (0..self.size().cols()).map(|col| is_member(Pos::new(row, col))).collect();
            areas.add_row(&members, |col| value(Pos::new(row, col as u16)));
        }
        areas.greatest.into_iter().flatten().collect()
    }
}
