//! The rules of the game.

use super::run::Run;
use super::{Cell, Layout, Mark, Pos, View};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Safe cells are still covered, and no mine is open.
    Playing,
    /// Every safe cell is open.
    Won,
    /// The mine at this position was opened.
    Lost(Pos),
}

/// A layout, and what has been opened and marked on it.
///
/// A move takes the field and gives the next one; clone first to keep the old one. A move off the
/// board, or after the end, gives the field back unchanged.
///
/// ```
/// use pescamines::core::{Minefield, Pos, Status};
///
/// let start = Minefield::new("*..".parse()?);
/// assert_eq!(start.clone().pick(Pos::new(0, 2)).status(), Status::Won);
/// assert_eq!(start.status(), Status::Playing);
/// # Ok::<(), pescamines::core::ParseLayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    layout: Layout,
    view: View,
    fatal: Option<Pos>,
}

impl Minefield {
    /// A field with every cell covered.
    pub fn new(layout: Layout) -> Self {
        Self { view: View::new(layout.spec()), layout, fatal: None }
    }

    /// Where the mines are.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the player sees.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Whether the game goes on, and if not, how it ended.
    pub const fn status(&self) -> Status {
        match self.fatal {
            Some(mine) => Status::Lost(mine),
            None if self.view.covered() == self.layout.spec().mines() => Status::Won,
            None => Status::Playing,
        }
    }

    /// Opens a covered cell, flagged or not. A blank opens its neighbours in turn, flags aside.
    #[must_use]
    pub fn pick(self, pos: Pos) -> Self {
        if self.status() != Status::Playing {
            return self;
        }
        self.mark(pos, Mark::None).flood(pos)
    }

    /// On a number with as many flags around it, picks its other covered neighbours.
    /// With a wrong flag, that loses.
    #[must_use]
    pub fn chord(self, pos: Pos) -> Self {
        if self.status() != Status::Playing || !self.view.can_chord(pos) {
            return self;
        }
        self.layout.size().neighbours(pos).fold(self, Self::flood)
    }

    /// Puts `mark` on a covered cell, in place of what it had.
    #[must_use]
    pub fn mark(self, pos: Pos, mark: Mark) -> Self {
        match self.status() {
            Status::Playing => Self { view: self.view.marked(pos, mark), ..self },
            _ => self,
        }
    }

    /// Puts a flag on a covered cell, or takes it off.
    #[must_use]
    pub fn toggle_flag(self, pos: Pos) -> Self {
        let flagged = self.view.get(pos) == Some(Cell::FLAG);
        self.mark(pos, if flagged { Mark::None } else { Mark::Flag })
    }

    /// On a number with as many covered cells around it, flags them all.
    #[must_use]
    pub fn flag_around(self, pos: Pos) -> Self {
        if !self.view.is_met_by(pos, Cell::is_covered) {
            return self;
        }
        self.layout.size().neighbours(pos).fold(self, |field, next| field.mark(next, Mark::Flag))
    }

    /// The same view over another `layout`, which must give every number that is open.
    pub(crate) fn over(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// How much of the board's 3BV has been cleared.
    pub(crate) fn bbbv_cleared(&self) -> usize {
        self.layout.bbbv_where(|pos| !self.view.cell(pos).is_covered())
    }

    /// Opens `start` unless it is flagged or open, and all that its blanks lead to.
    /// Blanks open a run at a time, which is several times quicker than one by one.
    fn flood(mut self, start: Pos) -> Self {
        let size = self.layout.size();
        // A stack of our own: an opening can span the board, and recursion that deep would overflow.
        let mut pending = vec![Run::of(start)];
        while let Some(run) = pending.pop() {
            for pos in run.positions() {
                if self.hides_blank(pos) {
                    let blanks = Run::through(pos, size, |next| self.hides_blank(next));
                    self.view.open_blanks(blanks);
                    pending.extend(blanks.surroundings(size));
                } else if self.can_open(pos) {
                    self.open(pos);
                }
            }
        }
        self
    }

    #[inline]
    fn can_open(&self, pos: Pos) -> bool {
        self.view.get(pos).is_some_and(Cell::is_unflagged)
    }

    #[inline]
    fn hides_blank(&self, pos: Pos) -> bool {
        self.can_open(pos) && self.layout.number(pos) == Some(0)
    }

    fn open(&mut self, pos: Pos) {
        let number = self.layout.number(pos);
        self.view.set(pos, number.map_or(Cell::Mine, Cell::Open));
        self.fatal = self.fatal.or(number.is_none().then_some(pos));
    }
}
