//! What the drawing layer is told of a board.

use std::collections::BTreeMap;

use super::{Viewport, Wave};
use crate::core::{Minefield, Pos, Status, View};
use crate::solver::Analysis;

/// Why a cell is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Focus,
    Safe,
    Mine,
    /// One of the covered cells that an argument counts the mines of.
    Shaded,
    /// Safe only if what an argument supposes is true.
    SupposedSafe,
    SupposedMine,
}

/// All that is drawn of a board.
pub(crate) struct Scene<'a> {
    pub(crate) view: &'a View,
    /// The whole field, once the game is over and it may be shown.
    pub(crate) ended: Option<&'a Minefield>,
    pub(crate) viewport: Viewport,
    pub(crate) emphasis: BTreeMap<Pos, Emphasis>,
    pub(crate) odds: Option<&'a Analysis>,
    /// The cells that a held mouse button would open.
    pub(crate) pressed: Vec<Pos>,
    pub(crate) dims_finished: bool,
    pub(crate) win: Win,
}

/// How the board is shown if its game is won.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Win {
    pub(crate) is_record: bool,
    /// While there is one, only the cells that it has reached look won.
    pub(crate) wave: Option<Wave>,
}

impl<'a> Scene<'a> {
    /// `view` with nothing on it but the cursor.
    pub(crate) fn new(view: &'a View, viewport: Viewport) -> Self {
        Self {
            view,
            ended: None,
            viewport,
            emphasis: BTreeMap::new(),
            odds: None,
            pressed: Vec::new(),
            dims_finished: false,
            win: Win::default(),
        }
    }

    /// The mine total less the flags that are shown. A win shows one on every mine.
    pub(crate) fn mines_left(&self) -> i64 {
        let is_won = self.ended.is_some_and(|field| field.status() == Status::Won);
        if is_won { 0 } else { self.view.mines_left() }
    }
}
