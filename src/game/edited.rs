//! A position that is being edited, with the way back.

use crate::core::{Cell, Pos, Size, SizeError, Spec, View};

#[derive(Debug)]
pub(crate) struct EditedPosition {
    view: View,
    /// The position before each edit, the oldest first, and the cell of an edit that had one.
    earlier: Vec<(View, Option<Pos>)>,
}

impl EditedPosition {
    pub(crate) fn new(view: View) -> Self {
        Self { view, earlier: Vec::new() }
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn is_edited(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Puts `view` in place of the whole position, as one edit.
    pub(crate) fn replace(&mut self, view: View) {
        self.change(view, None);
    }

    pub(crate) fn set(&mut self, at: Pos, cell: Cell) {
        self.change(self.view.clone().with_cell(at, cell), Some(at));
    }

    /// Adds a cell to the last edit, so that one undo takes both back.
    pub(crate) fn set_too(&mut self, at: Pos, cell: Cell) {
        self.view = self.view.clone().with_cell(at, cell);
    }

    /// Puts a flag on any cell, or takes it off.
    pub(crate) fn toggle_flag(&mut self, at: Pos) {
        self.set(at, if self.view.cell(at) == Cell::FLAG { Cell::BARE } else { Cell::FLAG });
    }

    /// Keeps the cells that still fit. With no `total`, it is unknown.
    pub(crate) fn resize(&mut self, size: Size, total: Option<u64>) -> Result<(), SizeError> {
        let view = self.view.with_spec(Spec::new(size, total.unwrap_or(1))?);
        self.replace(if total.is_some() { view } else { view.without_total() });
        Ok(())
    }

    /// Covers every cell.
    pub(crate) fn clear(&mut self) {
        let view = View::new(self.view.spec());
        self.replace(if self.view.total().is_some() { view } else { view.without_total() });
    }

    /// Takes back the last edit, and says where it was.
    pub(crate) fn undo(&mut self) -> Undone {
        let Some((view, at)) = self.earlier.pop() else { return Undone::Nothing };
        self.view = view;
        at.map_or(Undone::WholeBoard, Undone::Cell)
    }

    /// An edit that changes nothing leaves nothing to undo.
    fn change(&mut self, view: View, at: Option<Pos>) {
        if view != self.view {
            self.earlier.push((std::mem::replace(&mut self.view, view), at));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undone {
    Nothing,
    Cell(Pos),
    WholeBoard,
}
