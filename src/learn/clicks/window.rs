//! A rectangle of a board, as a list of the chords that may be chosen in it.
//!
//! The chords outside it are fixed. To the window they are like blanks: both open their neighbours
//! at no further cost. An *area* is a connected stretch of such cells, and a *lone number* is one
//! that no area opens. When the window is the whole board, these are its openings and the rest of
//! its 3BV.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::core::{Layout, Pos, Size};
use crate::solver::{Budget, Exhausted};

const WORK_PER_CELL: usize = 300;
const WORK_PER_AREA_CELL: usize = 150;

/// Names a cell in the window or next to it. An area goes by the id of one of its cells.
pub(super) type Id = usize;

/// A number that may be chorded.
#[derive(Clone, Debug, Default)]
pub(super) struct Chord {
    pub(super) at: Pos,
    pub(super) id: Id,
    /// The mines around it that no fixed chord has flagged.
    pub(super) mines: ArrayVec<Id, 8>,
    /// The lone numbers around it, and itself if it is one.
    pub(super) lone_numbers: ArrayVec<Id, 9>,
    pub(super) areas: ArrayVec<Id, 4>,
    /// The other chords next to it.
    pub(super) touching: ArrayVec<Id, 8>,
}

impl Chord {
    /// Whether making either of two chords opens the other's number.
    pub(super) fn is_linked_to(&self, other: &Self) -> bool {
        self.at.distance(other.at) <= 1 || self.areas.iter().any(|area| other.areas.contains(area))
    }

    /// The cells and areas whose cost it affects. Its own id may come twice.
    pub(super) fn affected(&self) -> impl Iterator<Item = Id> {
        self.mines.iter().chain(&self.lone_numbers).chain(&self.areas).copied().chain([self.id])
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    corner: Pos,
    rows: u16,
    cols: u16,
}

impl Window {
    pub(super) fn whole(size: Size) -> Self {
        Self { corner: Pos::default(), rows: size.rows(), cols: size.cols() }
    }

    /// Squares of this side that cover the board, each overlapping the one before by a third.
    pub(super) fn covering(size: Size, side: u16) -> impl Iterator<Item = Self> {
        let (rows, cols) = (side.min(size.rows()), side.min(size.cols()));
        let starts = move |last: u16| (0..last).step_by((side - side / 3).into()).chain([last]);
        starts(size.rows() - rows).flat_map(move |row| {
            starts(size.cols() - cols).map(move |col| Self {
                corner: Pos::new(row, col),
                rows,
                cols,
            })
        })
    }

    pub(super) fn positions(self) -> impl Iterator<Item = Pos> {
        let Pos { row: top, col: left } = self.corner;
        (top..top + self.rows)
            .flat_map(move |row| (left..left + self.cols).map(move |col| Pos::new(row, col)))
    }

    fn contains(self, pos: Pos) -> bool {
        pos.row.wrapping_sub(self.corner.row) < self.rows
            && pos.col.wrapping_sub(self.corner.col) < self.cols
    }

    /// Every id is less than this.
    pub(super) fn ids(self) -> usize {
        usize::from(self.rows + 2) * usize::from(self.cols + 2)
    }

    fn id(self, pos: Pos) -> Id {
        usize::from(pos.row + 1 - self.corner.row) * usize::from(self.cols + 2)
            + usize::from(pos.col + 1 - self.corner.col)
    }

    /// Every number in the window. Only what `chorded` says of the cells outside it matters.
    pub(super) fn chords(
        self,
        layout: &Layout,
        chorded: &[bool],
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Chord>, Exhausted> {
        budget.spend(self.ids() * WORK_PER_CELL)?;
        let mut survey = Survey {
            window: self,
            layout,
            chorded,
            area_of: FxHashMap::default(),
            touches_area: vec![None; self.ids()],
        };
        let numbers = self.positions().filter(|&pos| layout.number(pos) > Some(0));
        let chords = numbers.map(|pos| survey.chord(pos)).collect();
        budget.spend(survey.area_of.len() * WORK_PER_AREA_CELL)?;
        Ok(chords)
    }
}

/// Looks at the cells around a window's numbers, and remembers what it has found.
struct Survey<'a> {
    window: Window,
    layout: &'a Layout,
    chorded: &'a [bool],
    area_of: FxHashMap<Pos, Id>,
    /// By id.
    touches_area: Vec<Option<bool>>,
}

impl Survey<'_> {
    fn chord(&mut self, at: Pos) -> Chord {
        let mut chord = Chord { at, id: self.window.id(at), ..Chord::default() };
        for pos in self.layout.size().neighbours(at).chain([at]) {
            let id = self.window.id(pos);
            if self.is_in_area(pos) {
                let area = self.area(pos);
                if !chord.areas.contains(&area) {
                    chord.areas.push(area);
                }
                continue;
            }
            let is_mine = self.layout.is_mine(pos);
            match self.touches_area(pos) {
                true => {}
                false if is_mine => chord.mines.push(id),
                false => chord.lone_numbers.push(id),
            }
            if !is_mine && pos != at && self.window.contains(pos) {
                chord.touching.push(id);
            }
        }
        chord
    }

    fn is_in_area(&self, pos: Pos) -> bool {
        self.layout.number(pos) == Some(0)
            || (self.chorded[self.layout.size().index(pos)] && !self.window.contains(pos))
    }

    /// Such a number is opened anyway, and such a mine is flagged anyway.
    fn touches_area(&mut self, pos: Pos) -> bool {
        let id = self.window.id(pos);
        let touches = self.touches_area[id].unwrap_or_else(|| {
            self.layout.size().neighbours(pos).any(|near| self.is_in_area(near))
        });
        self.touches_area[id] = Some(touches);
        touches
    }

    /// An area is followed over the whole board, as it may come back to the window elsewhere.
    fn area(&mut self, start: Pos) -> Id {
        if let Some(&known) = self.area_of.get(&start) {
            return known;
        }
        let area = self.window.id(start);
        self.area_of.insert(start, area);
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            for near in self.layout.size().neighbours(pos) {
                if self.is_in_area(near) && self.area_of.insert(near, area).is_none() {
                    pending.push(near);
                }
            }
        }
        area
    }
}
