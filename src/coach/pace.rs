//! How much of the board's 3BV was cleared as time went by.

use crate::core::{Layout, Pos};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PacePoint {
    pub(crate) seconds: f64,
    pub(crate) cleared: usize,
}

/// A point for the start, for each move that cleared some 3BV, and for the end.
pub(super) fn pace(game: &Game) -> Vec<PacePoint> {
    let Some(mut field) = game.field_after(0) else { return Vec::new() };
    let size = game.size();
    let point = |ms: u64, cleared| PacePoint { seconds: ms as f64 / 1000.0, cleared };
    let mut points = vec![point(0, 0)];
    let mut counted = vec![false; size.cells()];
    let mut cleared = 0;
    for played in game.moves() {
        field = played.step.made_on(field);
        if played.opened == 0 {
            continue;
        }
        // Whatever else the move opened belongs to an opening that starts at one of these cells.
        let before = cleared;
        for pos in size.neighbours(played.step.at).chain([played.step.at]) {
            if !field.view().cell(pos).is_covered() && count(field.layout(), pos, &mut counted) {
                cleared += 1;
            }
        }
        if cleared > before {
            points.push(point(played.ms, cleared));
        }
    }
    let end = point(game.elapsed_ms(), cleared);
    if points.last() != Some(&end) {
        points.push(end);
    }
    points
}

/// Whether the open cell `pos` adds one to the 3BV. It marks the cell, and all of its opening.
fn count(layout: &Layout, pos: Pos, counted: &mut [bool]) -> bool {
    let size = layout.size();
    let is_blank = |pos| layout.number(pos) == Some(0);
    if std::mem::replace(&mut counted[size.index(pos)], true) || layout.is_mine(pos) {
        return false;
    }
    if !is_blank(pos) {
        return !size.neighbours(pos).any(is_blank);
    }
    let mut pending = std::collections::VecDeque::from([pos]);
    while let Some(blank) = pending.pop_front() {
        for next in size.neighbours(blank) {
            if !std::mem::replace(&mut counted[size.index(next)], true) && is_blank(next) {
                pending.push_back(next);
            }
        }
    }
    true
}
