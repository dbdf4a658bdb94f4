//! Where Tab leads: each time to the nearest number that it has not been to yet.

use std::collections::{BTreeSet, VecDeque};

use super::nearest;
use crate::core::{Pos, View};
use crate::game::ready_move;

/// Which numbers a tour visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TourKind {
    Unfinished,
    /// Those that one press finishes in quick play.
    Ready,
}

impl TourKind {
    fn include(self, view: &View, pos: Pos) -> bool {
        match self {
            Self::Unfinished => view.has_work(pos),
            Self::Ready => ready_move(view, pos).is_some(),
        }
    }
}

/// A run of presses on a board that does not change. Its stops are found as they are needed,
/// since a large board may have millions.
#[derive(Debug)]
pub(super) struct Tour {
    pub(super) kind: TourKind,
    route: VecDeque<Pos>,
    on_route: BTreeSet<Pos>,
    /// Whether the route has every stop, so that it now goes round.
    is_whole: bool,
    /// The index in the route of `cursor`, once it is on it.
    index: usize,
    pub(super) cursor: Pos,
}

impl Tour {
    /// The tour from `cursor`, unless the board has no such kind.
    pub(super) fn new(view: &View, cursor: Pos, kind: TourKind) -> Option<Self> {
        let first = nearest_stop(view, cursor, |pos| kind.include(view, pos))?;
        let (route, on_route) = ([first].into(), [first].into());
        Some(Self { kind, route, on_route, is_whole: false, index: 0, cursor })
    }

    /// Goes one stop on, or one back. Either way reaches them all.
    pub(super) fn step(&mut self, view: &View, forward: bool) {
        if self.route[self.index] == self.cursor {
            let end = if forward { self.route.len() - 1 } else { 0 };
            if self.index == end && !self.is_whole {
                self.extend(view, forward);
            }
            self.index = crate::files::config::wrapped_index(self.index, self.route.len(), forward);
        }
        self.cursor = self.route[self.index];
    }

    fn extend(&mut self, view: &View, forward: bool) {
        let is_new = |pos| self.kind.include(view, pos) && !self.on_route.contains(&pos);
        let Some(stop) = nearest_stop(view, self.cursor, is_new) else {
            self.is_whole = true;
            return;
        };
        self.on_route.insert(stop);
        if forward {
            self.route.push_back(stop);
        } else {
            self.route.push_front(stop);
            self.index += 1;
        }
    }
}

fn nearest_stop(view: &View, from: Pos, is_stop: impl Fn(Pos) -> bool) -> Option<Pos> {
    nearest::number(view, from, |down, right| Some(down * down + right * right), is_stop)
}
